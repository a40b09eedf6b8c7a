// The rule: the side that changed since a row and its block last agreed wins.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect } from '@jest/globals'
import { followAdvice } from '../support/advice.js'
import { Folder } from '../support/folder.js'
import { CLI, needing } from '../support/programs.js'
import { OUTPUT, paddle, paddleFiles, plain, python, shell, TABLE } from '../support/tables.js'

const test = needing('git')
const PLAIN = 'testslist.cmake'

const generated = () =>
  plain('name,command,timeout', 'a,true,100', 'b,true,200', 'c,true,300').generate()
const commit = (folder) => (folder.commit(), folder)
const committed = async () => commit(await generated())
const row = (folder, name, value) =>
  folder.replace(TABLE, new RegExp(`^(${name},true),\\d+`, 'm'), `$1,${value}`)
const block = (folder, name, value) =>
  folder.replace(PLAIN, new RegExp(`(\\(${name} PROPERTIES TIMEOUT) \\d+`), `$1 ${value}`)
const removeRow = (folder, name) => folder.replace(TABLE, new RegExp(`^${name},.*\\n`, 'm'), '')
const removeBlock = (folder, name) =>
  folder.replace(PLAIN, new RegExp(`^.*(?:NAME ${name} |\\(${name} PROPERTIES).*\\n`, 'gm'), '')

/** A test's timeout in the table and in the output, as "100/200". */
const both = (folder, name) =>
  [
    new RegExp(`^${name},true,(\\d+)`, 'm').exec(folder.read(TABLE))?.[1],
    new RegExp(`\\(${name} PROPERTIES TIMEOUT (\\d+)`).exec(folder.read(PLAIN))?.[1],
  ].join('/')

function cloneOf(origin, ...flags) {
  const clone = new Folder()
  clone.git('clone', '--quiet', ...flags, `file://${origin.path}`, '.')
  return clone
}

/** The time of a file has a tick of some milliseconds. */
const tick = () => new Promise((resolve) => setTimeout(resolve, 20))

describe('a run that another has overtaken starts again', () => {
  /** The other run happens at our first question to git, when we have read the files but not the notes. */
  const overtakenBy = (folder, command) => {
    const mark = new Folder().at('done')
    return folder.withProgram(
      'git',
      `PATH='${folder.env.PATH}'
      [ -e ${mark} ] || '${process.execPath}' '${CLI}' ${command} > ${mark}
      exec git "$@"`,
    )
  }

  test('so generate does not undo an edit that import has just taken', async () => {
    const folder = overtakenBy(block(await committed(), 'a', 122), 'import')
    expect(both(await folder.generate(), 'a')).toBe('122/122')
  })

  test('so import does not undo an edit that generate has just written', async () => {
    const folder = overtakenBy(row(await committed(), 'a', 111), 'generate')
    expect(await folder.report('import')).toMatchObject({ status: 0, written: [] })
    expect(both(folder, 'a')).toBe('111/111')
  })
})

async function expectStop(folder, ...words) {
  for (const command of ['generate', 'import']) {
    const { status, written, errors } = await folder.report(command)
    expect(status).toBe(1)
    expect(written).toEqual([])
    for (const word of words) expect(errors[0].message).toContain(word)
  }
}

describe('a committed edit', () => {
  test('of either file survives in a fresh clone, however many commits follow', async () => {
    const origin = commit(row(commit(block(await committed(), 'a', 111)), 'b', 222))
    commit(removeBlock(origin, 'c'))
    for (const name of ['d', 'e']) commit(origin.append(TABLE, `${name},true,400\n`))
    const clone = cloneOf(origin)
    expect(await clone.report('generate')).toMatchObject({ status: 1, written: [] })
    await followAdvice(clone)
    expect(['a', 'b', 'c', 'd'].map((name) => both(clone, name))).toEqual([
      '111/111',
      '222/222',
      '/',
      '400/400',
    ])
  })

  test('that takes an imported edit back is an edit too', async () => {
    const folder = block(await committed(), 'a', 111)
    await folder.rig('import')
    const clone = cloneOf(commit(block(commit(folder), 'a', 100)))
    expect(await clone.errors()).toEqual(['output-edited a'])
  })

  test('is found on the branch that it came from', async () => {
    const folder = await committed()
    folder.git('checkout', '--quiet', '-b', 'other')
    commit(row(commit(await row(folder, 'a', 111).generate()), 'a', 100))
    folder.git('checkout', '--quiet', 'main')
    commit(await row(folder, 'c', 333).generate()).git('merge', '--quiet', '--no-edit', 'other')
    expect(both(await cloneOf(folder).generate(), 'a')).toBe('100/100')
  })

  test.each([
    [PLAIN, 'if(NOT_CLOSED\n'],
    [TABLE, 'd,"not closed\n'],
  ])('is found behind a last commit in which %s cannot be read', async (file, fault) => {
    const origin = commit(removeBlock(block(await committed(), 'a', 111), 'b'))
    const clone = cloneOf(commit(origin.append(file, fault))).replace(file, fault, '')
    expect(await clone.errors()).toEqual(['output-edited a', 'output-edited b'])
  })

  test('is followed through a move of its folder', async () => {
    const folder = commit(removeBlock(block(await committed(), 'a', 111), 'b'))
    folder.write({ 'moved/.keep': '' }).git('mv', TABLE, PLAIN, 'moved')
    expect(await cloneOf(commit(folder)).errors()).toEqual(['output-edited a', 'output-edited b'])
  })

  test("of a manifest's output stops generate, and one of the manifest does not", async () => {
    const rules = 'rules: [set: { name: A, value: one }, set: { name: B, value: two }]'
    const folder = commit(await new Folder({ 'm.rules.yml': rules }).generate())
    await cloneOf(commit(folder.replace('m.rules.yml', 'two', 'new'))).generate()
    const clone = cloneOf(commit(folder.replace('m.cmake', 'one', 'typed')))
    expect(await clone.report('generate')).toMatchObject({ status: 1, written: [] })
  })

  test('of a sub-folder is followed, and its removal from the output is not undone', async () => {
    const files = { ...paddleFiles([]), [`one/${OUTPUT}`]: '', [`two/${OUTPUT}`]: '' }
    const folder = commit(await new Folder(files).generate())
    const clone = await cloneOf(
      commit(folder.remove('one').write({ [`new/${OUTPUT}`]: '' })),
    ).generate()
    expect(clone.read(OUTPUT).match(/(?<=subdirectory\()\w+/g)).toEqual(['new', 'two'])
    commit(commit(clone).replace(OUTPUT, 'add_subdirectory(two)\n', ''))
    expect(await cloneOf(clone).errors()).toEqual(['output-edited'])
  })

  test('of the config that renames an arch is followed', async () => {
    const folder = commit(await plain('name,command,arch', 'a,true,cuda').generate())
    commit(folder.write({ 'cmake-rig.yml': 'archs: { cuda: USE_CUDA }' }))
    expect((await cloneOf(folder).generate()).read(PLAIN)).not.toContain('WITH_GPU')
  })

  test('of a row is not silenced when its block becomes hand-written', async () => {
    const folder = commit(row(await committed(), 'a', 111)).replace(
      PLAIN,
      'NAME a COMMAND true',
      '$& CONFIGURATIONS Debug',
    )
    expect(await folder.report('import')).toMatchObject({ status: 1, written: [] })
  })

  test('does not stop the hook in later commits, which still writes what is new', async () => {
    const folder = cloneOf(commit(block(await committed(), 'a', 111)))
    for (const command of ['check', 'generate'])
      expect((await folder.rig(command, '--only-new-if-staged')).status).toBe(1)
    row(folder, 'b', 222).git('add', TABLE)
    await folder.generate('--only-new-if-staged')
    expect(both(folder, 'a')).toBe('100/111')
    expect(both(folder, 'b')).toBe('222/222')
  })

  test('is not needed for only-new to work in a new repository', async () => {
    const folder = plain('name,command,timeout', 'a,true,100')
    folder.git('init', '--quiet')
    await row(await folder.generate('--only-new'), 'a', 111).generate('--only-new')
    expect(both(folder, 'a')).toBe('111/111')
  })
})

describe('both commands stop', () => {
  test.each([
    [
      'at one field that changed on both sides',
      async () => block(row(await committed(), 'a', 111), 'a', 122),
      'Both files',
    ],
    [
      'at a row that changed over a committed edit',
      async () => row(commit(block(await committed(), 'a', 122)), 'a', 111),
      'Both files',
    ],
    [
      'where nothing tells',
      async () => block(row(await generated(), 'a', 111), 'a', 122).forget(),
      'The history does not show',
    ],
    [
      'where a shallow clone cannot tell',
      async () =>
        cloneOf(
          commit(row(commit(await row(await committed(), 'a', 122).generate()), 'a', 111)),
          '--depth=1',
        ),
      'git fetch --unshallow',
    ],
  ])('%s, and force takes a side', async (_, start, reason) => {
    const folder = await start()
    await expectStop(folder, '111', '122', reason)
    expect(both(await folder.generate('--force'), 'a')).toBe('111/111')
    const other = await start()
    expect(await followAdvice(other)).toEqual(['cmake-rig import --force'])
    expect(both(other, 'a')).toBe('122/122')
  })

  test.each([
    [
      'a deleted row whose block was edited',
      (folder) => removeRow(commit(block(folder, 'a', 5)), 'a'),
    ],
    ['a removed block whose row was edited', (folder) => removeBlock(row(folder, 'a', 5), 'a')],
    [
      'two different orders',
      (folder) =>
        folder
          .replace(TABLE, /^(a,.*\n)(b,.*\n)/m, '$2$1')
          .replace(PLAIN, /^(.*NAME b.*\n.*\n)([^]*)/m, '$2$1'),
    ],
  ])('at %s', async (_, edit) => expectStop(edit(await committed()), 'Both files'))

  test('at a row without a block in a shallow clone, until it has its history', async () => {
    const clone = cloneOf(commit((await committed()).append(TABLE, 'd,true,400\n')), '--depth=1')
    await expectStop(clone, 'shallow')
    clone.git('fetch', '--quiet', '--unshallow')
    expect(both(await clone.generate(), 'd')).toBe('400/400')
  })

  test('but not in a shallow clone whose own commits tell, or can be fetched since the base', async () => {
    const origin = await committed()
    const base = origin.git('rev-parse', 'HEAD')
    commit(await row(origin, 'a', 111).generate())
    await row(cloneOf(origin, '--depth=1'), 'a', 112).generate()
    const clone = cloneOf(commit(row(origin, 'a', 113)), '--depth=1')
    expect(both(await clone.generate('--base', base), 'a')).toBe('113/113')
  })
})

describe.each([
  ['in a repository', committed],
  ['without git', generated],
])('before a commit, %s,', (_, start) => {
  test('the two files can be edited in turn, and edits can be taken back', async () => {
    const folder = await (await start()).append(TABLE, 'd,true,400\n').generate()
    const edits = [
      [row, 111],
      [row, 100],
      [block, 122],
      [block, 100],
      [row, 133],
      [block, 100],
    ]
    for (const [side, value] of edits) {
      const advice = await followAdvice(side(side(folder, 'a', value), 'd', value))
      expect(advice).toEqual([side === row ? 'cmake-rig generate' : 'cmake-rig import'])
      expect([both(folder, 'a'), both(folder, 'd')]).toEqual(Array(2).fill(`${value}/${value}`))
    }
  })

  test('an import does not make generate forget what it knew', async () => {
    const folder = await (await start()).append(TABLE, 'd,true,400\n').generate()
    row(folder, 'd', 444)
    for (const value of [111, 112]) await block(folder, 'a', value).rig('import')
    expect(both(await folder.generate(), 'd')).toBe('444/444')
  })

  test('files that were made to agree by hand count from the next generate on', async () => {
    const folder = await block(row(await start(), 'a', 111), 'a', 111).generate()
    expect(both(await row(folder, 'a', 112).generate(), 'a')).toBe('112/112')
  })

  test('a bad cell is left to its author', async () => {
    const folder = row(await start(), 'a', 'soon')
    expect(await folder.report('import')).toMatchObject({ status: 1, written: [] })
  })
})

describe('a note', () => {
  const notesOf = (folder) =>
    fs
      .readdirSync(folder, { recursive: true })
      .map((name) => path.join(folder, name))
      .filter((file) => fs.statSync(file).isFile())

  test('does not outrank a newer commit', async () => {
    const origin = await committed()
    const folder = await row(cloneOf(origin), 'a', 111).generate()
    folder.git('restore', '.')
    commit(await row(origin, 'a', 150).generate())
    folder.git('pull', '--quiet')
    expect(await block(folder, 'a', 111).errors()).toEqual(['output-edited a'])
    await expectStop(row(folder, 'a', 175), '175', '111')
  })

  test('does not count after git restore, even if the same edit is made again', async () => {
    const folder = await committed()
    for (const round of [1, 2]) {
      await row(folder, 'a', 111).append(TABLE, 'd,true,400\n').generate()
      expect(round).toEqual(round)
      expect(both(folder, 'a')).toBe('111/111')
      expect(both(folder, 'd')).toBe('400/400')
      await tick()
      folder.git('restore', '.')
    }
    expect(await block(folder, 'a', 111).errors()).toEqual(['output-edited a'])
  })

  test('still counts after a stash, a pull and a commit of other files', async () => {
    const origin = await committed()
    const folder = await row(cloneOf(origin), 'a', 111).generate()
    commit(await row(origin, 'c', 333).generate())
    await tick()
    folder.git('pull', '--quiet', '--rebase', '--autostash')
    await row(folder, 'a', 112).generate()
    folder.git('commit', '--quiet', '--allow-empty', '--message', 'other')
    expect(both(await row(folder, 'a', 100).generate(), 'a')).toBe('100/100')
  })

  test('works in a second worktree and with packed branches, where a clean tree starts no git', async () => {
    const [main, second] = [await committed(), new Folder()]
    main.git('worktree', 'add', '--quiet', '-b', 'second', second.path)
    main.git('pack-refs', '--all')
    const { PATH } = second.env
    block(row(second, 'a', 111), 'a', 111).withProgram('git', `touch "${main.at('started')}"`)
    await second.generate()
    second.env.PATH = PATH
    expect(main.has('started')).toBe(false)
    expect(both(await row(second, 'a', 112).generate(), 'a')).toBe('112/112')
    expect(second.git('status', '--porcelain', '--ignored').split('\n')).toHaveLength(2)
  })

  test.each([
    ['is cut short', (file) => fs.truncateSync(file, 50)],
    [
      'has other values',
      (file) => fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replaceAll('100', '111')),
    ],
    ['is a folder', (file) => (fs.rmSync(file), fs.mkdirSync(file))],
  ])('that %s makes the commands stop, and no more', async (_, damage) => {
    const folder = await generated()
    notesOf(folder.cache).forEach(damage)
    await expectStop(block(folder, 'a', 111), '100', '111')
    await folder.generate('--force')
  })

  test('that cannot be written fails nothing', async () => {
    const folder = plain('name,command', 'a,true')
    fs.writeFileSync(folder.cache, '')
    expect(await folder.report('generate')).toMatchObject({ status: 0, diagnostics: [] })
  })

  test('goes with its table, with its project, and with age', async () => {
    const cache = new Folder()
    const start = (files) =>
      Object.assign(new Folder(files), { env: { XDG_CACHE_HOME: cache.path } }).generate()
    const table = { [TABLE]: 'name,command\na,true\n' }
    const first = await start({ ...table, [`sub/${TABLE}`]: table[TABLE] })
    expect(notesOf(cache.path)).toHaveLength(3)
    await first.remove('sub').append(TABLE, 'b,true\n').generate()
    expect(notesOf(cache.path)).toHaveLength(2)
    first.remove('.')
    await start(table)
    expect(notesOf(cache.path)).toHaveLength(2)
    fs.utimesSync(path.dirname(notesOf(cache.path)[0]), 0, 0)
    await start(table)
    expect(notesOf(cache.path)).toHaveLength(2)
  })
})

describe('a merge', () => {
  async function conflict(theirs, ours, ...flags) {
    const folder = await committed()
    folder.git('checkout', '--quiet', '-b', 'other')
    commit(await theirs(folder)).git('checkout', '--quiet', 'main')
    commit(await ours(folder))
    expect(() => folder.git('merge', ...flags, 'other')).toThrow('CONFLICT')
    return folder.forget()
  }
  const takeTheirTable = (folder) => (folder.git('checkout', 'other', '--', TABLE), folder)

  test('that was committed with its markers still shows that a block was removed', async () => {
    const folder = await conflict(
      (each) => removeBlock(each, 'c'),
      (each) => row(each, 'b', 222).generate(),
    )
    await followAdvice(commit(folder))
    expect([both(folder, 'b'), both(folder, 'c')]).toEqual(['222/222', '/'])
  })

  describe.each([[[]], [['--squash']]])('with the flags %j', (flags) => {
    test('follows the table where both sides generated the block', async () => {
      const edit = (value) => (each) => row(each, 'c', value).generate()
      const folder = takeTheirTable(await conflict(edit(333), edit(350), ...flags))
      expect(both(await row(folder, 'c', 360).generate(), 'c')).toBe('360/360')
    })

    test('follows the table where one side removed a test that the other changed', async () => {
      const folder = await conflict(
        (each) => row(each, 'c', 333).generate(),
        (each) => removeRow(each, 'c').generate(),
        ...flags,
      )
      expect(both(await takeTheirTable(folder).generate(), 'c')).toBe('333/333')
    })

    test.each([
      ['a generated value', (each) => row(each, 'c', 350).generate(), /"350" and to "333"/],
      [
        'the removal of the test',
        (each) => removeRow(each, 'c').generate(),
        /the other removed it/,
      ],
    ])('leaves a typed value against %s to a person', async (_, ours, message) => {
      const folder = await conflict((each) => block(each, 'c', 333), ours, ...flags)
      expect(await folder.report('generate')).toMatchObject({
        written: [],
        errors: [{ message: expect.stringMatching(message) }],
      })
    })
  })
})

describe('a block in another form agrees with its row', () => {
  test('in the other dialect, with no history, and beside an edit to the row', async () => {
    const folder = await paddle(shell('test_a', { timeout: 5 }), python('test_b')).generate(
      '--dialect',
      'paddle-2022',
    )
    await cloneOf(commit(folder)).generate()
    expect(
      (await cloneOf(folder).replace(TABLE, ',5,', ',6,').generate()).read(OUTPUT).match(/"6"/g),
    ).toHaveLength(2)
  })

  test('but quotes that were typed round a variable are an edit', async () => {
    const folder = commit(await plain('name,command', 'a,run ${FLAGS}').generate())
    expect(await folder.replace(PLAIN, '${FLAGS}', '"$&"').errors()).toEqual(['output-edited a'])
  })
})

describe('adoption', () => {
  test('takes what ran, whatever the history says, and leaves an edit that is being made', async () => {
    const folder = commit((await generated()).replace(PLAIN, /^#.*\n/gm, '').forget())
    row(commit(row(folder, 'a', 111).append(TABLE, 'd,true,400\n')), 'b', 222)
    await folder.rig('import')
    await folder.generate()
    expect(['a', 'b', 'd'].map((name) => both(folder, name))).toEqual(['100/100', '222/222', '/'])
  })
})
