// A mistake is named before any test starts.
import { expect } from '@jest/globals'
import { needing, tool } from '../support/programs.js'
import { forEachCMake, probe, probes, rules, Suite, TEST_FILE } from '../support/suites.js'

const test = needing('ctest')

async function refusal(args, options) {
  const suite = new Suite(probes('ab'), { gpus: 2, ...options })
  const { status, output } = await suite.rig('test', ...args)
  expect(status > 0).toBe(true)
  expect(suite.takeStarts()).toEqual([])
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
  ['--ctest-args=--no-such-flag', /"--no-such-flag" is not a flag of CTest/],
  ['--ctest-args=--stop-on-failur', /Did you mean "--stop-on-failure"/],
  ['--ctest-args=unit', /"unit" is not a flag/],
  ['--ctest-args=--quiet=no', /takes no value/],
  ['--ctest-args=--timeout soon', /--timeout: "soon" is not a number/],
  ['--ctest-args=--stop-time never', /"never" is not a time of day/],
  ['--ctest-args=-R a**', /"a\*\*" is not a regular expression of CMake/],
  ['--ctest-args=--resource-spec-file absent', /resource spec .*absent.*no such file/],
  ['--preset=absent', /preset: ctest cannot read the presets/],
  ['--ctest-args=--rerun-failed', /own option rerun-failed/],
  ['--ctest-args=-T Test', /dashboard/],
  ['--ctest-args=--list-presets', /runs no tests/],
  ['--ctest-args=-R nothing', /no tests that -R nothing selects/],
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

  test.each([
    [
      [probe('a', '', { DEPENDS: 'b' }), probe('b', '', { DEPENDS: 'a' }), probe('c')],
      /cycle.*"a", "b"/,
    ],
    [
      [probe('a'), probe('b', '', { FAIL_REGULAR_EXPRESSION: '***Error' })],
      /FAIL_REGULAR_EXPRESSION of the test "b".*follows nothing/,
    ],
    [[probe('a'), 'add_test(b NOT_AVAILABLE)'], /1 test cannot run without a configuration/],
  ])('the tests %j', async (tests, words) => {
    expect(await refusal([], { version, files: { [TEST_FILE]: tests.join('') } })).toMatch(words)
  })

  test.each([
    ['{', /not JSON/],
    ['{ "local": [] }', /"version"/],
    ['{ "version": { "major": 1, "minor": 0 } }', /"local"/],
    [
      '{ "version": { "major": 1, "minor": 0 }, "local": [{ "gpus": [{ "id": 0 }] }] }',
      /entry 1 of "gpus"/,
    ],
  ])('the resource spec %s', async (text, words) => {
    const files = {
      [TEST_FILE]: `set(CTEST_RESOURCE_SPEC_FILE own.json)\n${probe('a')}`,
      'build/own.json': text,
    }
    expect(await refusal([], { version, files })).toMatch(words)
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

needing(tool('cmake-3.20', 'cmake'))('a filter that this CTest would ignore', async () => {
  const output = await refusal(['--ctest-args=--exclude-from-file ../log'], {
    version: 'cmake-3.20',
  })
  expect(output).toMatch(/--exclude-from-file needs CTest 3.29, and this is 3.20/)
})

needing(tool('cmake-4', 'cmake'))(
  'a test that asks for resources before their spec is generated',
  async () => {
    const tests = [
      probe('generate', '', { FIXTURES_SETUP: 'spec', GENERATED_RESOURCE_SPEC_FILE: '/spec.json' }),
      probe('early', '', { RESOURCE_GROUPS: 'gpus:1' }),
    ]
    const output = await refusal([], { version: 'cmake-4', files: { [TEST_FILE]: tests.join('') } })
    expect(output).toContain('"early" must require the fixture "spec"')
  },
)
