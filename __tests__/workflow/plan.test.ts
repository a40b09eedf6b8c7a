// The runners, their jobs, and what the result job makes of their reports.
import { describe, expect, test } from '@jest/globals'
import { load } from 'js-yaml'
import { writeJunit } from '../../src/run/results/junit-writer.js'
import { withoutRun } from '../../src/run/results/results.js'
import { idOf, inputsAsText, projectFor, readCall } from '../../src/workflow/call.js'
import { jobsOf, matrixEntryOf, matrixIdOf } from '../../src/workflow/jobs.js'
import { matcherOf } from '../../src/workflow/path-globs.js'
import { checkSettings } from '../../src/workflow/plan.js'
import { judge } from '../../src/workflow/verdict.js'
import { RIG } from '../support/act.js'
import { Folder } from '../support/folder.js'

const callWith = (runners, inputs = {}) => readCall({ runners: JSON.stringify(runners), ...inputs })
const jobsFor = (...args) => callWith(...args).runners.flatMap(jobsOf)

describe('inputs', () => {
  test('are all valid as GitHub fills them in when the caller gives none', async () => {
    const unset = { string: '', number: 0, boolean: false }
    const declared = Object.entries(load(RIG).on.workflow_call.inputs)
    const given = declared.map(([name, each]) => [name, each.default ?? unset[each.type]])
    const inputs = inputsAsText(JSON.stringify(Object.fromEntries(given)))
    expect(readCall(inputs).findings).toBeUndefined()
    expect((await projectFor(inputs)).findings).toBeUndefined()
  })

  test("of the caller's manual run change nothing", () => {
    const [plain, manual] = [{ shards: 2 }, { shard: 'x', reason: 'curious', shards: 2 }].map(
      (each) => inputsAsText(JSON.stringify(each)),
    )
    expect(manual).toEqual(plain)
    expect(idOf(manual)).not.toBe(idOf(inputsAsText('{"shards": 3}')))
  })
})

describe('runners', () => {
  test.each([
    [{ 'gpus-per-test': '25%' }, /item 1 \(gpu\), line 1, column 36: gpus-per-test.*"0.25"/],
    [{ 'gpu-archs': ['90', 'hopper'] }, /gpu-archs: "hopper" is not an architecture/],
    [{ shards: 0 }, /shards: "0"/],
    [{ 'min-gpus': '' }, /min-gpus/],
    [{ optional: 'maybe' }, /optional/],
    [{ env: { NODE_OPTIONS: 'x' } }, /env: "NODE_OPTIONS"/],
    [{ env: ['A=1'] }, /env must be a map/],
    [{ 'cmake-args': ['-DA=1'] }, /must be a single value/],
    [{ container: { image: 'a', option: 'b' } }, /Did you mean "options"/],
    [{ 'build-on': [] }, /build-on: it is empty/],
    [{ 'build-on': 'cpu' }, /needs gpu-archs/],
    [{ 'runs-on': null, name: 'x' }, /needs runs-on, or build-on/],
    [{ preset: 'gpu' }, /preset needs build/],
    [{ autofix: true }, /Unknown key/],
    [{ 'paths-ignore': ['docs/'] }, /Did you mean "docs\/\*\*"/],
    [{ 'paths-ignore': '/docs/**' }, /not a path from the root/],
    [{ 'paths-ignore': 'src/[ab/**' }, /bracket/],
    [{ 'paths-ignore': '- docs/**' }, /needs no dash/],
  ])('%j is refused', (settings, cause) => {
    expect(callWith([{ 'runs-on': 'gpu', ...settings }]).findings).toMatchObject([
      { message: expect.stringMatching(cause) },
    ])
  })

  test.each([
    [{ variables: 'no edit' }, /variables, line 1/],
    [{ options: 'flydsl.compile.opt_levl=3' }, /opt_level/],
    [{ 'ctest-args': '--no-such-flag' }, /--no-such-flag/],
    [{ 'gpu-archs': '90', 'gpu-vendor': 'amd' }, /gpu-vendor is amd/],
    [{ 'working-directory': 'absent' }, /no folder "absent"/],
  ])('%j is refused before its job starts', async (settings, cause) => {
    const [runner] = callWith([{ 'runs-on': 'gpu', ...settings }]).runners
    const [{ message }] = await checkSettings(runner)
    expect(message).toMatch(/^For the runner gpu: /)
    expect(message).toMatch(cause)
  })

  test('mean the same in JSON with tabs as in YAML', () => {
    const runners = [
      { 'runs-on': { group: 'gpus', labels: ['a'] }, setup: 'one\ntwo\n', retries: 2 },
      ['self-hosted', 'b'],
      { group: 'more' },
    ]
    const yaml = `- runs-on: { group: gpus, labels: [a] }
  setup: |
    one
    two
  retries: 2
- [self-hosted, b]
- group: more`
    const read = (text) =>
      readCall({ runners: text }).runners.map(({ inputs, ...rest }) => ({
        ...rest,
        retries: inputs.retries,
      }))
    expect(read(JSON.stringify(runners, undefined, '\t'))).toEqual(read(yaml))
    expect(read(yaml).map(({ name }) => name)).toEqual(['gpus, a', 'self-hosted, b', 'more'])
  })

  test("set any input for themselves, and add to the call's paths-ignore", () => {
    const own = {
      'runs-on': 'a',
      sanitizer: '',
      lfs: true,
      'timeout-minutes': 9,
      'paths-ignore': ['x/**'],
    }
    const [first, second] = callWith([own, 'b'], {
      sanitizer: 'memcheck',
      'paths-ignore': 'docs/**',
    }).runners
    expect(first).toMatchObject({
      inputs: { sanitizer: '' },
      values: { 'paths-ignore': ['docs/**', 'x/**'] },
    })
    expect(second).toMatchObject({
      inputs: { sanitizer: 'memcheck' },
      values: { 'paths-ignore': ['docs/**'] },
    })
    expect(jobsOf(first)).toMatchObject([{ lfs: true, 'timeout-minutes': 9 }])
  })

  test("a build job has the runner's image without what belongs to the GPU machine", () => {
    const options = `--gpus '"device=0,1"' --cpus 64 --shm-size 1g --device=/dev/kfd --cpuset-cpus=0-63 --env-file /etc/gpu.env`
    const runner = { 'runs-on': 'gpu', 'build-on': 'cpu', container: { image: 'cuda', options } }
    expect(jobsFor([runner], { 'gpu-archs': '90', shards: '2' })).toMatchObject([
      { 'runs-on': 'cpu', compiles: true, container: { image: 'cuda', options: '--shm-size 1g' } },
      { shard: 1, compiles: false, container: { options } },
      { shard: 2, compiles: false },
    ])
  })

  test('a container that names only a user logs in, and keeps its volumes and variables', () => {
    const container = {
      image: 'a',
      credentials: { username: 'me' },
      volumes: ['/data:/data'],
      env: { A: 'b c' },
    }
    const jobs = jobsFor([
      { 'runs-on': 'gpu', container },
      { 'runs-on': 'gpu', container: 'a' },
    ])
    expect(jobs.map(matrixIdOf)).toEqual(['test-with-login', 'test'])
    expect(matrixEntryOf(jobs[0]).container.options).toBe(
      '--env "A=b c" --volume "/data:/data" --label cmake-rig',
    )
  })
})

test.each([
  [['**.md'], 'a/b/c.md', true],
  [['**.md'], 'README.md', true],
  [['*.md'], 'a/c.md', false],
  [['docs/**'], 'docs/.hidden/a', true],
  [['./docs/**'], 'docs/a', true],
  [['docs/**'], 'src/docs/a', false],
  [['docs/**', '!docs/examples/**'], 'docs/examples/a.cu', false],
  [['!docs/**'], 'src/a.cu', false],
])('paths-ignore %j and %s: %s', async (globs, file, isIgnored) => {
  expect((await matcherOf(globs))(file)).toBe(isIgnored)
})

describe('the result', () => {
  const PLAN = { id: 'x', attempt: 1, hasArtifacts: true, spared: [] }
  const provenance = {
    commit: '',
    changes: '',
    files: '',
    configuration: '',
    options: '',
    filters: '',
  }

  /** What a job uploads. `outcomes` are by test. */
  function uploaded(runner, attempt, status, outcomes) {
    const folder = new Folder()
    writeJunit(folder.at('report.xml'), {
      provenance,
      split: 's',
      packedSplit: '',
      shard: { index: 1, count: 1 },
      gpus: 2,
      mostGpus: 2,
      seconds: 30,
      errors: [],
      warnings: [],
      results: Object.entries(outcomes).map(([name, outcome]) =>
        withoutRun({ name, id: name }, outcome, 'needs 4 GPUs'),
      ),
    })
    const name = `runner-${runner}-shard-1.attempt-${attempt}`
    return { [`${name}.xml`]: folder.read('report.xml'), [`${name}.status`]: status }
  }

  const passing = (runner, attempt = 1) => uploaded(runner, attempt, 'success', { a: 'passed' })
  const failing = (runner, attempt = 1) => uploaded(runner, attempt, 'failure', { a: 'failed' })

  async function judged(runners, results, uploads, plan = PLAN) {
    const folder = new Folder(Object.assign({}, ...uploads))
    const call = callWith(runners, { 'gpu-archs': '90' })
    const { report } = await judge(call, plan, { check: 'success', ...results }, folder.path)
    const errors = report.diagnostics.filter(({ severity }) => severity === 'error')
    return { ...report, errors: errors.map(({ message }) => message) }
  }

  test('names the tests that ran on no runner, and the GPU time', async () => {
    const { errors, notes, listings } = await judged(['x', 'y'], { test: 'success' }, [
      uploaded(1, 1, 'success', { a: 'passed', b: 'skipped', c: 'skipped' }),
      uploaded(2, 1, 'success', { a: 'passed', b: 'passed', c: 'skipped' }),
    ])
    expect(errors).toEqual([])
    expect(notes).toEqual([expect.stringContaining('2m 0s')])
    expect(listings.at(-1).rows).toEqual([['c', 'needs 4 GPUs']])
  })

  test.each(['failure', 'cancelled', 'skipped'])(
    'is red after a test job that ended with %s, whatever the reports say',
    async (test) => {
      expect((await judged(['x'], { test }, [passing(1)])).errors).toEqual([
        expect.stringContaining(test),
      ])
    },
  )

  test('is red for a required job that failed after its tests, also if an optional runner failed', async () => {
    const runners = ['x', { 'runs-on': 'y', optional: true }]
    const late = uploaded(1, 1, 'failure', { a: 'passed' })
    expect((await judged(runners, { test: 'failure' }, [late, failing(2)])).errors).toEqual([
      'x: These jobs did not succeed: shard 1 (failure).',
    ])
    expect((await judged(runners, { test: 'failure' }, [passing(1), failing(2)])).errors).toEqual(
      [],
    )
  })

  test("goes by each job's newest attempt", async () => {
    const errorsOf = async (uploads, plan) =>
      (await judged(['x'], { test: 'success' }, uploads, plan)).errors
    expect(await errorsOf([failing(1, 9), passing(1, 10)])).toEqual([])
    expect(await errorsOf([passing(1, 9), failing(1, 10)])).not.toEqual([])
    // All jobs were run again, so the first attempt proves nothing.
    expect(await errorsOf([passing(1, 1)], { ...PLAN, attempt: 2 })).not.toEqual([])
  })

  test('needs word from a runner that only compiles', async () => {
    const runners = [{ 'build-on': 'cpu' }]
    const word = { 'runner-1-build.attempt-1.status': 'success' }
    expect((await judged(runners, { build: 'success' }, [word])).errors).toEqual([])
    expect((await judged(runners, { build: 'skipped' }, [])).errors).toEqual([
      expect.stringContaining('the build (no status)'),
    ])
  })

  test('names the cause if GitHub has dropped the plan', async () => {
    const { diagnostics } = await judged(['x'], { test: 'skipped' }, [], null)
    expect(diagnostics).toMatchObject([
      { severity: 'error', hint: expect.stringContaining('secret') },
    ])
  })
})
