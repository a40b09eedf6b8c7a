// A result counts only for what was tested, and an old report never passes for a new run.
import { expect } from '@jest/globals'
import { runAction } from '../support/action.js'
import { needing } from '../support/programs.js'
import { addTest, probe, probes, REPORT, Suite } from '../support/suites.js'

const test = needing('ctest', 'git')

function checkout(tests) {
  const suite = new Suite(tests, {
    files: { '.gitignore': 'build\nlog\nignored\n', source: 'one' },
  })
  suite.commit()
  return suite
}

const messagesOf = async (suite, ...args) =>
  (await suite.report('report', ...args)).errors.map(({ message }) => message).join('\n')

test.each([
  ['another commit', (suite) => suite.commit()],
  ['other uncommitted changes', (suite) => suite.write({ source: 'three' })],
  ['other untracked files', (suite) => suite.write({ untracked: 'two' })],
  [
    'another configuration',
    (suite) => suite.write({ 'build/CMakeCache.txt': 'CMAKE_BUILD_TYPE:STRING=Debug' }),
  ],
  ['other build options', (suite) => suite.write({ 'build/CMakeCache.txt': 'FAST_MATH:BOOL=ON' })],
])('rerun-failed keeps no pass from %s, and starts with what failed', async (words, change) => {
  const suite = checkout([probe('a'), probe('b', 'exit 1')]).write({
    source: 'two',
    untracked: 'one',
  })
  await suite.test()
  suite.write({ ignored: '' })
  expect((await suite.test('--rerun-failed')).ran).toEqual(['b'])
  change(suite)
  const { ran, diagnostics } = await suite.test('--rerun-failed')
  expect(ran).toEqual(['b', 'a'])
  expect(diagnostics.at(-1).message).toContain(words)
})

test('without a commit, the programs and the scripts stand in for the sources', async () => {
  const tests = [addTest('a', ['sh', '../a.sh']), probe('b', 'test -e ../mended')]
  const suite = new Suite(tests, { files: { 'a.sh': 'exit 0' } })
  await suite.test()
  await suite.write({ 'a.sh': 'exit 1', mended: '' }).test('--rerun-failed')
  expect(await suite.verdicts()).toEqual(['failed a', 'passed b'])
})

test("other shards' reports are no sources, but other XML files beside them are", async () => {
  const suite = checkout([probe('a'), probe('b', 'exit 1')]).write({ 'data.xml': 'one' })
  const rerun = async () => (await suite.test('--junit-file', 'out.xml', '--rerun-failed')).ran
  await rerun()
  await suite.test('--junit-file', 'other.xml')
  expect(await rerun()).toEqual(['b'])
  suite.write({ 'data.xml': 'two' })
  expect(await rerun()).toEqual(['b', 'a'])
})

test('report says what it covers, and refuses the reports of another commit', async () => {
  const suite = checkout(probes('ab'))
  const commit = suite.git('rev-parse', '--short=12', 'HEAD')
  await suite.write({ source: 'two' }).test('--ctest-args=-R a -C Release')
  expect(await suite.rig('report')).toMatchObject({
    status: 0,
    output: expect.stringContaining(
      `Tested: commit ${commit} with uncommitted changes, configuration Release, the tests that -R a selects.`,
    ),
  })
  suite.commit()
  expect(await messagesOf(suite)).toMatch(new RegExp(`^This checkout is at .* is of ${commit}`))
})

test.each([
  ['commits', (suite) => suite.commit(), []],
  ['states of the sources', (suite) => suite.write({ source: 'two' }), []],
  ['configurations', () => undefined, ['--ctest-args=-C Debug']],
])('report refuses shards of different %s', async (words, change, args) => {
  const suite = checkout(probes('ab'))
  await suite.test('--shard', '1/2')
  change(suite)
  await suite.test('--shard', '2/2', ...args)
  expect(await messagesOf(suite)).toContain(`2 different ${words}`)
})

test('a run says so if git cannot tell the commit', async () => {
  const suite = checkout(probe('a')).withProgram('git', 'echo "fatal: broken" >&2; exit 128')
  expect((await suite.test()).diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('fatal: broken') },
  ])
})

test.each([
  [['--min-gpus', '1']],
  [['--ctest-args=-N']],
  [['--ctest-args=-R none']],
  [['--ctest-args=-R none', '--rerun-failed']],
  [['--no-such-flag']],
  [['--retries', 'many']],
  [['--config-file', 'absent']],
  [['--archive', 'absent']],
])('after a run that is refused for %j, the old report does not pass', async (mistake) => {
  const suite = new Suite(probes('ab'))
  const run = (...args) => suite.test(...args, '--junit-file', 'out.xml')
  await run()
  expect((await run(...mistake)).status).not.toBe(0)
  expect((await suite.report('report', 'out.xml')).status).toBe(1)
})

test('the same holds for the action, and for a report that ctest-args names', async () => {
  const suite = new Suite(probes('ab'))
  await suite.test()
  await runAction(suite, { tasks: 'test', retries: 'many' })
  expect(suite.has(REPORT)).toBe(false)
  await suite.test('--ctest-args=--output-junit out.xml')
  await suite.test('--ctest-args=--no-such-flag --output-junit out.xml')
  expect(suite.has('build/out.xml')).toBe(false)
})

test('a refused run keeps the results that timings and rerun-failed need', async () => {
  const suite = new Suite([probe('a'), probe('b', 'test -e ../mended')])
  await suite.test()
  await suite.test('--timings', REPORT, '--ctest-args=-N')
  expect(await messagesOf(suite)).toContain('This report is out of date')
  suite.write({ mended: '' })
  expect(await suite.test('--rerun-failed')).toMatchObject({ status: 0, ran: ['b'] })
  expect(await messagesOf(suite)).toBe('')
})

test('a refused run does not touch a file that is no report of ours', async () => {
  const suite = new Suite(probe('a'), { files: { 'notes.txt': 'mine' } })
  await suite.test('--junit-file', 'notes.txt', '--ctest-args=-N')
  expect(suite.read('notes.txt')).toBe('mine')
})
