// What real projects need of the workflow, under act.
import { describe, expect } from '@jest/globals'
import { load } from 'js-yaml'
import { actTest as test, Caller } from '../support/act.js'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'
import { answerAsNvidiaSmi } from '../../scripts/stand-in-gpus.js'

const callerWith = (body, files = {}) =>
  new Caller(
    new Folder({
      'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\nenable_testing()\n${body}\n`,
      ...files,
    }),
  )

describe('under act', () => {
  needing('nvcc', ['act', test === needing()])('the example passes', () => {
    const caller = new Caller()
    caller.repository.withProgram('nvidia-smi', answerAsNvidiaSmi(1))
    const inputs = load(caller.repository.read('ci/workflow.yml')).jobs.rig.with
    // The stand-in GPU runs no kernel.
    const own = { 'gpu-vendor': undefined, 'min-gpus': undefined, 'ctest-args': '-L cpu' }
    const { status, verdict } = caller.call({ ...inputs, ...own })
    expect(verdict).toMatch(/hopper +passed +3 passed[^]*ampere +passed +it only compiles/)
    expect(status).toBe(0)
    const benchmarks = caller.uploaded().filter((name) => name.endsWith('benchmark.txt'))
    expect(benchmarks).toEqual([expect.stringMatching(/^hopper-shard-1-/)])
    expect(caller.hub.read(`artifacts/${benchmarks[0]}`)).toContain('10 million elements')
    expect(caller.uploaded().filter((name) => name.endsWith('.tar.gz'))).toHaveLength(1)
  })

  test('after a failure, after-tests is told, files are kept, and no secret is in them', () => {
    const caller = callerWith('add_test(NAME t COMMAND sh -c "env; exit 1")')
    const { results, log } = caller.call({
      runners: '[gpu-a]',
      setup: 'export TOOL=found COPY="x $SETUP_SECRET"',
      'after-tests':
        'echo "$CMAKE_RIG_TESTS $CMAKE_RIG_SHARD/$CMAKE_RIG_SHARDS" | tee after.log > not.log',
      artifacts: '*.log\n!not.log\nbuild/Testing/cmake-rig',
    })
    expect(results).toEqual(['check success', 'result failure', 'test failure'])
    const kept = caller.uploaded().filter((name) => name.startsWith('gpu-a-shard-1'))
    expect(kept.join()).not.toContain('not.log')
    const texts = caller.uploaded().map((name) => caller.hub.read(`artifacts/${name}`))
    expect(texts).toContain('failed 1/1\n')
    expect(texts.join()).toContain('TOOL=found')
    expect(texts.join() + log).not.toMatch(/sesame|COPY=/)
  })

  test('a required after-tests or compile-only runner fails the result, beside an optional failure', () => {
    const runners = `- { runs-on: gpu-a, after-tests: exit 3 }
- { runs-on: gpu-b, optional: true, build: exit 1 }
- { name: amd, build-on: ubuntu-latest, build: exit 1 }`
    const { results, verdict } = callerWith('add_test(NAME t COMMAND true)').call({ runners })
    expect(results).toContain('result failure')
    expect(verdict).toMatch(/gpu-a +failed +1 passed[^]*gpu-b +failed \(optional\)[^]*amd +failed/)
  })

  test('a test that hangs is stopped before timeout-minutes, and named', () => {
    const caller = callerWith(
      'add_test(NAME hangs COMMAND sleep 600)\nadd_test(NAME next COMMAND true)',
    )
    const { verdict } = caller.call({ runners: '[gpu-a]', 'timeout-minutes': 1 })
    expect(verdict).toMatch(/hangs failed: it timed out/)
    expect(verdict).toContain('time limit')
  })

  describe('paths-ignore', () => {
    const INPUTS = {
      'paths-ignore': '**.md\n.github/**',
      runners: '[{ runs-on: gpu-a, paths-ignore: amd/** }, gpu-b]',
    }

    function pullRequest(
      change,
      { name = 'pull_request', base, repository = 'acme/kernels' } = {},
    ) {
      const caller = callerWith('add_test(NAME t COMMAND true)', { 'k.cu': 'kernel\n' })
      const sha = caller.repository.commit()
      change(caller.repository)
      const head = { sha: caller.repository.commit(), repo: { full_name: repository } }
      const event = { pull_request: { number: 1, head, base: { sha: base ?? sha } } }
      const run = caller.call(INPUTS, name, name === 'push' ? { before: sha } : event)
      return { ...run, tested: Object.keys(caller.reports()).sort() }
    }

    const docs = (folder) => folder.write({ 'docs/a.md': '' })
    const BOTH = ['runner-1-shard-1', 'runner-2-shard-1']

    test('starts no job for the docs, even from a fork, and the result says so', () => {
      expect(pullRequest(docs, { repository: 'someone/kernels' })).toMatchObject({
        results: ['check success', 'result success'],
        verdict: expect.stringContaining('No job ran for gpu-a, gpu-b'),
      })
    })

    test('spares one runner', () => {
      expect(pullRequest((folder) => folder.write({ 'amd/k.hip': '' }))).toMatchObject({
        status: 0,
        tested: ['runner-2-shard-1'],
      })
    })

    test.each([
      ['a file that was renamed into it', (folder) => folder.git('mv', 'k.cu', 'k.md'), {}],
      ['a push', docs, { name: 'push' }],
      ['a base that cannot be fetched', docs, { base: '1'.repeat(40) }],
    ])('does not spare %s', (_, change, options) => {
      expect(pullRequest(change, options)).toMatchObject({ status: 0, tested: BOTH })
    })
  })
})
