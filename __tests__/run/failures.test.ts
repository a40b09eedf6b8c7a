// What is said about a failed test, and where it is shown.
import { expect } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'
import { addTest, forEachCMake, probe, Suite } from '../support/suites.js'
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
      status: expect.stringContaining('exit status'),
      crash: expect.stringContaining('SegFault'),
      slow: 'Timeout',
      silent: expect.stringMatching(/Required regular expression not found.*one two/),
      absent: expect.stringContaining('Unable to find executable: no-such-program'),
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

  test("variables that change CTest's output change no result", async () => {
    const suite = new Suite([probe('a'), probe('b', 'exit 1')], { version })
    const names = ['CLICOLOR_FORCE', 'CTEST_OUTPUT_ON_FAILURE', 'CTEST_PROGRESS_OUTPUT']
    for (const name of names) suite.env[name] = '1'
    await suite.test('--ctest-args=--progress --output-on-failure -Q')
    expect(await suite.verdicts()).toEqual(['failed b', 'passed a'])
  })

  test('a run in which CTest dies is not green', async () => {
    const suite = new Suite([probe('a'), probe('b', 'kill -KILL $PPID'), probe('c')], { version })
    expect((await suite.test()).status).toBe(1)
    expect(await suite.verdicts()).toEqual(['lost b', 'lost c', 'passed a'])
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

test('any other test is shown at its call, not in a helper function or at its namesake', async () => {
  const folder = new Folder({
    [OUTPUT]: 'include(helper.cmake)\nadd_subdirectory(a)\nadd_subdirectory(b)\n',
    'helper.cmake':
      'function(check program)\n  add_test(NAME t COMMAND ${program})\nendfunction()\n',
    [`a/${OUTPUT}`]: 'check(true)\n',
    [`b/${OUTPUT}`]: '\n\ncheck(false)\n',
  })
  expect(await errorsIn(folder)).toMatchObject([{ file: `b/${OUTPUT}`, line: 3 }])
})
