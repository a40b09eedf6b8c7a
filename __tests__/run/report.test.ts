// The report command and task, and the summary of a run.
import { expect } from '@jest/globals'
import { runAction } from '../support/action.js'
import { needing } from '../support/programs.js'
import { probe, probes, REPORT, Suite } from '../support/suites.js'

const test = needing('ctest')
const reportOf = (index) => `build/junit/shard-${index}-of-3.xml`

async function afterThreeShards(tests = probes('abcdef')) {
  const suite = new Suite(tests)
  for (const shard of ['1/3', '2/3', '3/3']) await suite.test('--shard', shard)
  return suite
}

async function errorsOf(suite, ...args) {
  const { status, errors } = await suite.report('report', ...args)
  expect(status).toBe(errors.length > 0 ? 1 : 0)
  return errors.map(({ code, message }) => `${code}: ${message}`).join('\n')
}

test('a whole run passes, and its merged file is a report too', async () => {
  const suite = await afterThreeShards()
  const merge = () => suite.rig('report', '--junit-file', 'build/junit/all.xml')
  await merge()
  expect(await merge()).toMatchObject({ status: 0, output: expect.stringContaining('6 passed') })
  expect(await suite.verdicts('build/junit/all.xml')).toEqual(
    [...'abcdef'].map((n) => `passed ${n}`),
  )
  expect(await errorsOf(suite, 'build/junit/all.xml')).toBe('')
})

test('a missing shard fails the run, and the merged file remembers that', async () => {
  const suite = (await afterThreeShards()).remove(reportOf(2))
  expect(await errorsOf(suite, '--junit-file', 'all.xml')).toMatch(/^tests-lost.*shard 2\./)
  expect(await errorsOf(suite, 'all.xml')).toContain('shard 2.')
})

test('a path that has no report fails the run', async () => {
  const suite = await afterThreeShards()
  expect(await errorsOf(suite, 'nowhere')).toMatch(/^tests-lost.*nowhere/)
  expect(await errorsOf(suite, 'build/junit', 'nowhere')).toMatch(/^tests-lost.*nowhere/)
})

test('a shard of another split fails the run', async () => {
  const suite = await afterThreeShards()
  await suite.test('--shard', '3/3', '--ctest-args', '-E a')
  expect(await errorsOf(suite)).toMatch(
    /^tests-lost.*2 different splits.*shard-1-of-3.xml knows the test "a", and .*shard-3-of-3.xml does not/,
  )
})

test('a file that is foreign, cut short or edited is named', async () => {
  const suite = await afterThreeShards()
  const whole = suite.read(reportOf(1))
  for (const [text, cause] of [
    ['<testsuite><testcase name="a"/></testsuite>', 'not the JUnit report of one shard'],
    ['', 'not the JUnit report of one shard'],
    [whole.slice(0, -20), 'cut short'],
    [whole.replace(/<testcase[^]*?<\/testcase>/, ''), '1 of its 2 results'],
  ]) {
    const errors = await errorsOf(suite.write({ [reportOf(1)]: text }))
    expect(errors).toMatch(new RegExp(`bad-report: .*shard-1-of-3.xml.*${cause}`))
  }
})

test('a fixture that fails in one shard counts once, as failed', async () => {
  const suite = await afterThreeShards([
    probe('down', 'first_time', { FIXTURES_CLEANUP: 'data' }),
    probes('ab', '', { FIXTURES_REQUIRED: 'data' }),
  ])
  expect(await errorsOf(suite, '--junit-file', 'all.xml')).toMatch(
    /^test-failed: down .*\nTo repeat it.*$/,
  )
  expect(await suite.verdicts('all.xml')).toEqual(['failed down', 'passed a', 'passed b'])
})

test('shards that were balanced in different ways name a test that has moved', async () => {
  const suite = await afterThreeShards()
  suite.write({
    'old.xml':
      '<testsuite><testcase name="f" time="9"/><testcase name="a" time="1"/><testcase name="b" time="1"/></testsuite>',
  })
  await suite.test('--shard', '3/3', '--timings', 'old.xml')
  expect(await errorsOf(suite)).toMatch(/has the test "a" in shard 1, and .* has it in shard 2/)
})

test('a test that was skipped on a small runner fails the run if another runner was large enough', async () => {
  const suite = new Suite([probe('big', '', { RESOURCE_GROUPS: '2,gpus:1' }), probes('abc')], {
    gpus: 2,
  })
  const run = (shard) => suite.test('--gpus-per-test', '1', '--shard', shard)
  await run('2/2')
  suite.env.CUDA_VISIBLE_DEVICES = '0'
  await run('1/2')
  expect(await errorsOf(suite)).toMatch(/^tests-lost.*another shard's runner had enough: big/)
  await run('2/2')
  expect(await suite.report('report')).toMatchObject({
    status: 0,
    diagnostics: [{ code: 'test-skipped', message: expect.stringMatching(/^Shard 1: .*big/) }],
  })
})

test('a merged file that lies among the reports neither disturbs a merge nor stands in for one', async () => {
  const suite = await afterThreeShards()
  await suite.rig('report', '--junit-file', 'build/junit/all.xml')
  expect(await errorsOf(suite)).toBe('')
  for (const index of [1, 2, 3]) suite.remove(reportOf(index))
  expect(await errorsOf(suite)).toMatch(/^tests-lost/)
  expect(await errorsOf(suite, '--junit-file', 'build/junit/all.xml')).toMatch(/^tests-lost/)
  expect(suite.has('build/junit/all.xml')).toBe(false)
})

test('an error of the run is a test case, and a failure has the end of its output', async () => {
  const suite = new Suite(probe('bad', 'echo the cause; exit 1'), {
    files: { 'build/CTestCustom.cmake': 'set(CTEST_CUSTOM_POST_TEST false)' },
  })
  await suite.test()
  const report = suite.read(REPORT)
  expect(report).toContain('<failure message="it exited with status 1">the cause</failure>')
  expect(report).toMatch(/<testcase name="cmake-rig error 1".*\n *<error message="After the tests/)
  expect(report).toMatch(/<testsuite .*tests="2" failures="1" errors="1"/)
})

test('the action draws the GPUs of a shard, and its report task merges the shards', async () => {
  const tests = [probes('ab', 'sleep 0.1'), probe('bad', 'echo "##[add-mask]<&>"; exit 3')]
  const suite = new Suite(tests, { gpus: 2 })
  const tested = await runAction(suite, { tasks: 'test', 'gpus-per-test': 1 })
  expect(tested.summary).toMatch(/```mermaid[^]*gantt[^]*GPU 0[^]*GPU 1/)
  expect(tested.commands.filter(({ name }) => name === 'add-mask')).toEqual([])

  const inputs = { reports: tested.outputs['junit-file'], 'junit-file': 'all.xml' }
  const merged = await runAction(suite, { tasks: 'report', ...inputs })
  expect(merged).toMatchObject({
    status: 1,
    errors: [{ message: expect.stringMatching(/^bad failed[^]*##\[add-mask\]<&>$/) }],
    outputs: { 'junit-file': suite.at('all.xml') },
    summary: expect.stringMatching(/2 passed, 1 failed[^]*Failed tests[^]*Slowest tests/),
  })
})
