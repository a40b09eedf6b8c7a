// Cancellation, leftover processes and memory. Signals and memory need the bundle's own process.
import fs from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from '@jest/globals'
import { attempt } from '../../src/system/files.js'
import { CLI, needing } from '../support/programs.js'
import { probe, REPORT, Suite } from '../support/suites.js'

const test = needing('ctest', 'setsid', ['Linux', process.platform === 'linux'])

async function until(isReady) {
  while (!isReady()) await pause(20)
}

function isAlive(pid) {
  const status = attempt(() => fs.readFileSync(`/proc/${pid}/status`, 'utf8'))
  return status !== undefined && !/^State:\s+[ZX]/m.test(status)
}

const pidsIn = (suite) => suite.read('build/pids').split('\n').filter(Boolean)

test.each(['SIGINT', 'SIGTERM'])(
  '%s ends even a stubborn test, and keeps the results',
  async (signal) => {
    const tests = [
      probe('done'),
      probe('stubborn', 'trap "" INT TERM; echo $$ > pids; exec sleep 600', { DEPENDS: 'done' }),
      probe('waiting', '', { DEPENDS: 'stubborn' }),
    ]
    const suite = new Suite(tests, { gpus: 2, files: { 'build/pids': '' } })
    const run = suite.start(process.execPath, [CLI, 'test', '--gpus-per-test=1', '--retries=1'])
    await until(() => pidsIn(suite).length > 0)
    run.child.kill(signal)
    expect(await run).toMatchObject({ status: 1, output: expect.stringContaining('was cancelled') })
    await until(() => !pidsIn(suite).some(isAlive))
    expect(await suite.verdicts()).toEqual(['lost stubborn', 'lost waiting', 'passed done'])
  },
)

test("a fixture's daemon lives for its users, and ends with the run", async () => {
  const daemon = (prefix) => `${prefix} sleep 600 > /dev/null 2>&1 & echo $! >> pids`
  const suite = new Suite([
    probe('up', ['', 'setsid', 'env -i'].map(daemon).join('\n'), { FIXTURES_SETUP: 'server' }),
    probe('user', 'kill -0 $(cat pids)', { FIXTURES_REQUIRED: 'server' }),
  ])
  expect([(await suite.test()).status, pidsIn(suite).length]).toEqual([0, 3])
  await until(() => !pidsIn(suite).some(isAlive))
})

test('memory does not grow with what tests print', async () => {
  const megabytes = 'head -c 100000000 /dev/zero | tr "\\0" x'
  const tests = [
    probe('lines', `${megabytes} | fold -w 5000; echo; echo the end; exit 1`),
    probe('long lines', `${megabytes} | fold -w 1000000; exit 1`),
    probe('passes', `${megabytes} | fold -w 5000`),
  ]
  const peak = `process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`
  const suite = new Suite(tests, { files: { 'peak.cjs': peak } })
  const { output } = suite.run(process.execPath, ['--require', './peak.cjs', CLI, 'test'])
  expect(output).toMatch(/the end[^]*1 passed, 2 failed/)
  expect(Number(/^peak (\d+)/m.exec(output)[1])).toBeLessThan(200_000)
  expect(suite.read(REPORT).length).toBeLessThan(300_000)
})
