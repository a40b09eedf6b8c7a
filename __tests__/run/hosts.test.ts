// Runs that share a host.
import fs from 'node:fs'
import path from 'node:path'
import { expect } from '@jest/globals'
import fc from 'fast-check'
import { Folder } from '../support/folder.js'
import { CLI, needing, runs } from '../support/programs.js'
import {
  addTest,
  gpusOf,
  highestLoad,
  numbered,
  probe,
  probes,
  Suite,
  TEST_FILE,
} from '../support/suites.js'

const test = needing('ctest')
const ONE_EACH = ['--gpus-per-test', '1']
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

async function until(holds) {
  for (let tries = 0; !holds(); tries++) {
    if (tries > 1500) throw new Error(`This never came true: ${holds}`)
    await pause(20)
  }
}

/** Another job on the host of `suite`. It has the same GPUs, locks and log. */
function startRun(suite, tests, args = ONE_EACH, env = {}) {
  const job = Object.assign(new Folder({ [TEST_FILE]: tests }), { env: suite.env })
  return job.start(process.execPath, [CLI, 'test', ...args], env)
}

const hasStarted = (suite, name) => suite.read('log').includes(`start|${name}|`)
const waitsFor = (suite, file) => `until [ -e ${suite.at(file)} ]; do sleep 0.02; done`
const isWaiting = (suite) =>
  fs.readdirSync(suite.env.CMAKE_RIG_LOCKS).some((name) => name.includes('waits'))

test('no GPU is ever overbooked and every run ends, also when some are killed', async () => {
  const job = fc.record({
    need: fc.constantFrom('0.5', '1', '2', 'all'),
    tests: fc.integer({ min: 2, max: 6 }),
    killedAt: fc.option(fc.nat(1), { freq: 2 }),
  })
  const property = fc.asyncProperty(fc.array(job, { minLength: 3, maxLength: 5 }), async (jobs) => {
    const suite = new Suite('', { gpus: 3 })
    const ends = jobs.map(async ({ need, tests, killedAt }, index) => {
      const names = numbered(`${need}_${index}_`, tests)
      const run = startRun(suite, probes(names, 'sleep 0.05'), ['--gpus-per-test', need])
      if (killedAt === null) return expect(await run).toMatchObject({ status: 0 })
      await until(() => hasStarted(suite, names[killedAt]))
      run.child.kill('SIGKILL')
      // A test that is killed cannot log its end.
      fs.appendFileSync(suite.at('log'), `killed|_${index}_\n`)
      return run
    })
    await Promise.all(ends)
    const killed = []
    const lines = suite
      .read('log')
      .split('\n')
      .flatMap((line) => {
        const [event, name] = line.split('|')
        if (event !== 'killed') return killed.some((each) => name?.includes(each)) ? [] : line
        killed.push(name)
        return suite
          .read('log')
          .match(new RegExp(`(?<=^start\\|)[^|]*${name}\\d+`, 'gm'))
          .map((each) => `end|${each}`)
      })
    const starts = suite.write({ log: lines.join('\n') }).takeStarts()
    expect(
      highestLoad(starts, 3, (name) => (name.startsWith('0.5') ? 0.5 : 1)),
    ).toBeLessThanOrEqual(1)
  })
  await fc.assert(property, { ...runs(4), endOnFailure: true })
})

test('a run that needs every GPU gets its turn while another still has tests', async () => {
  const suite = new Suite('', { gpus: 2 })
  const busy = startRun(suite, probes(numbered('t', 2000), 'sleep 0.05'))
  await until(() => hasStarted(suite, 't3'))
  const { status, output } = await startRun(suite, probe('wide'), [])
  busy.child.kill()
  await busy
  expect(status).toBe(0)
  expect(hasStarted(suite, 't1999')).toBe(false)
  expect(output).toContain('Waiting for GPUs')
})

test("waiting does not count against a timeout, and a build's own spec takes every GPU", async () => {
  const suite = new Suite('', { gpus: 2 })
  const spec = { version: { major: 1, minor: 0 }, local: [{ gpus: [{ id: '0' }, { id: '1' }] }] }
  const first = startRun(suite, probe('first', waitsFor(suite, 'go')))
  await until(() => hasStarted(suite, 'first'))
  const args = [
    '--ctest-args',
    `--resource-spec-file ${suite.write({ 'spec.json': JSON.stringify(spec) }).at('spec.json')}`,
  ]
  const second = startRun(
    suite,
    probe('second', '', { TIMEOUT: 1, RESOURCE_GROUPS: 'gpus:1' }),
    args,
  )
  await until(() => isWaiting(suite))
  await pause(1200)
  suite.write({ go: '' })
  expect((await first).status).toBe(0)
  expect((await second).status).toBe(0)
  expect(suite.takeStarts()[1].beside).toEqual([])
  expect(fs.readdirSync(suite.env.CMAKE_RIG_LOCKS)).toEqual([])
})

test('a GPU is known by its UUID, whichever mask a run has', async () => {
  const suite = new Suite('', { gpus: 2 })
  const first = startRun(suite, probe('first', 'meet 2'), ONE_EACH, {
    CUDA_VISIBLE_DEVICES: 'GPU-0',
  })
  await until(() => hasStarted(suite, 'first'))
  await Promise.all([first, startRun(suite, probe('second'))])
  expect(suite.takeStarts().map((each) => gpusOf(each, 2))).toEqual([['0'], ['1']])
})

test('a run inside a test waits neither for its parent nor for those who wait for the parent', async () => {
  const suite = new Suite('', { gpus: 1, files: { [`inner/${TEST_FILE}`]: probe('inner') } })
  const inner = `${waitsFor(suite, 'go')}; cd ${suite.at('inner')} && PATH=${suite.env.PATH} ${process.execPath} ${CLI} test`
  const outer = startRun(suite, probe('outer', inner))
  await until(() => hasStarted(suite, 'outer'))
  const third = startRun(suite, probe('third'))
  await until(() => isWaiting(suite))
  suite.write({ go: '' })
  expect((await outer).status).toBe(0)
  expect((await third).status).toBe(0)
  expect(suite.takeStarts().map(({ name }) => name)).toEqual(['outer', 'inner', 'third'])
})

test('tests of two runs get different ports, also if each runs alone and both jobs have one port', async () => {
  const suite = new Suite('')
  await Promise.all(
    ['a', 'b'].map((name) =>
      startRun(suite, probe(name, 'meet 2'), ['--rendezvous'], { MASTER_PORT: '29500' }),
    ),
  )
  expect(
    suite
      .takeStarts()
      .map(({ port }) => port)
      .sort(),
  ).toEqual(['29500', '29501'])
})

needing('ctest', 'setpriv', ['root', process.getuid?.() === 0])(
  'a run of another user waits, and goes on when the holder is killed and its files cannot be removed',
  async () => {
    const suite = new Suite('', { gpus: 1 })
    const holder = startRun(suite, probe('holder', 'sleep 60'))
    await until(() => hasStarted(suite, 'holder'))
    const job = new Folder({
      [TEST_FILE]: addTest('other', ['/bin/true']),
      'bin/nvidia-smi': suite.read('bin/nvidia-smi'),
    })
    // The other user may not be allowed to read our checkout, or our Node.
    job.must('cp', ['-r', path.dirname(CLI), process.execPath, '.'])
    job.must('chmod', ['-R', 'a+rwX', '.'])
    const env = {
      PATH: `${job.at('bin')}:/usr/bin:/bin`,
      HOME: job.path,
      CMAKE_RIG_LOCKS: suite.env.CMAKE_RIG_LOCKS,
    }
    const other = job.start(
      'setpriv',
      ['--reuid=65534', '--regid=65534', '--clear-groups', './node', 'cli/index.js', 'test'],
      env,
    )
    await until(() => isWaiting(suite))
    holder.child.kill('SIGKILL')
    expect(await other).toMatchObject({ status: 0 })
  },
)

test('a lock folder may have a long path, and files of strangers', async () => {
  const suite = new Suite(probe('a'), { gpus: 1 })
  const name = 'long'.repeat(40)
  suite.write({ [`${name}/stranger`]: '' }).env.CMAKE_RIG_LOCKS = suite.at(name)
  expect(await suite.test()).toMatchObject({ status: 0, ran: ['a'] })
  expect(fs.readdirSync(suite.at(name))).toEqual(['stranger'])
})

test.each(['log', 'log/locks', '/proc/self'])(
  'a lock folder such as %s is an error before any test starts',
  async (name) => {
    const suite = new Suite(probe('a'), { gpus: 1 })
    suite.env.CMAKE_RIG_LOCKS = name
    expect(await suite.test()).toMatchObject({
      ran: [],
      errors: [{ message: expect.stringContaining('CMAKE_RIG_LOCKS') }],
    })
  },
)
