// Tests as people write them, and the columns that hold them.
import { describe, expect, test } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'
import {
  csvLine,
  OUTPUT,
  paddle,
  paddleFiles,
  plain,
  python,
  registered,
  shell,
  TABLE,
} from '../support/tables.js'

const PLAIN = 'testslist.cmake'
const VARIABLES = ['-DWITH_MPI=ON', '-DFLAGS=x;y', '-DDIR=/a b']
const withBlock = async (block) =>
  (await plain('name,command').generate()).append(PLAIN, `${block}\n`)

describe('import', () => {
  needing('cmake').each([
    ['add_test(t echo one two)', 't,echo one two'],
    ['ADD_TEST(NAME "t" COMMAND "echo" a;b "c;d" [[e f]] "")', "t,echo a b c;d 'e f' ''"],
    [
      'add_test(NAME t COMMAND echo ${FLAGS} "${FLAGS}" ${DIR}/x $<CONFIG>)',
      "t,echo ${FLAGS} '${FLAGS}' ${DIR}/x $<CONFIG>",
    ],
    ['add_test(NAME t WORKING_DIRECTORY ${DIR} COMMAND echo)', 't,echo,${DIR}'],
    [
      'add_test(NAME t COMMAND echo)\nset_tests_properties(t PROPERTIES RUN_SERIAL TRUE WORKING_DIRECTORY /x)',
      't,echo,1,/x',
    ],
    [
      'add_test(NAME t COMMAND echo)\nset_property(TEST t PROPERTY LABELS a b)\nset_property(TEST t APPEND PROPERTY LABELS c)\nset_tests_properties(t PROPERTIES TIMEOUT 1 TIMEOUT "2")',
      't,echo,2,a;b;c',
    ],
    [
      'if(WITH_MPI)\nadd_test(NAME t COMMAND echo)\nset_tests_properties(t PROPERTIES WILL_FAIL ON ENVIRONMENT "A=1\\;2;B=3" DEPENDS "x;y" FAIL_REGULAR_EXPRESSION "a\\\\.b")\nendif(WITH_MPI)',
      't,echo,WITH_MPI,A=1\\;2;B=3,DEPENDS=x\\;y;FAIL_REGULAR_EXPRESSION=a\\.b;WILL_FAIL=ON',
    ],
  ])('makes a row of %j that gives CTest the same test', async (block, row) => {
    const folder = await withBlock(block)
    const before = registered(folder, ...VARIABLES)
    expect((await folder.report('import')).written).toEqual([TABLE])
    expect(folder.read(TABLE).split('\n')[1]).toEqual(row)
    expect(await folder.errors()).toEqual([])
    expect(registered(await folder.remove(PLAIN).generate(), ...VARIABLES)).toEqual(before)
  })

  test.each([
    [
      'add_test(NAME t CONFIGURATIONS Debug COMMAND x)',
      'no column holds the argument CONFIGURATIONS',
    ],
    ['add_test(NAME t COMMAND x ${A}${B})', 'the argument COMMAND'],
    ['add_test(NAME t COMMAND x --flags=${LIST})', 'the argument COMMAND'],
    ['add_test(NAME t COMMAND x "\\${A}")', '${ as plain text'],
    ['add_test(t x $<CONFIG>)', 'the words after the name'],
    [
      'add_test(NAME t COMMAND x)\nset_tests_properties(t PROPERTIES TIMEOUT ${LIMIT})',
      'in the timeout column',
    ],
    ['add_test(NAME t COMMAND x)\nset_tests_properties(t PROPERTIES LABELS a;b)', 'not pairs'],
    [
      'add_test(NAME t COMMAND x)\nset_tests_properties(t PROPERTIES LABELS " a")',
      'the property LABELS is " a"',
    ],
    ['add_test(NAME t COMMAND x)\nset_tests_properties(t u PROPERTIES COST 1)', 'another test'],
    [
      'if(A)\nadd_test(NAME t COMMAND x)\nif(B)\nset_tests_properties(t PROPERTIES COST 1)\nendif()\nendif()',
      'if()',
    ],
  ])('keeps %j, and says which part no row can express', async (block, reason) => {
    const folder = await withBlock(block)
    expect(
      (await folder.rig('import')).stdout.split('\n').find((line) => line.includes('kept t:')),
    ).toContain(reason)
    expect(folder.read(TABLE)).toBe('name,command\n')
    expect(await folder.errors()).toEqual([])
  })

  test('adds a column to every row, and leaves notes, comments and empty columns in place', async () => {
    const folder = await plain(
      'name;command;notes;',
      '# off;x;;',
      'a;x;"slow; very";',
      'b;x',
    ).generate()
    await folder.append(PLAIN, 'set_tests_properties(b PROPERTIES LABELS "p;q")\n').rig('import')
    expect(folder.read(TABLE)).toBe(
      'name;command;notes;labels\n# off;x;;\na;x;"slow; very";\nb;x;;"p;q"\n',
    )
  })

  test('never keeps a Paddle test whose file is gone, but does if Python finds it elsewhere', async () => {
    const rows = [
      python('test_gone'),
      python('test_no_row'),
      python('test_near', { envs: 'PYTHONPATH=lib' }),
    ]
    const folder = await paddle(...rows).generate()
    folder.replace(TABLE, /^test_no_row.*\n/m, '').write({ 'lib/test_near.py': '' })
    for (const name of ['gone', 'no_row', 'near']) folder.remove(`test_${name}.py`)
    await folder.rig('import')
    expect((await folder.generate()).read(OUTPUT).match(/keep|MODULES \w+/g)).toEqual([
      'keep',
      'MODULES test_near',
    ])
    expect(await folder.remove('lib').errors()).toEqual(['missing-file test_near'])
  })
})

describe('a cell', () => {
  needing('cmake')("may have FindMPI's command line", async () => {
    const command =
      '${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG} 2 ${MPIEXEC_PREFLAGS} app ${MPIEXEC_POSTFLAGS} x'
    const folder = await plain('name,command', `ring,${command}`).generate()
    const flags = [
      '-DMPIEXEC_EXECUTABLE=/bin/echo',
      '-DMPIEXEC_NUMPROC_FLAG=-n',
      '-DMPIEXEC_PREFLAGS=--bind-to;none',
    ]
    expect(registered(folder, ...flags)[0].args).toEqual([
      '-n',
      '2',
      '--bind-to',
      'none',
      'app',
      'x',
    ])
  })

  needing('cmake')('of a Paddle row may have a semicolon inside an item', async () => {
    const folder = await paddle(shell('test_a', { envs: 'ARCHS=80\\;90;B=1' })).generate()
    expect(registered(folder)[0].args.slice(-2)).toEqual(['ARCHS=80;90', 'B=1'])
    expect(await folder.errors()).toEqual([])
  })

  test.each([
    ['TIMEOUT=5', /belongs in the timeout column/],
    ['DEPENDS=a;b', /inside a value as \\;/],
    ['COST=1;cost=2', /there twice/],
    ['RESOURCE_GROUPS=gpus:1', /beside gpus/],
    ['COST=${A', /never closed/],
  ])('of properties may not be %j', async (cell, cause) => {
    const { errors } = await plain(
      'name,command,gpus,properties',
      csvLine(['a', 'x', 1, cell]),
    ).report('check')
    expect(errors).toMatchObject([{ code: 'bad-cell', message: expect.stringMatching(cause) }])
  })

  test('of notes changes nothing, even if it comes first and starts with a number', async () => {
    const folder = await plain('name,command', 'a,x', 'b,x').generate()
    folder.write({
      [TABLE]: 'Notes,name,owner,command,comment\n#12 flaky,a,,x,\n,b,me,x\n# ,c,,x,\n',
    })
    expect((await folder.report('check')).diagnostics).toEqual([])
  })
})

describe('a clean tree', () => {
  test('has no notice about helper modules', async () => {
    const folder = await paddle(python('test_a')).generate()
    folder.write({
      'test_a.py': 'from test_base import Base\n',
      'test_base.py': 'def test_shared(): pass\n',
      'test_tools.py': 'class Runner: pass\n',
    })
    expect((await folder.report('check')).diagnostics).toEqual([])
  })

  test.each([
    ['add_subdirectory(other)\n# add_subdirectory(sub)', ['not-included']],
    ['add_subdirectory(${CMAKE_CURRENT_SOURCE_DIR}/sub/)', []],
    ['foreach(each ${FOLDERS})\n  add_subdirectory(${each})\nendforeach()', []],
    ['add_test_folder(sub)', []],
  ])('under the hand-written parent %j has the warnings %j', async (code, warnings) => {
    const folder = await new Folder({
      [OUTPUT]: code,
      ...paddleFiles([python('test_a')], 'sub'),
    }).generate()
    expect(await folder.findings('warning')).toEqual(warnings)
  })
})

test('a support block is replaced by its name, whatever an earlier release wrote into it', async () => {
  const folder = await plain('name,command,gpus,arch', 'a,true,1,cuda').generate()
  const current = folder.read(PLAIN)
  folder.replace(PLAIN, 'as none of these', 'because none of these')
  expect((await folder.generate()).read(PLAIN)).toBe(current)
})

test.each([
  ['add_test(NAME a', '# $&', /no longer added/],
  ['NAME a', 'NAME other', /no longer added/],
  [/$/, 'add_test(NAME a COMMAND again)\n', /added twice/],
])('import refuses an edit after which CMake cannot configure: %s', async (from, to, cause) => {
  const folder = await plain('name,command,timeout', 'a,true,5').generate()
  folder.commit()
  const { errors, written } = await folder.replace(PLAIN, from, to).report('import')
  expect(errors).toMatchObject([{ message: expect.stringMatching(cause) }])
  expect(written).toMatchObject([])
})
