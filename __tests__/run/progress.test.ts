// What a person sees while tests run, and what a dry run shows.
import { Writable } from 'node:stream'
import { setTimeout as pause } from 'node:timers/promises'
import { expect, jest, test as always } from '@jest/globals'
import { LogOutput } from '../../src/report/log-output.js'
import { ProgressLog } from '../../src/report/progress.js'
import { CLI, needing } from '../support/programs.js'
import { probe, probes, REPORT, rules, Suite } from '../support/suites.js'

const test = needing('ctest')
const TESTS = [probe('good', 'printf "fine\\nno end"'), probe('bad', 'echo why; exit 3')]

test('a log has a line for each test, and the output of a failure', async () => {
  const { output } = await new Suite(TESTS).rig('test')
  expect(output).toMatch(
    /^Running 2 tests.\n1\/2 PASS +[\d.]+s {2}good\n2\/2 FAIL +[\d.]+s {2}bad: it exited with status 3\n {4}why\n/,
  )
})

test('-V shows all output, and -Q none, while -O keeps the log in any case', async () => {
  const suite = new Suite(TESTS)
  expect((await suite.rig('test', '--ctest-args=-V')).output).toMatch(
    /Start 1: good\n1: fine\n1: no end\n1\/2 PASS/,
  )
  expect((await suite.rig('test', '--ctest-args=-Q -O own.log')).output).not.toContain('PASS')
  expect(suite.read('build/own.log')).toMatch(/PASS.*good\n.*FAIL.*bad/)
})

always('a log names a test that has run for a minute, and again when its time has doubled', () => {
  jest.useFakeTimers()
  let text = ''
  const stream = new Writable({ write: (chunk, _, done) => done(void (text += chunk)) })
  const log = new ProgressLog(new LogOutput({ stream, escape: String }), 'normal', [])
  log.on({ kind: 'round', tests: 1, retry: 0 })
  log.on({ kind: 'start', test: { name: 'slow' }, held: { gpus: [] } })
  jest.advanceTimersByTime(200_000)
  log.close()
  jest.useRealTimers()
  expect(text).toBe(
    'Running 1 test.\nStill running after 1m 0s: slow\nStill running after 2m 0s: slow\n',
  )
})

needing('ctest', 'tmux')(
  'a terminal shows what each GPU is running, and none of that stays',
  async () => {
    const waits = 'until [ -e ../go ]; do sleep 0.05; done'
    const suite = new Suite(
      [probe('quick'), probe('x'.repeat(200), waits), probe('waits', waits)],
      { gpus: 3 },
    )
    const tmux = (...args) => suite.must('tmux', ['-S', 'socket', ...args])
    async function screenWith(text) {
      while (!tmux('capture-pane', '-p').includes(text)) await pause(50)
      return tmux('capture-pane', '-p')
    }
    const command = `env PATH='${suite.env.PATH}' '${process.execPath}' '${CLI}' test --gpus-per-test 1; sleep 60`
    tmux('new-session', '-d', '-x', '80', '-y', '50', command)
    try {
      expect(await screenWith('1 passed, 0 failed, 0 skipped, 2 running')).toMatch(
        /PASS.*quick\n.*0 waiting\n {2}GPU 0: idle\n {2}GPU 1: x+.\n {2}GPU 2: waits \(\ds\)\n/,
      )
      suite.write({ go: '' })
      expect(await screenWith('JUnit report')).not.toMatch(/waiting|idle/)
    } finally {
      tmux('kill-server')
    }
  },
)

needing('ctest', 'script')('in CI, a terminal is a log and gets no live line', () => {
  const suite = new Suite(probes(['a']))
  const inTerminal = (variables) =>
    suite.must('script', ['-qec', `'${process.execPath}' '${CLI}' test`, '/dev/null'], variables)
  expect(inTerminal({ TERM: 'xterm' })).toContain('0 waiting')
  expect(inTerminal({ TERM: 'xterm', CI: 'true' })).not.toContain('waiting')
})

test('dry-run shows each need, its source and its shard, and changes nothing', async () => {
  const tests = [
    probe('up', '', { FIXTURES_SETUP: 'data', RESOURCE_GROUPS: 'gpus:1' }),
    probe('pair', '', { FIXTURES_REQUIRED: 'data' }),
    probes('a'),
  ]
  const files = {
    ...rules({ name: 'pair', gpus: 2 }),
    'build/CTestCustom.cmake': 'set(CTEST_CUSTOM_PRE_TEST "probe hook")',
  }
  const suite = new Suite(tests, { gpus: 2, files })
  await suite.test()
  const report = suite.read(REPORT)
  const args = [
    '--dry-run',
    '--gpus-per-test=0.25',
    '--shard=1/2',
    '--gpu-vendor=none',
    '--junit-file',
    REPORT,
  ]
  expect(await suite.test(...args)).toMatchObject({
    status: 0,
    ran: [],
    tests: [
      { name: 'up', gpus: 1, source: 'its RESOURCE_GROUPS' },
      { name: 'pair', gpus: 2, source: 'rule 1 of test-gpus', shard: 1 },
      { name: 'a', gpus: 0.25, source: 'gpus-per-test', shard: 2 },
    ],
  })
  expect((await suite.rig('test', ...args)).output).toMatch(
    /\n {2}up +1 +its RESOURCE_GROUPS +each that needs it\n/,
  )
  expect(suite.read(REPORT)).toBe(report)
  expect((await suite.test('--dry-run', '--archive', 'any')).status).toBe(2)
})
