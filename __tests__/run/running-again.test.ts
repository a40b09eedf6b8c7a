// Retries, CTest's own --repeat, and rerun-failed.
import { expect } from '@jest/globals'
import { needing } from '../support/programs.js'
import {
  addTest,
  forEachCMake,
  numbered,
  probe,
  probes,
  REPORT,
  Suite,
  TEST_FILE,
} from '../support/suites.js'

const test = needing('ctest')
const FLAKY = 'if first_time; then echo unlucky; exit 1; fi'
const UNTIL_MENDED = 'test -e ../mended'

forEachCMake((test, version) => {
  test('failed tests run again one at a time, after the rest', async () => {
    const tests = [probe('flaky', FLAKY), probe('broken', 'exit 1'), probe('good')]
    const suite = new Suite(tests, { gpus: 3, version })
    const { starts, diagnostics } = await suite.test('--retries', '2', '--gpus-per-test', '1')
    const again = starts.slice(3)
    expect(again.map(({ name }) => name).sort()).toEqual(['broken', 'broken', 'flaky'])
    expect(again.flatMap(({ beside }) => beside)).toEqual([])
    expect(diagnostics).toMatchObject([
      { code: 'test-failed', message: expect.stringContaining('broken failed 3 times') },
      { code: 'test-flaky', severity: 'warning', test: 'flaky' },
    ])
    expect(suite.read(REPORT)).toMatch(/<flakyFailure[^>]*><system-out>unlucky/)
  })

  test('--repeat until-pass names a flaky test, and until-fail finds one', async () => {
    const repeat = (mode, code) =>
      new Suite([probe('a', code), probe('b')], { gpus: 2, version }).test(
        '--gpus-per-test=1',
        `--ctest-args=--repeat ${mode}:3`,
      )
    expect(await repeat('until-pass', FLAKY)).toMatchObject({
      status: 0,
      diagnostics: [{ code: 'test-flaky', test: 'a' }],
    })
    const { ran, diagnostics } = await repeat('until-fail', 'first_time')
    expect(ran.sort().join('')).toBe('aabbb')
    expect(diagnostics).toMatchObject([{ code: 'test-failed', test: 'a' }])
  })
})

const withFixture = (codes) => [
  probe('up', codes.up, { FIXTURES_SETUP: 'data' }),
  probe('user', codes.user, { FIXTURES_REQUIRED: 'data' }),
  probe('down', codes.down, { FIXTURES_CLEANUP: 'data' }),
]

test.each([
  ['user', 'up user down up user down'],
  ['up', 'up down up user down'],
  ['down', 'up user down up user down'],
])('a retry of %s has its fixture around it', async (name, order) => {
  const suite = new Suite(withFixture({ [name]: FLAKY }))
  expect(await suite.test('--retries', '1')).toMatchObject({
    status: 0,
    ran: order.split(' '),
    diagnostics: [{ code: 'test-flaky', test: name }],
  })
})

test('a cleanup that the filter leaves out can run again', async () => {
  const filter = '--ctest-args=-R user'
  const retried = await new Suite(withFixture({ down: FLAKY })).test(filter, '--retries', '1')
  expect(retried.codes).toEqual(['test-flaky'])
  const suite = new Suite(withFixture({ down: FLAKY }))
  expect((await suite.test(filter)).codes).toEqual(['test-failed'])
  expect((await suite.test(filter, '--rerun-failed')).codes).toEqual([])
})

test('a retry that skips itself does not hide the failure', async () => {
  const suite = new Suite(probe('a', `${FLAKY}; exit 77`, { SKIP_RETURN_CODE: 77 }))
  expect(await suite.test('--retries', '1')).toMatchObject({ status: 1, ran: ['a', 'a'] })
})

test('a test that waited in vain for its fixture may skip itself in the retry', async () => {
  const suite = new Suite([
    probe('up', FLAKY, { FIXTURES_SETUP: 'data' }),
    probe('user', 'exit 77', { FIXTURES_REQUIRED: 'data', SKIP_RETURN_CODE: 77 }),
  ])
  await suite.test('--retries', '1')
  expect(await suite.verdicts()).toEqual(['passed up', 'skipped user'])
})

test('more than 100 failed tests get no retry', async () => {
  const suite = new Suite(numbered('t', 101).map((name) => addTest(name, ['false'])))
  const { status, output } = await suite.rig('test', '--retries', '3')
  expect(status).toBe(1)
  expect(output.match(/ FAIL /g)).toHaveLength(101)
  expect(output).toContain('101 failed tests are too many for retries')
})

test('rerun-failed runs what did not pass, and completes the report', async () => {
  const suite = new Suite([probe('good'), ...withFixture({ user: UNTIL_MENDED })])
  expect(await suite.test('--rerun-failed')).toMatchObject({
    status: 1,
    ran: expect.arrayContaining(['good']),
  })
  suite.write({ mended: '' })
  expect(await suite.test('--rerun-failed')).toMatchObject({
    status: 0,
    ran: ['up', 'user', 'down'],
  })
  expect(await suite.verdicts()).toEqual(['passed down', 'passed good', 'passed up', 'passed user'])
  expect(await suite.test('--rerun-failed')).toMatchObject({ status: 0, ran: [] })
})

test('rerun-failed runs the tests that --stop-on-failure left out', async () => {
  const suite = new Suite([probe('a', UNTIL_MENDED), probes('bc')])
  const first = await suite.test('--ctest-args=--stop-on-failure')
  expect(first.ran).toEqual(['a'])
  expect(first.codes.sort()).toEqual(['test-failed', 'tests-lost'])
  suite.write({ mended: '' })
  expect(await suite.test('--rerun-failed')).toMatchObject({ status: 0, ran: ['a', 'b', 'c'] })
})

test('rerun-failed on a runner with too few GPUs does not turn a failure into a skip', async () => {
  const suite = new Suite([probe('a'), probe('pair', 'exit 1', { RESOURCE_GROUPS: '2,gpus:1' })], {
    gpus: 2,
  })
  await suite.test()
  suite.env.CUDA_VISIBLE_DEVICES = '0'
  expect((await suite.test('--rerun-failed')).errors).toMatchObject([{ test: 'pair' }])
})

test('rerun-failed runs everything if the report is of another shard, other tests or another tool', async () => {
  const suite = new Suite([probes('abc'), probe('d', 'exit 1')])
  const rerun = (...args) => suite.test('--junit-file', 'out.xml', '--rerun-failed', ...args)
  const because = (words) => [
    { code: 'test-failed' },
    { severity: 'notice', message: expect.stringContaining(words) },
  ]
  await rerun('--shard', '1/2')
  expect(await rerun()).toMatchObject({ ran: [...'abcd'], diagnostics: because('another shard') })
  suite.append(TEST_FILE, probe('e'))
  expect(await rerun()).toMatchObject({ ran: [...'dabce'], diagnostics: because('other test') })
  suite.write({ 'out.xml': '<testsuite/>' })
  expect(await rerun()).toMatchObject({
    ran: [...'abcde'],
    diagnostics: because('not the JUnit report'),
  })
})

test("a retry brings what its fixture's cleanup depends on", async () => {
  const suite = new Suite([
    probe('write', 'touch out', { FIXTURES_REQUIRED: 'data' }),
    probe('flaky', FLAKY, { FIXTURES_REQUIRED: 'data' }),
    probe('other', '', { FIXTURES_REQUIRED: 'data' }),
    probe('clean', 'rm out', { FIXTURES_CLEANUP: 'data', DEPENDS: 'write' }),
  ])
  const { status, ran } = await suite.test('--retries', '1')
  expect({ status, again: ran.slice(4) }).toEqual({ status: 0, again: ['write', 'flaky', 'clean'] })
})
