// The steps of one job, with as much of a runner as they need.
import fs from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { describe, expect } from '@jest/globals'
import { readCall } from '../../src/workflow/call.js'
import { jobsOf } from '../../src/workflow/jobs.js'
import { runStep } from '../../src/workflow/steps.js'
import { runAction } from '../support/action.js'
import { Folder } from '../support/folder.js'
import { needing } from '../support/programs.js'

const test = needing('bash', 'cmake')
const SECRET = 'ghp_0123456789/abc+def'
const project = (body) =>
  `cmake_minimum_required(VERSION 3.20)\nproject(p NONE)\nenable_testing()\n${body}\n`

class Job extends Folder {
  constructor(inputs, files = {}) {
    super({ 'CMakeLists.txt': project('add_test(NAME t COMMAND true)'), ...files })
    const build = 'cmake -C "$CMAKE_RIG_CACHE" -B build > /dev/null'
    this.inputs = { runners: '[gpu]', 'gpu-vendor': 'none', 'min-gpus': '0', build, ...inputs }
  }

  /** Runs a step, and applies its GITHUB_ENV and GITHUB_PATH. */
  async step(name, inputs = {}, options = {}) {
    const run = () => runStep(name)
    const result = await runAction(this, { 'workflow-step': name, ...inputs }, { run, ...options })
    Object.assign(this.env, result.exported)
    this.env.PATH = [...result.paths.toReversed(), this.env.PATH].join(':')
    return result
  }

  begin({ secondsAgo = 0, ...more } = {}) {
    return this.step('start', {
      call: JSON.stringify(this.inputs),
      plan: JSON.stringify({ id: 'id', attempt: 1, hasArtifacts: true, spared: [] }),
      job: JSON.stringify(jobsOf(readCall(this.inputs).runners[0]).at(-1)),
      started: Math.floor(Date.now() / 1000) - secondsAgo,
      ...more,
    })
  }

  /** Runs the steps up to the build, and returns the result of each. */
  async build(options = {}) {
    await this.begin(options)
    const setup = await this.step('setup', {}, { env: { SETUP_SECRET: options.secret ?? SECRET } })
    return { setup, env: await this.step('env'), build: await this.step('build') }
  }
}

describe('what setup exports', () => {
  const seen = async (setup, options) => {
    const job = new Job({ setup, build: 'env > seen' })
    job.env.OLD = 'old'
    const results = await job.build(options)
    return { ...results, variables: job.read('seen') }
  }

  test.each([
    ['to its end', ''],
    ['until it calls exit', 'exit 0'],
    ['with a trap of its own', 'trap true EXIT; set -u; cd /'],
  ])('reaches the build, if it runs %s', async (_, end) => {
    const { variables, setup } = await seen(
      `export A='two\nlines' PATH=/tool/bin:$PATH; unset OLD\n${end}`,
    )
    expect(variables).toMatch(/^A=two\nlines$/m)
    expect(variables).toMatch(/^PATH=(.*:)?\/tool\/bin:/m)
    expect(variables).not.toMatch(/^OLD=/m)
    expect(setup.exported).toEqual({})
  })

  test('includes functions, such as module', async () => {
    const job = new Job({
      setup: 'module() { echo "$1" > loaded; }; export -f module',
      build: 'module cuda',
    })
    await job.build()
    expect(job.read('loaded')).toBe('cuda\n')
  })

  test('is joined with what it writes to GITHUB_PATH', async () => {
    const { variables } = await seen('echo /written >> "$GITHUB_PATH"; export PATH=/exported:$PATH')
    expect(variables).toMatch(/^PATH=(.*:)?\/written:\/exported:/m)
  })

  test.each([
    ['itself', 'export COPY=$SETUP_SECRET', SECRET],
    ['in a URL', 'export COPY=https://host/?k=ghp_0123456789%2Fabc%2Bdef', SECRET],
    ['in a header', 'export COPY="Basic $(printf me:%s "$SETUP_SECRET" | base64)"', SECRET],
    ['a field of it', 'export COPY=swordfish1', '{\n "user": "me",\n "pw": "swordfish1"\n}'],
    ['what was got with it', 'export COPY_TOKEN=got', SECRET],
  ])('has no secret: %s', async (_, script, secret) => {
    const { variables, setup } = await seen(`${script}; export PLAIN='{'`, { secret })
    expect(variables).not.toMatch(/COPY|SETUP_SECRET/)
    expect(variables).toContain('PLAIN={')
    expect(setup.warnings).toMatchObject([{ message: expect.stringContaining('COPY') }])
    expect(setup.log).not.toContain(secret)
  })
})

describe('a script', () => {
  test('stops at its first failure', async () => {
    const job = new Job({ setup: 'false | true; touch went-on' })
    expect((await job.build()).setup.errors).toMatchObject([
      { message: 'setup ended with status 1.' },
    ])
    expect(job.has('went-on')).toBe(false)
  })

  test('is stopped before timeout-minutes', async () => {
    const job = new Job({ build: 'sleep 100', 'timeout-minutes': '10' })
    expect((await job.build({ secondsAgo: 539 })).build.errors).toMatchObject([
      { message: expect.stringContaining('timeout-minutes') },
    ])
  })

  test("gets the runner's cmake-args as words, and no token of the runner", async () => {
    const runners = JSON.stringify([{ 'runs-on': 'gpu', 'cmake-args': `-DA='b c' -DH=$HOME` }])
    const job = new Job({ runners, build: 'printf "%s|" "$@" "$ACTIONS_RUNTIME_TOKEN" > seen' })
    job.env.ACTIONS_RUNTIME_TOKEN = 'token'
    await job.build()
    expect(job.read('seen')).toBe(`-DA=b c|-DH=${job.env.HOME}||`)
  })
})

describe('a shard whose build has not arrived', () => {
  test.each([
    ['fails in the first attempt', '1', 'success,success', 1],
    ['fails if the build job failed again', '2', 'success,failure', 1],
    ['builds for itself in a late re-run', '2', 'success,success', 0],
  ])('%s', async (_, attempt, results, status) => {
    const job = new Job({ runners: '[{ runs-on: gpu, build-on: cpu }]' })
    job.env.GITHUB_RUN_ATTEMPT = attempt
    expect((await job.build({ results })).setup.status).toBe(status)
  })
})

describe('at the end of a job', () => {
  test('a test step that a cancel has not reached is stopped, and writes its report', async () => {
    const hang = 'add_test(NAME hangs COMMAND sh -c "touch ../began; sleep 100")'
    const job = new Job({}, { 'CMakeLists.txt': project(hang) })
    await job.build()
    const testing = job.step('test', {}, { node: process.execPath })
    while (!job.has('began')) await pause(20)
    await job.step('list-uploads', { status: 'cancelled' }, { node: process.execPath })
    const report = `${job.env.CMAKE_RIG_FOLDER}/report/runner-1-shard-1.attempt-1`
    expect(fs.readFileSync(`${report}.xml`, 'utf8')).toMatch(/hangs[^]*still running/)
    expect(fs.readFileSync(`${report}.status`, 'utf8')).toBe('cancelled')
    await testing
  })

  needing('cmake', ['root', process.getuid?.() === 0])(
    "root's files go to the runner's user, and ours are gone",
    async () => {
      const [temporary, outside] = [new Folder(), new Folder({ data: '' })]
      fs.chownSync(temporary.path, 1234, 1234)
      const job = new Job({}, { '.cmake-rig/dist/a': '' })
      fs.symlinkSync(outside.path, job.at('link'))
      await job.build()
      temporary.write({ 'left/file': '' })
      await job.step('clean-up', {}, { env: { RUNNER_TEMP: temporary.path } })
      const ownerOf = (file) => fs.statSync(file).uid
      expect([job.at('build/CMakeCache.txt'), temporary.at('left/file')].map(ownerOf)).toEqual([
        1234, 1234,
      ])
      expect(ownerOf(outside.at('data'))).toBe(0)
      expect([job.at('.cmake-rig'), job.env.CMAKE_RIG_FOLDER].filter(fs.existsSync)).toEqual([])
    },
  )
})
