// The jobs of the reusable workflow: a build for each runner that has `build-on`, and its shards.
import { error } from '../diagnostics/diagnostic.js'
import { ReportedFailure } from '../diagnostics/failure.js'
import type { Container, Runner, RunsOn } from './runners.js'

/** One entry of a matrix. */
export interface WorkflowJob {
  name: string
  'runs-on': RunsOn
  container: Container | ''
  'cmake-args': string
  optional: boolean
  /** The runner's position in the list, from 1. */
  runner: number
  /** A build job has none. */
  shard?: number
  shards?: number
  /** Whether it compiles the project. If not, it gets the archive of its runner's build job. */
  compiles: boolean
  submodules: string
  lfs: boolean
  'fetch-depth': number
  /** For GitHub. Our own limit comes first. */
  'timeout-minutes': number
}

/** The jobs of rig.yml that have a matrix. */
export const MATRIX_IDS = ['build', 'test', 'build-with-login', 'test-with-login'] as const
export type MatrixId = (typeof MATRIX_IDS)[number]

/** GitHub's limit for one matrix. */
const MOST_JOBS = 256
/** GitHub's clock also runs while it pulls the image. We cannot see how long that took. */
const MINUTES_FOR_IMAGE = 15

/** These name devices, cores, groups or files of the GPU machine. Docker refuses them elsewhere. */
const OPTION_OF_GPU_MACHINE =
  /(?<=^|\s)--(?:gpus|device[\w-]*|runtime|group-add|cpus|cpuset-\w+|env-file)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g

function jobOf(runner: Runner, machine: RunsOn): WorkflowJob {
  const { values } = runner
  return {
    name: runner.name,
    'runs-on': machine,
    container: runner.container ?? '',
    'cmake-args': runner.cmakeArgs,
    optional: runner.isOptional,
    runner: runner.number,
    compiles: true,
    submodules: values.submodules,
    lfs: values.lfs,
    'fetch-depth': values['fetch-depth'],
    'timeout-minutes': values['timeout-minutes'] + (runner.container ? MINUTES_FOR_IMAGE : 0),
  }
}

export function testJobsOf(runner: Runner): WorkflowJob[] {
  const { name, runsOn, buildOn } = runner
  const { shards } = runner.values
  if (!runsOn) return []
  return Array.from({ length: shards }, (_, index) => ({
    ...jobOf(runner, runsOn),
    name: `${name}, shard ${index + 1} of ${shards}`,
    shard: index + 1,
    shards,
    compiles: buildOn === undefined,
  }))
}

/** It runs in the runner's own image, so that libraries and paths are the same. */
function buildJobsOf(runner: Runner): WorkflowJob[] {
  const { runsOn, buildOn, container } = runner
  if (!buildOn) return []
  if (!runsOn || !container) return [jobOf(runner, buildOn)]
  // GitHub refuses an empty string here, and JSON leaves undefined out.
  const options = container.options?.replace(OPTION_OF_GPU_MACHINE, '').trim() || undefined
  return [{ ...jobOf(runner, buildOn), container: { ...container, options } }]
}

export function jobsOf(runner: Runner): WorkflowJob[] {
  return [...buildJobsOf(runner), ...testJobsOf(runner)]
}

export function checkJobCount(runners: readonly Runner[]): ReportedFailure | undefined {
  const count = runners.reduce((sum, { runsOn, values }) => sum + (runsOn ? values.shards : 1), 0)
  const message = `The runners have ${count} shards in all, which is more than GitHub's limit of ${MOST_JOBS} jobs.`
  return count > MOST_JOBS ? new ReportedFailure([error('bad-usage', message)]) : undefined
}

/** Whether its container names a user but no password, which then comes from a secret. */
function needsLogin({ container }: WorkflowJob): boolean {
  return container !== '' && container.credentials !== undefined && !container.credentials.password
}

export function matrixIdOf(job: WorkflowJob): MatrixId {
  const kind = job.shard ? 'test' : 'build'
  return needsLogin(job) ? `${kind}-with-login` : kind
}

/** A job that logs in spells its container out key by key, so the lists and maps become Docker's flags. */
export function matrixEntryOf(job: WorkflowJob): WorkflowJob {
  if (!job.container || !needsLogin(job)) return job
  const { image, credentials, options = '', env = {}, volumes = [], ports = [] } = job.container
  const flag = (name: string, values: readonly string[]): string[] =>
    values.map((value) => `${name} ${JSON.stringify(value)}`)
  const flags = [
    options,
    ...flag(
      '--env',
      Object.entries(env).map((pair) => pair.join('=')),
    ),
    ...flag('--volume', volumes),
    ...flag('--publish', ports),
    // The label keeps the options from being empty.
    '--label cmake-rig',
  ]
  return { ...job, container: { image, credentials, options: flags.join(' ').trim() } }
}
