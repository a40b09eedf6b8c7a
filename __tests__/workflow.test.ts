import fs from 'node:fs'
import path from 'node:path'
import { describe, expect } from '@jest/globals'
import { dump } from 'js-yaml'
import { Folder } from './support/folder.js'
import { needing, ROOT, succeeds, tool } from './support/programs.js'
import { copyOf, release } from './support/release.js'

const [ACT, ACTIONLINT, ZIZMOR] = ['act', 'actionlint', 'zizmor'].map((name) =>
  tool('workflow', name),
)
const ISOLATED = ['--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh']
const test = needing(ACT, 'git', 'cmake', 'c++', [
  'a network namespace',
  succeeds('unshare', ...ISOLATED, 'true'),
])
const RIG = fs.readFileSync(path.join(ROOT, '.github/workflows/rig.yml'), 'utf8')
const TESTS = ['cpu_empty', 'cpu_large', 'fallback']

/** Another repository, with the example in it, on a GitHub that is a folder. */
class Caller {
  hub = new Folder()
  repository = copyOf('examples/saxpy')
  rig = release()

  constructor() {
    fs.mkdirSync(this.hub.at('repositories/acme'), { recursive: true })
    fs.symlinkSync(this.rig.path, this.hub.at('repositories/acme/cmake-rig'))
    fs.symlinkSync(this.repository.path, this.hub.at('repositories/acme/kernels'))
    this.repository.git('init', '--quiet', '--initial-branch', 'main')
    this.repository.git('remote', 'add', 'origin', 'https://github.com/acme/kernels')
  }

  /** Runs the jobs under act, with nothing but loopback to reach. */
  run(jobs, name = 'push', event = {}) {
    this.repository.write({ '.github/workflows/ci.yml': dump({ on: name, jobs }) }).commit()
    const home = new Folder({ 'event.json': JSON.stringify(event) })
    fs.rmSync(this.hub.at('artifacts'), { recursive: true, force: true })
    const standIns = Array.from(
      RIG.matchAll(/uses: actions\/([\w-]+)\S*@(\w+)/g),
      ([, action, commit]) =>
        `actions/${action}@${commit}=${path.join(ROOT, '__tests__/stand-ins', action)}`,
    )
    const args = [
      ...[
        name,
        '--eventpath',
        home.at('event.json'),
        '--json',
        '--action-offline-mode',
        '--no-cache-server',
        '--container-daemon-socket',
        '-',
      ],
      ...[
        '--artifact-server-addr',
        '127.0.0.1',
        '--cache-server-addr',
        '127.0.0.1',
        '--action-cache-path',
        home.at('cache'),
      ],
      ...['ubuntu-latest', 'gpu-a', 'gpu-b'].flatMap((label) => [
        '--platform',
        `${label}=-self-hosted`,
      ]),
      ...[...standIns, `acme/cmake-rig@v1=${this.rig.path}`].flatMap((each) => [
        '--local-repository',
        each,
      ]),
      ...[`HUB=${this.hub.path}`, 'GITHUB_API_URL=http://127.0.0.1:1'].flatMap((each) => [
        '--env',
        each,
      ]),
    ]
    const env = {
      HOME: home.path,
      ACT_DISABLE_VERSION_CHECK: '1',
      PATH: `${this.node24()}:${process.env.PATH}`,
    }
    const { status, output } = this.repository.run('unshare', [...ISOLATED, ACT, ...args], env)
    const lines = output
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map(JSON.parse)
    const results = lines
      .filter(({ jobResult }) => jobResult)
      .map(({ jobID, jobResult }) => `${jobID} ${jobResult}`)
    return {
      status,
      results: results.sort(),
      log: lines.map(({ msg }) => msg.trimEnd()).join('\n') || output,
    }
  }

  /** act runs an action with the first node on PATH. */
  node24() {
    const folder = new Folder()
    fs.symlinkSync(tool('workflow', 'node'), folder.at('node'))
    return folder.path
  }

  /** act does not tell a workflow its own repository, as GitHub Enterprise Server does not. */
  call(inputs, ...rest) {
    const given = {
      'action-repository': 'acme/cmake-rig',
      'action-ref': 'v1',
      'min-gpus': 0,
      'gpu-vendor': 'none',
      ...inputs,
    }
    return this.run(
      { rig: { uses: 'acme/cmake-rig/.github/workflows/rig.yml@v1', with: given } },
      ...rest,
    )
  }

  /** The tests in each JUnit report that the last run kept, by file. */
  reports() {
    const files = fs
      .readdirSync(this.hub.at('artifacts'), { recursive: true })
      .filter((name) => /-junit-.*\.xml$/.test(name))
    return Object.fromEntries(
      files.map((name) => [
        path.basename(name, '.xml'),
        (this.hub.read(`artifacts/${name}`).match(/(?<=<testcase name=")\w+/g) ?? []).sort(),
      ]),
    )
  }
}

describe('under act', () => {
  test('a later step has the variables and the command, and the action ran on Node 24', () => {
    const steps = [
      { uses: RIG.match(/actions\/checkout@\w+/)[0] },
      {
        uses: 'acme/cmake-rig@v1',
        id: 'rig',
        with: { 'gpu-archs': '90, 80', variables: 'GREETING=two words' },
      },
      {
        run: 'echo "$CUDAARCHS|$GREETING|${{ steps.rig.outputs.stale }}|$(node --version)"; cmake-rig check',
      },
    ]
    const { status, log } = new Caller().run({ build: { 'runs-on': 'ubuntu-latest', steps } })
    expect([status, log]).toEqual([
      0,
      expect.stringMatching(/^80;90\|two words\|false\|v24\..*\nChecked 5 tests/m),
    ])
  })

  test('with no runners, only the check runs', () => {
    expect(new Caller().call({})).toMatchObject({
      status: 0,
      results: ['check success', 'result success'],
    })
  })

  test('a bad row fails with its annotation, and reaches no runner', () => {
    const caller = new Caller()
    caller.repository.replace('tests/testslist.csv', ',10,', ',10s,')
    const { status, results, log } = caller.call({ runners: '["gpu-a"]' })
    expect([status, results]).toEqual([1, ['check failure', 'result failure']])
    expect(log).toMatch(/::error .*file=tests\/testslist.csv,line=2,col=34/)
  })

  test('two runners by two shards run every test once a runner, and the next run splits by their timings', () => {
    const caller = new Caller()
    const runners = JSON.stringify([
      'gpu-a',
      { 'runs-on': ['gpu-b'], 'cmake-args': "-DCMAKE_CXX_FLAGS='-O1 -g0'" },
    ])
    const inputs = { runners, shards: 2, setup: 'echo "set up $((6 * 7))"' }
    const { status, log } = caller.call(inputs)
    expect([status, log]).toEqual([0, expect.stringContaining('set up 42')])
    const byTimeout = { 'shard-1': ['cpu_large'], 'shard-2': ['cpu_empty', 'fallback'] }
    const forBoth = (first, second) =>
      Object.fromEntries(
        [first, second].flatMap((shards, index) =>
          Object.entries(shards).map(([name, tests]) => [`runner-${index + 1}-${name}`, tests]),
        ),
      )
    expect(caller.reports()).toEqual(forBoth(byTimeout, byTimeout))
    expect(Object.values(byTimeout).flat().sort()).toEqual(TESTS)

    const [entry] = fs.readdirSync(caller.hub.at('cache'))
    caller.hub.replace(
      `cache/${entry}/runner-1-shard-2.xml`,
      /(classname="fallback" time=")[^"]+/,
      '$199',
    )
    caller.hub.replace(
      `cache/${entry}/runner-2-shard-1.xml`,
      /(classname="cpu_large" time=")[^"]+/,
      '$199',
    )
    expect(caller.call(inputs).status).toBe(0)
    expect(caller.reports()).toEqual(
      forBoth({ 'shard-1': ['fallback'], 'shard-2': ['cpu_empty', 'cpu_large'] }, byTimeout),
    )
  })

  test('a runner without GPUs fails the result', () => {
    const { results, log } = new Caller().call({ runners: '["gpu-a"]', 'min-gpus': undefined })
    expect([results, log]).toEqual([
      ['check success', 'result failure', 'test failure'],
      expect.stringContaining('min-gpus is 1'),
    ])
  })

  test("a fork's pull request reaches the runners only when that is allowed", () => {
    const event = {
      pull_request: {
        number: 1,
        head: { repo: { full_name: 'someone/kernels' } },
        base: { ref: 'main' },
      },
    }
    const inputs = { runners: '["gpu-a"]', build: 'exit 1' }
    expect(new Caller().call(inputs, 'pull_request', event).results).toEqual([
      'check success',
      'result success',
    ])
    expect(
      new Caller().call({ ...inputs, 'allow-forks': true }, 'pull_request', event).results,
    ).toContain('test failure')
  })

  test.each([
    [{ runners: '[gpu-a]' }, /::error::.*runners: it is not valid JSON/],
    [{ runners: '["gpu-a"]', shards: 0 }, /::error::.*shards: "0"/],
    [{ runners: '["gpu-a", "gpu-b"]', shards: 200 }, /::error::.*runners: .*256 jobs/],
    [{ 'action-ref': '' }, /::error::.*action-ref/],
  ])('%j fails in the check job', (inputs, message) => {
    expect(new Caller().call(inputs)).toMatchObject({
      results: ['check failure', 'result failure'],
      log: expect.stringMatching(message),
    })
  })
})

describe('the workflows', () => {
  needing(ACTIONLINT, 'shellcheck')('pass actionlint', () =>
    expect(release().run(ACTIONLINT)).toMatchObject({ status: 0, output: '' }),
  )

  needing(ZIZMOR)('pass zizmor', () =>
    expect(release().run(ZIZMOR, ['--offline', '.'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No findings'),
    }),
  )
})
