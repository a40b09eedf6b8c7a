import fs from 'node:fs'
import { describe, expect } from '@jest/globals'
import { buildSync } from 'esbuild'
import { actTest as test, Caller, RIG } from '../support/act.js'
import { needing, ROOT, tool } from '../support/programs.js'
import { release } from '../support/release.js'

const [ACTIONLINT, ZIZMOR] = ['actionlint', 'zizmor'].map((name) => tool('workflow', name))
const TESTS = ['cpu_empty', 'cpu_large', 'fallback']

describe('under act', () => {
  test('a later step has the variables and the command, and the action ran on Node 24', () => {
    const steps = [
      { uses: RIG.match(/actions\/checkout@\w+/)[0] },
      {
        uses: 'acme/cmake-rig@v3',
        id: 'rig',
        with: { 'gpu-archs': '90, 80', variables: 'GREETING=two words' },
      },
      {
        run: 'echo "$CUDAARCHS|$GREETING|${{ steps.rig.outputs.stale }}|$(node --version)"; cmake-rig check',
      },
    ]
    const { status, log } = new Caller().run({ build: { 'runs-on': 'ubuntu-latest', steps } })
    expect(status).toBe(0)
    expect(log).toMatch(/^80;90\|two words\|false\|v24\..*\nChecked 5 tests/m)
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
    expect(status).toBe(1)
    expect(results).toEqual(['check failure', 'result failure'])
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
    expect(status).toBe(0)
    expect(log).toContain('set up 42')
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
    for (const [report, name] of [
      ['runner-1-shard-2', 'fallback'],
      ['runner-2-shard-1', 'cpu_large'],
    ]) {
      const file = fs
        .readdirSync(caller.hub.at('cache', entry))
        .find((each) => each.startsWith(report))
      caller.hub.replace(
        `cache/${entry}/${file}`,
        new RegExp(`(classname="${name}" time=")[^"]+`),
        '$199',
      )
    }
    expect(caller.call(inputs).status).toBe(0)
    expect(caller.reports()).toEqual(
      forBoth({ 'shard-1': ['fallback'], 'shard-2': ['cpu_empty', 'cpu_large'] }, byTimeout),
    )
  })

  test('a runner without GPUs fails the result', () => {
    const { results, log } = new Caller().call({ runners: '["gpu-a"]', 'min-gpus': undefined })
    expect(results).toEqual(['check success', 'result failure', 'test failure'])
    expect(log).toContain('min-gpus is 1')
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
    expect(new Caller().call(inputs, 'pull_request', event)).toMatchObject({
      results: ['check success', 'result failure'],
      verdict: expect.stringContaining('push its commit to a branch'),
    })
    expect(
      new Caller().call({ ...inputs, 'untested-forks': 'pass' }, 'pull_request', event).results,
    ).toEqual(['check success', 'result success'])
    expect(
      new Caller().call({ ...inputs, 'allow-forks': true }, 'pull_request', event).results,
    ).toContain('test failure')
  })

  test.each([
    [{ runners: '[gpu-a' }, /::error.*runners, line 1.*not valid YAML or JSON/],
    [{ runners: '["gpu-a"]', shards: 0 }, /::error.*shards: "0"/],
    [
      { runners: '[{"name": "big", "runs-on": "gpu-a", "shard": 2}]' },
      /::error.*\(big\).*Did you mean "shards"/,
    ],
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

  // The parser imports JSON in a way that only a bundler understands.
  needing()("pass GitHub's own parser", () => {
    const folder = release()
    const contents = `import fs from 'node:fs'
import { convertWorkflowTemplate, NoOperationTraceWriter, parseWorkflow } from '@actions/workflow-parser'
for (const name of process.argv.slice(2)) {
  const { context, value } = parseWorkflow({ name, content: fs.readFileSync(name, 'utf8') }, new NoOperationTraceWriter())
  void convertWorkflowTemplate(context, value).then(() => console.log(name, context.errors.getErrors().map(({ message }) => message).join() || 'is valid'))
}`
    const outfile = folder.at('parse.cjs')
    buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, platform: 'node', outfile })
    const names = fs
      .readdirSync(folder.at('.github/workflows'))
      .map((name) => `.github/workflows/${name}`)
    names.push(`${ROOT}/examples/saxpy/ci/workflow.yml`)
    const lines = folder
      .must(process.execPath, [outfile, ...names])
      .trim()
      .split('\n')
    expect(lines.sort()).toEqual(names.map((name) => `${name} is valid`).sort())
  })

  needing(ZIZMOR)('pass zizmor', () =>
    expect(release().run(ZIZMOR, ['--offline', '.'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('No findings'),
    }),
  )
})
