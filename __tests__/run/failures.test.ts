// What is said about a failed test, and where it is shown.
import { expect } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'
import { addTest, forEachCMake, numbered, probe, probes, REPORT, Suite } from '../support/suites.js'
import { configure, OUTPUT, paddle, plain, python, TABLE } from '../support/tables.js'

const test = needing('cmake')
const errorsIn = async (folder) =>
  (await folder.report('test', '--build-dir', configure(folder))).errors

forEachCMake((test, version) => {
  test('each kind of failure has its reason', async () => {
    const tests = [
      probe('status', 'exit 3'),
      probe('crash', 'kill -SEGV $$'),
      probe('slow', 'exec sleep 60', { TIMEOUT: 1 }),
      probe('silent', '', { PASS_REGULAR_EXPRESSION: 'one;two' }),
      addTest('absent', ['no-such-program']),
      probe('up', 'exit 1', { FIXTURES_SETUP: 'data' }),
      probe('user', '', { FIXTURES_REQUIRED: 'data' }),
    ]
    const suite = new Suite(tests, { gpus: 2, version })
    await suite.test('--gpus-per-test', '0.5')
    const reasons = (await suite.results()).map(({ name, reason }) => [name, reason])
    expect(Object.fromEntries(reasons)).toMatchObject({
      status: expect.stringMatching(/^it exited with status 3 \(GPU [01]\)$/),
      crash: expect.stringContaining('it died of SIGSEGV'),
      slow: expect.stringContaining('it timed out after 1s'),
      silent: expect.stringContaining('does not match "one", "two" of PASS_REGULAR_EXPRESSION'),
      absent: 'its program "no-such-program" was not found',
      user: 'the setup of its fixture failed (up)',
    })
  })

  test('nothing that a test prints or is given can pass for a result', async () => {
    const result = '1/1 Test #1: a ....   Passed    0.01 sec'
    const tests = [
      probe('a', `printf '\\n${result}\\r${result}\\n\\0\\377\\033[31mred'; exit 1`),
      addTest('b', ['false', `x\n2/2 Test #2: b ....   Passed    0.01 sec\n    Start 9: c\n`]),
      probe('c', '', { ENVIRONMENT: 'TEXT=x\n    Start 8: d' }),
    ]
    const suite = new Suite(tests, { version })
    await suite.test()
    expect(await suite.verdicts()).toEqual(['failed a', 'failed b', 'passed c'])
    expect((await suite.results())[0].output).toMatch(/\ufffdred$/)
  })
})

test('a test of a table is shown on its row, with the end of its output', async () => {
  const folder = await plain(
    'name,command',
    'good,true',
    "noisy,sh -c 'seq 5000; exit 3'",
  ).generate()
  const errors = await errorsIn(folder)
  expect(errors).toMatchObject([
    { file: TABLE, line: 3, message: expect.stringMatching(/\n5000$/) },
  ])
  expect(errors[0].message).not.toContain('\n4000\n')
})

test("a Paddle test's row is found through the project's function", async () => {
  const folder = await paddle(python('test_a'), python('test_b')).generate()
  folder.append(OUTPUT, '# cmake-rig: keep\nset_tests_properties(test_b PROPERTIES WILL_FAIL ON)\n')
  expect(await errorsIn(folder)).toMatchObject([{ code: 'test-failed', file: TABLE, line: 3 }])
})

test('any other test is shown at its call, not in a helper function or at another test of its name', async () => {
  const folder = new Folder({
    [OUTPUT]: 'include(helper.cmake)\nadd_subdirectory(a)\nadd_subdirectory(b)\n',
    'helper.cmake':
      'function(check program)\n  add_test(NAME t COMMAND ${program})\nendfunction()\n',
    [`a/${OUTPUT}`]: 'check(true)\n',
    [`b/${OUTPUT}`]: '\n\ncheck(false)\n',
  })
  expect(await errorsIn(folder)).toMatchObject([{ file: `b/${OUTPUT}`, line: 3 }])
})

test('the command that repeats a failure gives the test the same folder, variables and GPU', async () => {
  const code = 'echo "$PWD|$WORDS|${GONE-gone}|$LIST|$CUDA_VISIBLE_DEVICES|$1" >> seen; exit 42'
  const properties = {
    WORKING_DIRECTORY: '../a b',
    ENVIRONMENT: `WORDS=it's "$x"`,
    ENVIRONMENT_MODIFICATION: 'GONE=unset:;LIST=path_list_prepend:new',
  }
  const suite = new Suite(addTest('bad', ['sh', '-c', code, 'sh', '*'], properties), {
    gpus: 3,
    files: { 'a b/seen': '' },
  })
  Object.assign(suite.env, {
    GONE: 'here',
    LIST: '/a/list/that/is/rather:/long',
    CUDA_VISIBLE_DEVICES: '2,1',
  })
  const { output } = await suite.rig('test', '--gpus-per-test', '1')
  expect(output).toContain('bad failed: it exited with status 42 (GPU 2).')
  const [, command] = /^To repeat it, run: (.*)/m.exec(output)
  expect(suite.run('sh', ['-c', command]).status).toBe(42)
  const [first, second] = suite.read('a b/seen').trim().split('\n')
  expect(second).toBe(first)
  expect((await suite.rig('report')).output).toContain(command)
})

test('that command holds no value from variables, and no inherited secret', async () => {
  const properties = { ENVIRONMENT_MODIFICATION: 'GIVEN=string_append:+;API_TOKEN=string_append:+' }
  const suite = new Suite(probe('bad', 'exit 1', properties))
  suite.env.API_TOKEN = 'inherited-secret'
  const { output } = await suite.rig(
    'test',
    '--variables',
    'GIVEN=given-secret\nOTHER=other-secret',
  )
  expect(output).toContain('GIVEN="$GIVEN"+ API_TOKEN="$API_TOKEN"+')
  expect(output + suite.read(REPORT)).not.toContain('-secret')
})

test('failures with one cause are one finding, and their output is shown once', async () => {
  const tests = [
    probes(numbered('case', 30), 'echo "$name: no device after $$ms"; exit 1'),
    probe('other', 'echo wrong sum; exit 1'),
  ]
  const suite = new Suite(tests)
  const { output } = await suite.rig('test')
  expect(output.match(/no device after \d/g)).toHaveLength(2)
  expect((await suite.report('report')).errors).toMatchObject([
    {
      test: 'case0',
      message: expect.stringContaining('29 more tests failed in the same way: case1, '),
    },
    { test: 'other' },
  ])
})

test('a failed assertion counts only if it is in a file of the project', async () => {
  const files = { 'src/a.cpp': '', 'build/_deps/b.cpp': '' }
  const lines = [
    '/usr/include/stdio.h:3: Failure',
    '_deps/b.cpp:5: Failure',
    '../src/a.cpp:7: FAILED:',
  ]
  const suite = new Suite(probe('bad', `printf '%s\\n' '${lines.join("' '")}'; exit 1`), { files })
  expect((await suite.test()).errors).toMatchObject([{ file: 'src/a.cpp', line: 7 }])
})

test('odd names lose no result, in the run or in its report', async () => {
  const names = ['two\nlines', 'red\x1b[31m', 'x'.repeat(100_000), `${'x'.repeat(100_000)}y`]
  const suite = new Suite(
    names.map((name, index) => addTest(name, ['test', '-e', index === 1 ? 'mended' : '.'])),
  )
  expect((await suite.rig('test')).output).toContain('3 passed, 1 failed')
  suite.write({ 'build/mended': '' })
  await suite.test('--rerun-failed')
  expect((await suite.rig('report')).output).toContain('4 passed, 0 failed')
})

test('the whole output of every attempt is kept', async () => {
  const suite = new Suite(probe('a/b', 'echo first; seq 100000; test -e tried || ! touch tried'))
  await suite.test('--retries', '1')
  for (const attempt of [1, 2]) {
    const log = suite.read(`build/Testing/cmake-rig/shard-1-of-1/1-a_b.${attempt}.log`)
    expect(log.split('\n')).toHaveLength(100_002)
  }
})
