// A build's CTestCustom files and CTest settings work as under plain CTest.
import { expect } from '@jest/globals'
import { forEachCMake, probe, probes, Suite } from '../support/suites.js'

const CUSTOM = 'build/CTestCustom.cmake'

forEachCMake((test, version) => {
  const suiteOf = (tests, files) => new Suite(tests, { version, files })

  test('hooks run once in the build folder, around all retries, and may add tests', async () => {
    const suite = suiteOf(`if(EXISTS built)\n${probe('new', '! first_time')}endif()\n`, {
      [CUSTOM]: `set(CTEST_CUSTOM_PRE_TEST [[probe before "touch 'built'"]] "probe second")
set(CTEST_CUSTOM_POST_TEST "probe after")`,
    })
    expect(await suite.test('--retries', '1')).toMatchObject({
      status: 0,
      ran: ['before', 'second', 'new', 'new', 'after'],
    })
  })

  test('timings are read before a hook can remove them', async () => {
    const suite = suiteOf(probe('a'), {
      [CUSTOM]: 'set(CTEST_CUSTOM_PRE_TEST "rm -r ../old")',
      'old/1.xml': `<testsuite>${'<testcase name="b" time="1"/>'.repeat(50_000)}</testsuite>`,
      'old/2.xml': '<testsuite><testcase name="a" time="1"/></testsuite>',
    })
    expect(await suite.test('--timings', 'old')).toMatchObject({ status: 0, codes: [] })
  })

  test.each([
    ['PRE_TEST', []],
    ['POST_TEST', ['a']],
  ])('a failed %s command fails the run and its report', async (hook, ran) => {
    const suite = suiteOf(probe('a'), { [CUSTOM]: `set(CTEST_CUSTOM_${hook} false)` })
    expect(await suite.test()).toMatchObject({
      ran,
      errors: [{ code: 'bad-build', message: expect.stringContaining(hook) }],
    })
    expect((await suite.report('report')).status).toBe(1)
  })

  test.each([
    [{ [CUSTOM]: 'set(CTEST_CUSTOM_TESTS_IGNORE a b)' }],
    [{ 'build/CTestCustom.ctest': 'set(CTEST_CUSTOM_TESTS_IGNORE a)' }],
    [
      {
        'build/CTestCustom.ctest': '',
        'build/x/CTestCustom.ctest': 'set(CTEST_CUSTOM_TESTS_IGNORE b)',
      },
    ],
    [{ [CUSTOM]: 'set(ENV{WANTED} "a;b $c")' }],
    [{ [CUSTOM]: 'unset(ENV{HOME})' }],
    [{ [CUSTOM]: 'return()\nset(CTEST_CUSTOM_TESTS_IGNORE a)' }],
  ])('the verdicts are those of plain CTest with %j', async (files) => {
    const tests = [
      probes('ab'),
      probe('c', 'test "$WANTED" = \'a;b $c\''),
      probe('d', 'test "$HOME"'),
    ]
    const suite = suiteOf(tests, files)
    const plain = suite.underPlainCTest()
    await suite.test()
    expect(await suite.verdicts()).toEqual(plain.verdicts)
  })

  test('what the first hook starts lives until the last hook has run', async () => {
    const isAlive = 'grep -q State:.[RS] /proc/$(cat pid)/status'
    const suite = suiteOf(probe('a', `sleep 0.2; ${isAlive}`), {
      [CUSTOM]: `set(CTEST_CUSTOM_PRE_TEST [[probe up "sleep 60 > /dev/null 2>&1 & echo $! > pid"]])
set(CTEST_CUSTOM_POST_TEST [[probe down "${isAlive}"]])`,
    })
    expect(await suite.test()).toMatchObject({ status: 0, ran: ['up', 'a', 'down'] })
  })

  test('variables that a test file sets reach the tests', async () => {
    const suite = suiteOf(['set(ENV{WANTED} "a\\nb")\n', probe('a', `test "$WANTED" = 'a\nb'`)])
    expect((await suite.test()).status).toBe(0)
  })

  test("the build's usual timeout holds", async () => {
    const suite = suiteOf(probe('a', 'exec sleep 60'), {
      'build/DartConfiguration.tcl': 'TimeOut: 1\n',
    })
    expect((await suite.test()).errors).toMatchObject([
      { message: expect.stringContaining('a failed: it timed out after 1s.') },
    ])
  })
})
