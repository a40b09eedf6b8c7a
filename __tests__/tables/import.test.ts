import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Folder } from '../support/folder.js'
import { needing, runs } from '../support/programs.js'
import {
  csvLine,
  OUTPUT,
  paddle,
  paddleFiles,
  PADDLE_HEADER,
  plain,
  python,
  registered,
  shell,
  TABLE,
} from '../support/tables.js'

const oneOf = fc.constantFrom
const SHARED = {
  os: oneOf('', 'linux', 'linux;win32', 'apple'),
  timeout: oneOf('', '60', '120'),
  num_port: oneOf('', '1', '8'),
  run_serial: oneOf('', '1'),
  envs: oneOf('', 'A=1', 'PYTHONPATH=..;A=x "y", z'),
  conditions: oneOf('', 'X', 'X;NOT (Y OR Z)', 'Y'),
}
const KINDS = {
  paddle: {
    output: OUTPUT,
    cells: {
      ...SHARED,
      arch: oneOf('', 'gpu', 'gpu;rocm'),
      run_type: oneOf('DIST', 'HYBRID'),
      launcher: oneOf('', 'run.sh'),
    },
    folder: (rows) => paddle(...rows.map((row) => python(row.name, row))),
  },
  plain: {
    output: 'testslist.cmake',
    cells: {
      ...SHARED,
      arch: oneOf('', 'cuda', 'gpu'),
      command: oneOf('echo', "echo 'a b' ${X}"),
      labels: oneOf('', 'a;b'),
      gpus: oneOf('', '2', '0.25', 'all'),
    },
    folder: (rows) =>
      plain(Object.keys(rows[0]).join(), ...rows.map((row) => csvLine(Object.values(row)))),
  },
}

/** What people do to a generated block. */
const EDITS = [
  (block) => block,
  () => '',
  (block) => block.replace(/\b(60|120)\b/g, '999'),
  (block) => block.replace(/\b(60|120)\b/, '7'),
  (block) => block.replace('A=1', 'A=2;B=3'),
  (block) => block.replace(/PORT=2\d+/, 'PORT=21200'),
  (block) => block.replace(/PORT=2\d+/, 'PORT=0'),
  (block) => block.replace('run.sh', 'gone.sh'),
  (block) => block.replace('WITH_GPU', 'WITH_ROCM'),
  (block) => block + block.replace(/test_\d+/g, '$&_copy'),
  (block) => `if(NOT Z)\n${block}endif()\n`,
  (block) => `if(Y)\n${block}else()\n${block.replace('A=', 'B=')}endif()\n`,
  (block) => `if(Y)\n${block}endif()\nif(NOT Y)\n${block}endif()\n`,
  (block) => `set(Y ON)\n${block}`,
  (block) =>
    `# a note\n${block.replace(/^( *)(\w+)\(\s*/gm, (_, indent, name) => `\t${name.toUpperCase()} (`)}\n`,
]

describe('import', () => {
  needing('cmake').each(Object.keys(KINDS))(
    'and generate make any edited %s output clean, and CTest sees the same tests',
    async (kind) => {
      const { output, cells, folder: folderFor } = KINDS[kind]
      const rows = fc.array(
        fc.record({ cells: fc.record(cells), edit: fc.nat(EDITS.length - 1) }),
        { minLength: 1, maxLength: 12, size: 'max' },
      )
      const property = fc.asyncProperty(rows, fc.boolean(), async (chosen, isReversed) => {
        const folder = await folderFor(
          chosen.map((row, index) => ({ name: `test_${index}`, ...row.cells })),
        ).generate()
        const parts = folder.read(output).split(/^(?=if\((?!NOT DEFINED)|add_test)/m)
        const blocks = parts.slice(1).map((block, index) => EDITS[chosen[index].edit](block))
        folder.write({ [output]: parts[0] + (isReversed ? blocks.reverse() : blocks).join('') })
        folder.write(Object.fromEntries(chosen.map((_, index) => [`test_${index}_copy.py`, ''])))
        const seen = () =>
          JSON.stringify(registered(folder, '-DX=ON', '-DWITH_GPU=ON', '-DLINUX=ON')).replace(
            /PORT=[1-9]\d*/g,
            'PORT',
          )
        const before = seen()

        expect(await folder.report('import')).toMatchObject({ status: 0 })
        await folder.generate()
        expect(await folder.errors()).toEqual([])
        expect(seen()).toBe(before)
        expect((await folder.report('import')).written).toEqual([])
      })
      await fc.assert(property, runs(20))
    },
  )

  test('changes only the cells that differ, and leaves the other bytes', async () => {
    const folder = await paddle(
      python('test_a', { timeout: 1 }),
      python('test_b', { timeout: 2 }),
      shell('test_c'),
    ).generate()
    const table = `\ufeffTests\r\n${PADDLE_HEADER}\r\n# about b\r\n "test_b" ,,,"9",dist,,,,A=1 ,\r\ntest_a , ,,1,DIST,,2,,"A=1",\r\ntest_off,,,,,,,,"A=1;\r\nB=2",`
    folder.write({ [TABLE]: table, 'test_off.py': '' })
    expect((await folder.rig('import')).stdout).toMatch(/changed test_b: timeout "9" → "2"/)
    expect(folder.read(TABLE)).toBe(
      `\ufeffTests\r\n${PADDLE_HEADER}\r\ntest_a , ,,1,DIST,,2,,"A=1",\r\n# test_off,,,,,,,,"A=1;\r\n# B=2",\r\n# about b\r\n "test_b" ,,,2,dist,,,,A=1 ,\r\ntest_c,,,,DIST,run.sh,2,,A=1,\r\n`,
    )
  })

  test('mends bad rows from their blocks', async () => {
    const folder = await paddle(shell('test_a'), python('test_b'), python('test_c')).generate()
    folder.write(
      paddleFiles([
        shell('test_a', { launcher: 'gone.sh', num_port: 4 }),
        python('test_b', { timeout: 'soon' }),
        'test_c,too,short',
      ]),
    )
    expect([(await folder.rig('import')).status, await folder.errors()]).toEqual([0, []])
    expect(folder.read(TABLE)).toContain(
      `${shell('test_a', { num_port: 4 })}\n${python('test_b')}\n# test_c,too,short\n`,
    )
  })

  test('adopts a file that has no header, and keeps a sub-folder that is excluded', async () => {
    const folder = new Folder({
      ...paddleFiles([]),
      [OUTPUT]: '# Licence\nadd_library(x x.c)\nadd_subdirectory(old)\n',
      [`old/${OUTPUT}`]: '',
      'cmake-rig.yml': 'exclude: old',
    })
    expect((await folder.rig('import')).status).toBe(0)
    await folder.generate()
    expect(folder.read(OUTPUT)).toMatch(
      /# Licence\n# cmake-rig: keep\nadd_library.*\n# cmake-rig: keep\nadd_subdirectory\(old\)/,
    )
  })

  needing('cmake').each([
    'set(X ON)\nadd_subdirectory(sub)\nset(X OFF)\n',
    'set(X ON)\nforeach(each sub)\nadd_subdirectory(${each})\nendforeach()\n',
  ])('leaves the sub-folder of %j where it is', async (code) => {
    const folder = await paddle(python('test_a')).generate()
    folder.replace(OUTPUT, /^if/m, (match) => code + match)
    await folder
      .write({ [`sub/${OUTPUT}`]: 'if(X)\nadd_test(NAME below COMMAND true)\nendif()\n' })
      .rig('import')
    expect(registered(await folder.generate()).map(({ name }) => name)).toEqual(['test_a', 'below'])
  })

  test('gives each table the dialect that its output is in', async () => {
    const rows = (name) => [python(`test_${name}`), shell(`test_${name}1`, { timeout: 5 })]
    const folder = new Folder({
      ...paddleFiles(rows('a'), 'old'),
      ...paddleFiles(rows('b'), 'new'),
    })
    await folder.generate('old', '--dialect', 'paddle-2022')
    await folder.generate('new')
    folder.append(`old/${TABLE}`, `${python('test_never_generated')}\n`).commit()
    expect((await folder.report('import')).written).toEqual([`old/${TABLE}`])
    expect(folder.read(`old/${TABLE}`)).toMatch(
      /^# cmake-rig dialect: paddle-2022\n[^]*^# test_never/m,
    )
    expect((await folder.report('generate')).written).toEqual([])
    expect((await folder.report('check')).diagnostics).toEqual([])
  })
})
