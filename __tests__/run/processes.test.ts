// Cancellation, leftover processes and memory. Signals and memory need the bundle's own process.
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { expect } from '@jest/globals'
import { attempt } from '../../src/system/files.js'
import { CLI, needing, succeeds } from '../support/programs.js'
import { addTest, probe, REPORT, Suite } from '../support/suites.js'

const test = needing('ctest', 'setsid', 'prlimit', ['Linux', process.platform === 'linux'])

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
    probe('up', ['', 'setsid', 'env -i', 'setsid env -i'].map(daemon).join('\n'), {
      FIXTURES_SETUP: 'server',
    }),
    probe('user', 'kill -0 $(cat pids)', { FIXTURES_REQUIRED: 'server' }),
  ])
  expect((await suite.test()).status).toBe(0)
  expect(pidsIn(suite)).toHaveLength(4)
  await until(() => !pidsIn(suite).some(isAlive))
})

const peak = `process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`

test('memory does not grow with what tests print', async () => {
  const megabytes = 'head -c 100000000 /dev/zero | tr "\\0" x'
  const tests = [
    probe('lines', `${megabytes} | fold -w 5000; echo; echo the end; exit 1`),
    probe('long lines', `${megabytes} | fold -w 1000000; exit 1`),
    probe('passes', `echo begin; ${megabytes}; echo end`, {
      PASS_REGULAR_EXPRESSION: 'begin.*end',
    }),
  ]
  const suite = new Suite(tests, { files: { 'peak.cjs': peak } })
  const { output } = suite.run(process.execPath, ['--require', './peak.cjs', CLI, 'test'])
  expect(output).toMatch(/the end[^]*1 passed, 2 failed/)
  expect(Number(/^peak (\d+)/m.exec(output)[1])).toBeLessThan(200_000)
  expect(suite.read(REPORT).length).toBeLessThan(300_000)
})

test('nothing outlives a run that is killed outright', async () => {
  const code = 'setsid env -i sleep 600 & echo $! > pids; echo $$ >> pids; exec sleep 600'
  const suite = new Suite(probe('long', code), { files: { 'build/pids': '' } })
  const run = suite.start(process.execPath, [CLI, 'test'], { TMPDIR: suite.path })
  await until(() => pidsIn(suite).length === 2)
  run.child.kill('SIGKILL')
  expect((await run).signal).toBe('SIGKILL')
  await until(() => !pidsIn(suite).some(isAlive))
})

test('a timeout ends all that the test has started, before the next test starts', async () => {
  const suite = new Suite([
    probe('hangs', 'setsid sleep 600 & echo $! > pids; wait', { TIMEOUT: 0.5 }),
    probe('next', 'sleep 0.2; ! grep -s State:.[RS] /proc/$(cat pids)/status'),
  ])
  await suite.test()
  expect(await suite.verdicts()).toEqual(['failed hangs', 'passed next'])
})

test('memory does not grow while the reader of -V is slow', () => {
  const tests = probe('loud', 'head -c 200000000 /dev/zero | tr "\\0" x | fold -w 1000')
  const suite = new Suite(tests, { files: { 'peak.cjs': peak } })
  const script = '"$0" --require ./peak.cjs "$1" test --ctest-args=-V | { sleep 3; tail -n 8; }'
  const { output } = suite.run('sh', ['-c', script, process.execPath, CLI])
  expect(output).toContain('1 passed')
  expect(Number(/^peak (\d+)/m.exec(output)[1])).toBeLessThan(200_000)
})

test('if its own output cannot be written, a run says so, fails, and still writes its report', async () => {
  const suite = new Suite(probe('a'))
  const { status, stderr } = suite.run('sh', [
    '-c',
    '"$0" "$1" test > /dev/full',
    process.execPath,
    CLI,
  ])
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^error: .*ENOSPC.*\n$/),
  })
  expect(await suite.verdicts()).toEqual(['passed a'])
})

needing('ctest', [
  'a mount namespace',
  succeeds('unshare', '--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'none', '/mnt'),
])('a full disk stops the run, and is named', async () => {
  const suite = new Suite([probe('loud', 'exec yes'), probe('next')], {
    files: { 'build/Testing/empty': '' },
  })
  const script = 'mount -t tmpfs -o size=1m none build/Testing && "$0" "$1" test'
  const { status, output } = suite.run('unshare', [
    '--map-root-user',
    '--mount',
    'sh',
    '-c',
    script,
    process.execPath,
    CLI,
  ])
  expect({ status, output }).toEqual({
    status: 1,
    output: expect.stringMatching(/cannot be kept: ENOSPC/),
  })
  expect(await suite.verdicts()).toEqual(['lost loud', 'lost next'])
})

test('a test inherits standard input, and variables that are not UTF-8', () => {
  const code = 'read -r line && test "$line" = typed && test "$RAW" = "$(printf "a\\377%%")"'
  const suite = new Suite(addTest('a', ['sh', '-c', code]))
  const script = 'echo typed | RAW=$(printf "a\\377%%") "$0" "$1" test'
  expect(suite.run('sh', ['-c', script, process.execPath, CLI]).output).toContain('1 passed')
})

needing('ctest', 'git', 'setpriv', ['root', process.getuid() === 0])(
  "another user can test in a build and a checkout of root's",
  async () => {
    const suite = new Suite(addTest('a', ['echo', 'output']), { files: { '.gitignore': 'build' } })
    const commit = suite.commit()
    suite.must('sh', ['-c', 'cp -R "$0" cli && chmod 755 . && chmod 777 build', path.dirname(CLI)])
    await suite.test('--junit-file', 'build/first.xml')
    const asNobody = [
      '--reuid=65534',
      '--regid=65534',
      '--clear-groups',
      process.execPath,
      'cli/index.js',
    ]
    const { output } = suite.run('setpriv', [...asNobody, 'test', '--gpu-vendor=none'], {
      HOME: '/',
    })
    expect(output).toContain('1 passed')
    expect(suite.read(REPORT)).toContain(commit)
  },
)

test('a run goes on when the reader of its output has gone', async () => {
  const suite = new Suite([probe('loud', 'seq 300000'), probe('next', 'seq 300000')])
  suite.run('sh', ['-c', '"$0" "$1" test --ctest-args=-V | head -n 1', process.execPath, CLI])
  expect(await suite.verdicts()).toEqual(['passed loud', 'passed next'])
})
