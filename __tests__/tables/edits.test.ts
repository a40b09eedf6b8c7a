// Edits to an output. The golden folders show the reports of the common cases.
import { describe, expect } from '@jest/globals'
import { followAdvice } from '../support/advice.js'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'
import {
  OUTPUT,
  paddle,
  paddleFiles,
  plain,
  portsIn,
  python,
  shell,
  TABLE,
} from '../support/tables.js'

const test = needing('git')
const PLAIN = 'testslist.cmake'
const blockOf = (name) => new RegExp(`^if\\(.*\\n  \\w+\\(\\s*${name}\\b[^]*?^endif\\(\\)\\n`, 'm')
const [a, b] = [python('test_a', { timeout: 111 }), python('test_b', { timeout: 222 })]

async function committed(folder) {
  await folder.generate()
  folder.commit()
  return folder
}

describe('an edit to an output', () => {
  test.each([
    ['a value', (folder) => folder.replace(OUTPUT, '"111"', '500'), /^test_a,.*,500,/m],
    [
      'a condition',
      (folder) => folder.replace(OUTPUT, blockOf('test_a'), 'if(NOT SLOW)\n$&endif()\n'),
      /^test_a,.*,NOT SLOW$/m,
    ],
    ['a removed block', (folder) => folder.replace(OUTPUT, blockOf('test_a'), ''), /^# test_a,/m],
    [
      'a block made a comment',
      (folder) =>
        folder.replace(OUTPUT, blockOf('test_a'), (block) => block.replace(/^(?=.)/gm, '# ')),
      /^# test_a,/m,
    ],
    [
      'the order',
      (folder) =>
        folder
          .append(OUTPUT, blockOf('test_a').exec(folder.read(OUTPUT))[0])
          .replace(OUTPUT, blockOf('test_a'), ''),
      /^test_b,.*\ntest_a,/m,
    ],
  ])('to %s stops generate, and the advice carries it to the table', async (_, edit, row) => {
    const folder = edit(await committed(paddle(a, b)))
    const edited = folder.read(OUTPUT)
    expect(await folder.report('generate', '--prune')).toMatchObject({
      errors: [{ code: 'output-edited', file: OUTPUT }],
      written: [],
    })
    expect(await followAdvice(folder)).toEqual(['cmake-rig import'])
    expect(folder.read(TABLE)).toMatch(row)
    expect(folder.read(OUTPUT)).toEqual(edited)
  })

  test('that takes a sub-folder out, or puts an excluded one in, is kept', async () => {
    const files = {
      ...paddleFiles([a]),
      [`on/${OUTPUT}`]: '',
      [`off/${OUTPUT}`]: '',
      'cmake-rig.yml': 'exclude: off',
    }
    const folder = (await committed(new Folder(files))).replace(OUTPUT, '(on)', '(off)')
    expect(await folder.errors()).toEqual(['output-edited', 'output-edited'])
    await followAdvice(folder)
    expect(folder.read(OUTPUT)).toMatch(
      /keep\nadd_subdirectory\(off\)\n.*keep\nif\(FALSE\)\n {2}add_subdirectory\(on\)/,
    )
  })

  test('is found in a folder that has moved', async () => {
    const folder = await committed(new Folder(paddleFiles([a], 'old')))
    folder.git('mv', 'old', 'new')
    expect(await folder.replace(`new/${OUTPUT}`, '111', '500').errors()).toEqual([
      'output-edited test_a',
    ])
  })

  test('of a manifest stops generate too', async () => {
    const folder = await committed(
      new Folder({ 'm.rules.yml': 'rules: [set: { name: A, value: old }]' }),
    )
    expect((await folder.replace('m.cmake', 'old', 'new').report('generate')).errors).toMatchObject(
      [
        {
          code: 'output-edited',
          line: 5,
          message: expect.stringContaining('same edit in m.rules.yml'),
        },
      ],
    )
    // The force of import is not that of generate, so the edit still needs a person.
    expect((await folder.report('import', '--force')).errors).toMatchObject([
      { code: 'output-edited' },
    ])
    expect((await folder.generate('--force')).read('m.cmake')).toContain('old')
  })

  test('is not undone because the base that was named cannot be read', async () => {
    const folder = (await committed(paddle(a))).replace(OUTPUT, '111', '500')
    expect(await folder.report('generate', '--base', 'mian')).toMatchObject({
      status: 2,
      errors: [{ code: 'bad-base' }],
      written: [],
    })
  })

  test('that needs a kept block does not silence an edit to its row', async () => {
    const folder = (await committed(paddle(a)))
      .replace(OUTPUT, 'TIMEOUT', 'COST 9 $&')
      .replace(TABLE, '111', '500')
    expect(await folder.report('import')).toMatchObject({
      errors: [{ code: 'hand-written', file: TABLE, column: 10 }],
      written: [],
    })
    folder.replace(OUTPUT, '111', '500')
    await followAdvice(folder)
    expect(folder.read(OUTPUT)).toMatch(/keep\n[^]*COST 9 TIMEOUT "500"/)
  })

  test('leaves a new fault in the row to its author', async () => {
    const folder = (await committed(paddle(a, b)))
      .replace(TABLE, '111', '2m')
      .append(TABLE, `${python('test_no_file')}\n`)
    expect(await folder.report('import')).toMatchObject({ status: 1, written: [] })
  })
})

describe('edits on both sides', () => {
  const namesakes = () =>
    committed(
      plain('name,command,timeout,conditions,notes', 'd,one,40,A,first', 'd,two,50,NOT A,second'),
    )
  const FIRST_BLOCK = /^if\(A\)[^]*?^endif\(\)\n/m

  test.each([
    ['table', (folder) => folder.replace(TABLE, /^d,one.*\n/m, '').replace(PLAIN, '50', '99')],
    ['output', (folder) => folder.replace(PLAIN, FIRST_BLOCK, '').replace(TABLE, '50', '99')],
  ])(
    'reach the right one of two namesakes, when the other is deleted from the %s',
    async (_, edit) => {
      const folder = edit(await namesakes())
      await followAdvice(folder)
      expect(folder.read(TABLE).match(/^d,.*/gm)).toEqual(['d,two,99,NOT A,second'])
      expect(folder.read(PLAIN).match(/one|two|\d\d/g)).toEqual(['two', '99'])
    },
  )

  test('send a row whose launcher is gone to import, if its block has been corrected', async () => {
    const folder = await committed(paddle(shell('test_a')))
    folder.replace(OUTPUT, 'run.sh', 'new.sh').remove('run.sh').write({ 'new.sh': '' }).commit()
    await followAdvice(folder)
    expect(folder.read(TABLE)).toContain(shell('test_a', { launcher: 'new.sh' }))
  })
})

describe('old drift, under only-new,', () => {
  const drifted = async () => {
    const folder = await paddle(a, b).generate()
    folder.replace(OUTPUT, '111', '500').commit()
    return folder
  }

  test('stays while another field of its test is generated or imported', async () => {
    const folder = (await drifted()).replace(TABLE, 'DIST', 'HYBRID').replace(OUTPUT, 'A=1', 'A=2')
    await followAdvice(folder, '--only-new')
    expect(folder.read(TABLE)).toContain('test_a,,,111,HYBRID,,,,A=2,')
    expect(folder.read(OUTPUT)).toMatch(/A=2[^]*"500" LABELS "RUN_TYPE=HYBRID"/)
  })

  test('stays old in another folder', async () => {
    const folder = await drifted()
    folder.write({ 'moved/.keep': '' }).git('mv', TABLE, OUTPUT, 'test_a.py', 'test_b.py', 'moved')
    expect(await folder.errors('--only-new')).toEqual([])
  })

  test('in a row with a fault hides no further change', async () => {
    const folder = await paddle(shell('test_a', { timeout: 5 })).generate()
    folder.remove('run.sh').commit()
    expect(await folder.errors('--only-new')).toEqual([])
    expect(await folder.replace(TABLE, ',5,', ',6,').errors('--only-new')).toEqual([
      'test-differs test_a',
    ])
  })

  test('in a table that cannot be read hides no edit to its files', async () => {
    const folder = await paddle(a).generate()
    folder.replace(TABLE, 'timeout', 'time').commit()
    expect(await folder.errors('--only-new')).toEqual([])
    expect(await folder.replace(OUTPUT, '111', '5').errors('--only-new')).toContain('bad-table')
  })

  test('of ports stays old when the two tests change places', async () => {
    const rows = [shell('test_a'), shell('test_b')]
    const folder = await paddle(...rows).generate()
    folder.replace(OUTPUT, '21202', '21200').commit()
    await folder.write(paddleFiles(rows.toReversed())).generate('--only-new')
    expect(portsIn(folder)).toEqual({ test_a: 21200, test_b: 21200 })
    expect(await folder.errors('--only-new')).toEqual([])
  })
})

describe('ports', () => {
  test('of a new block give way to the range that a test has at the base', async () => {
    const folder = await committed(paddle(shell('test_a', { num_port: 8 })))
    folder.append(
      OUTPUT,
      blockOf('test_a')
        .exec(folder.read(OUTPUT))[0]
        .replaceAll('test_a', 'test_b')
        .replace('21200', '21204'),
    )
    await followAdvice(folder.write({ 'test_b.py': '' }))
    expect(portsIn(folder)).toEqual({ test_a: 21200, test_b: 21208 })
  })

  test('come back from the base when the output is deleted', async () => {
    const folder = await committed(paddle(shell('test_a'), shell('test_b')))
    await folder
      .write(paddleFiles([shell('test_b')]))
      .remove(OUTPUT)
      .generate()
    expect(portsIn(folder)).toEqual({ test_b: 21202 })
  })
})

describe('a merge conflict', () => {
  const KEPT = '# cmake-rig: keep\nset(LIMIT 900)\n'
  async function conflict(theirs, ours, command = 'merge') {
    const folder = await plain('name,command,timeout,labels', 'a,true,11,x').generate()
    folder.append(PLAIN, KEPT).commit()
    folder.git('checkout', '--quiet', '-b', 'other')
    await theirs(folder)
    folder.commit()
    folder.git('checkout', '--quiet', 'main')
    await ours(folder)
    folder.commit()
    expect(() => folder.git(command, 'other')).toThrow('CONFLICT')
    return folder
  }

  test.each(['merge', 'rebase', 'cherry-pick'])(
    'of a %s keeps an edit by hand beside a change to the row',
    async (command) => {
      const folder = await conflict(
        (each) => each.replace(TABLE, ',x', ',y').generate(),
        (each) => each.replace(PLAIN, '11', '22'),
        command,
      )
      await followAdvice(folder)
      expect(folder.read(TABLE)).toContain('a,true,22,y')
      expect(folder.read(PLAIN)).toContain('TIMEOUT 22 LABELS "y"')
    },
  )

  test.each([
    [
      'one field by hand',
      (each) => each.replace(PLAIN, '11', '22'),
      (each) => each.replace(PLAIN, '11', '33'),
    ],
    [
      'a test that both sides added',
      (each) => each.append(PLAIN, 'add_test(NAME m COMMAND x)\n'),
      (each) => each.append(PLAIN, 'add_test(NAME m COMMAND y)\n'),
    ],
    [
      'a kept block',
      (each) => each.replace(PLAIN, '900', '1'),
      (each) => each.replace(PLAIN, '900', '2'),
    ],
    [
      'a kept block that one side deleted',
      (each) => each.replace(PLAIN, '900', '1'),
      (each) => each.replace(PLAIN, KEPT, ''),
    ],
    [
      'a block that one side took over',
      (each) => each.replace(PLAIN, '11', '22'),
      (each) => each.replace(PLAIN, 'TIMEOUT 11', 'TIMEOUT ${T}'),
    ],
  ])('over %s is left for a person, even with force', async (_, theirs, ours) => {
    expect(await (await conflict(theirs, ours)).report('generate', '--force')).toMatchObject({
      errors: [{ code: 'bad-cmake', message: expect.stringContaining('both sides') }],
      written: [],
    })
  })

  test('keeps what was typed into the file after the merge stopped', async () => {
    const folder = await conflict(
      (each) => each.append(TABLE, 'b,true,,\n').generate(),
      (each) => each.replace(PLAIN, KEPT, ''),
    )
    await folder.replace(PLAIN, 'add_test', '# typed later\n$&').generate()
    expect(folder.read(PLAIN).match(/typed later|LIMIT|NAME b/g)).toEqual(['typed later', 'NAME b'])
  })
})

describe('a checkout', () => {
  test('that is clean starts no git process, whatever else it lacks', async () => {
    const folder = await committed(paddle(shell('test_a')))
    folder
      .write({ '.gitmodules': '[submodule "sub"]\n\tpath = sub\n' })
      .append(OUTPUT, 'add_subdirectory(sub)\n')
    folder.withProgram('git', `touch "${folder.at('started')}"`)
    expect(await folder.errors()).toEqual([])
    expect(await folder.errors('--only-new')).toEqual([])
    expect(folder.has('started')).toBe(false)
  })

  test('that is sparse keeps the folders, ports and launchers that are out of sight', async () => {
    const inner = (name) => shell(name, { launcher: '../b/run.sh' })
    const folder = await committed(
      new Folder({
        ...paddleFiles([], 't'),
        ...paddleFiles([inner('test_a')], 't/a'),
        ...paddleFiles([shell('test_b', { num_port: 8 })], 't/b'),
      }),
    )
    folder.git('sparse-checkout', 'set', 't/a')
    const { written } = await folder
      .write(paddleFiles([inner('test_a'), inner('test_c')], 't/a'))
      .report('generate')
    expect(written).toEqual([`t/a/${OUTPUT}`])
    expect(portsIn(folder, `t/a/${OUTPUT}`)).toEqual({ test_a: 21200, test_c: 21210 })
  })

  test('in which git does not work says so, and takes no row without a block for a new one', async () => {
    const folder = (await committed(paddle(a)))
      .write(paddleFiles([a, b]))
      .withProgram('git', 'echo broken >&2; exit 128')
    expect(await folder.findings('warning')).toEqual(['bad-base'])
    expect(await folder.forget().report('generate')).toMatchObject({ status: 1, written: [] })
  })
})
