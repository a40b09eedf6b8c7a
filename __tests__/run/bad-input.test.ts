// A mistake is named before any test starts.
import { expect } from '@jest/globals'
import { needing } from '../support/programs.js'
import { forEachCMake, probe, probes, rules, Suite, TEST_FILE } from '../support/suites.js'

const test = needing('ctest')

async function refusal(args, options) {
  const suite = new Suite(probes('ab'), { gpus: 2, ...options })
  const { status, output } = await suite.rig('test', ...args)
  expect([status > 0, suite.takeStarts()]).toEqual([true, []])
  return output
}

test.each([
  [{ name: '(', gpus: 1 }, /name.*regular expression/],
  [{ name: 'a', gpus: 1.5 }, /1\.5.*whole number/],
  [{ name: 'a' }, /gpus/],
  [{ lable: 'a', gpus: 1 }, /lable[^]*label/],
])('the rule %j', async (rule, words) => {
  expect(await refusal([], { files: rules(rule) })).toMatch(words)
})

test.each([
  ['--gpus-per-test=25%', /share of one[^]*0\.25/],
  ['--gpus-per-test=0.001', /from 0\.01/],
  ['--shard=3/2', /shard/],
  ['--retries=-1', /retries/],
  ['--junit-file=build', /is a folder/],
  ['--junit-file=log/out.xml', /junit-file/],
  ['--build-dir=nowhere', /does not exist/],
  ['--build-dir=.', /enable_testing/],
  ['--ctest-args=-I 1,1', /-I cannot be used/],
  ['--ctest-args=-I1,1', /-I1,1 cannot be used/],
  ['--ctest-args=--rerun-failed', /own option rerun-failed/],
  ['--ctest-args=-T Test', /dashboard/],
  ['--ctest-args=-TTest', /dashboard/],
  ['--ctest-args=--list-presets', /runs no tests/],
  ['--ctest-args=-R nothing', /no tests that ctest-args selects/],
  ['--ctest-args=-E (', /"\(" is not a regular expression/],
  ['--ctest-args=-L', /-L needs a value/],
  ['--ctest-args=--timeout', /--timeout needs a value/],
  ['--ctest-args=-L "open', /quot/],
])('%s', async (arg, words) => {
  expect(await refusal([arg])).toMatch(words)
})

forEachCMake((test, version) => {
  test('a value that CTest refuses', async () => {
    expect(await refusal(['--ctest-args=--repeat often'], { version })).toContain('often')
  })

  test('a test file that CTest cannot read', async () => {
    const files = {
      [TEST_FILE]: `${probe('a')}message(FATAL_ERROR "discovery broke")\n${probe('b')}`,
    }
    expect(await refusal([], { version, files })).toContain('discovery broke')
  })

  test('a suite of disabled tests, with --no-tests=error', async () => {
    const files = { [TEST_FILE]: probe('a', '', { DISABLED: 'ON' }) }
    expect(await refusal(['--ctest-args=--no-tests=error'], { version, files })).toContain(
      'disabled',
    )
  })
})

test('a rule that matches no test is a warning, unless a filter is the cause', async () => {
  const suite = new Suite(probes('ab'), { gpus: 1, files: rules({ label: 'typo', gpus: 1 }) })
  expect(await suite.test()).toMatchObject({
    status: 0,
    diagnostics: [
      { code: 'unused-rule', file: 'cmake-rig.yml', message: expect.stringContaining('typo') },
    ],
  })
  expect((await suite.test('--ctest-args=-R a')).codes).toEqual([])
})
