import { describe, expect, test } from '@jest/globals'
import { readCall } from '../../src/workflow/call.js'
import { buildJobs, needsLogin, testJobs, withFlatContainer } from '../../src/workflow/jobs.js'
import { judge } from '../../src/workflow/verdict.js'
import { writeJunit } from '../../src/run/results/junit-writer.js'
import { withoutRun } from '../../src/run/results/results.js'
import { Folder } from '../support/folder.js'

const callWith = (runners, inputs = {}) => readCall({ runners: JSON.stringify(runners), ...inputs })

describe('runners', () => {
  test.each([
    [{ 'gpus-per-test': '25%' }, /item 1 \(gpu\), gpus-per-test.*Did you mean "0.25"/],
    [{ 'gpu-archs': ['90', 'hopper'] }, /gpu-archs: "hopper" is not an architecture/],
    [{ shards: 0 }, /shards: "0"/],
    [{ optional: 'maybe' }, /optional/],
    [{ env: { NODE_OPTIONS: 'x' } }, /env: "NODE_OPTIONS"/],
    [{ env: ['A=1'] }, /env must be an object/],
    [{ 'cmake-args': ['-DA=1'] }, /one string/],
    [{ container: { image: 'a', option: 'b' } }, /Did you mean "options"/],
    [{ 'build-on': 7 }, /build-on must be a label/],
    [{ 'build-on': 'cpu' }, /needs gpu-archs/],
  ])('%j is refused', (settings, cause) => {
    expect(callWith([{ 'runs-on': 'gpu', ...settings }]).findings).toMatchObject([
      { message: expect.stringMatching(cause) },
    ])
  })

  test("a build job has the runner's image without its GPUs, and the shards do not compile", () => {
    const container = {
      image: 'cuda',
      options: `--gpus '"device=0,1"' --shm-size 1g --device=/dev/kfd`,
    }
    const { runners } = callWith([{ 'runs-on': 'gpu', 'build-on': 'cpu', container }, 'other'], {
      'gpu-archs': '90',
      shards: '2',
    })
    expect(buildJobs(runners)).toMatchObject([
      { 'runs-on': 'cpu', container: { image: 'cuda', options: '--shm-size 1g' } },
    ])
    expect(testJobs(runners).map(({ compiles }) => compiles)).toEqual([false, false, true, true])
  })

  test('a container that names only a user logs in, and keeps its volumes and variables', () => {
    const container = {
      image: 'a',
      credentials: { username: 'me' },
      volumes: ['/data:/data'],
      env: { A: 'b c' },
    }
    const [job, plain] = testJobs(
      callWith([
        { 'runs-on': 'gpu', container },
        { 'runs-on': 'gpu', container: 'a' },
      ]).runners,
    )
    expect([needsLogin(job), needsLogin(plain)]).toEqual([true, false])
    expect(withFlatContainer(job).container.options).toBe(
      '--env "A=b c" --volume "/data:/data" --label cmake-rig',
    )
  })
})

describe('the result', () => {
  const check = { result: 'success', outputs: { 'has-artifacts': 'true' } }
  const provenance = {
    commit: '',
    changes: '',
    files: '',
    configuration: '',
    options: '',
    filters: '',
  }
  function report(...results) {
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
      results: results.map(([name, outcome]) =>
        withoutRun({ name, id: name }, outcome, 'needs 4 GPUs'),
      ),
    })
    return folder.read('report.xml')
  }
  const folder = () =>
    new Folder({
      'runner-1-shard-1.xml': report(['a', 'passed'], ['b', 'skipped'], ['c', 'skipped']),
      'runner-2-shard-1.xml': report(['a', 'passed'], ['b', 'passed'], ['c', 'skipped']),
    }).path

  test('names the tests that ran on no runner, and the GPU time', async () => {
    const { diagnostics, notes, listings } = await judge(
      callWith(['x', 'y']),
      { check, test: { result: 'success' } },
      folder(),
    )
    expect([diagnostics, notes, listings.at(-1).rows]).toEqual([
      [],
      [expect.stringContaining('2m 0s')],
      [['c', 'needs 4 GPUs']],
    ])
  })

  test.each(['failure', 'cancelled', 'skipped'])(
    'is red after a test job that ended with %s, whatever the reports say',
    async (result) => {
      const { diagnostics } = await judge(
        callWith(['x', 'y']),
        { check, test: { result } },
        folder(),
      )
      expect(diagnostics).toMatchObject([{ severity: 'error', code: 'not-tested' }])
    },
  )
})
