// The jobs of the reusable workflow: a build for each runner that has `build-on`, and its shards.
import { Failure } from '../diagnostics/failure.js'
import { isObject, textOf, type JsonObject, type Runner } from './runners.js'

export interface Job {
  name: string
  'runs-on': unknown
  container: JsonObject | ''
  'cmake-args': string
  optional: boolean
  /** The runner's position in the list, from 1. */
  runner: number
  /** A build job has none. */
  shard?: number
  shards?: number
  /** Whether it compiles the project. If not, it gets the archive of its runner's build job. */
  compiles: boolean
}

/** GitHub's limit for one matrix. */
const MOST_JOBS = 256
/** Docker refuses these on a machine that has no GPU. */
const GPU_OPTION = /(?<=^|\s)--(?:gpus|device|runtime|group-add)(?:=|\s+)(?:'[^']*'|"[^"]*"|\S)+/g

function jobOf({ number, name, runsOn, container, settings, isOptional }: Runner): Job {
  const args = settings['cmake-args'] ?? ''
  return {
    name,
    'runs-on': runsOn,
    container: container ?? '',
    'cmake-args': args,
    optional: isOptional,
    runner: number,
    compiles: true,
  }
}

export function testJobs(runners: readonly Runner[]): Job[] | Failure {
  const count = runners.reduce((sum, { shards }) => sum + shards, 0)
  if (count > MOST_JOBS) {
    return new Failure(
      `they have ${count} shards in all, which is more than GitHub's limit of ${MOST_JOBS} jobs`,
    )
  }
  return runners.flatMap((runner) => {
    const { name, shards, buildOn } = runner
    return Array.from({ length: shards }, (_, index) => ({
      ...jobOf(runner),
      name: `${name}, shard ${index + 1} of ${shards}`,
      shard: index + 1,
      shards,
      compiles: buildOn === undefined,
    }))
  })
}

/** They run in the runner's own image, so that libraries and paths are the same. */
export function buildJobs(runners: readonly Runner[]): Job[] {
  return runners
    .filter(({ buildOn }) => buildOn !== undefined)
    .map((runner) => {
      // GitHub refuses an empty string here, and JSON leaves undefined out.
      const options = textOf(runner.container?.options)?.replace(GPU_OPTION, '').trim() || undefined
      return {
        ...jobOf(runner),
        'runs-on': runner.buildOn,
        container: runner.container ? { ...runner.container, options } : '',
      }
    })
}

/** Whether its container names a user but no password, which then comes from a secret. */
export function needsLogin({ container }: Job): boolean {
  const credentials = container && container.credentials
  return isObject(credentials) && !credentials.password
}

/** A job that logs in spells its container out key by key, so the lists and maps become Docker's flags. */
export function withFlatContainer(job: Job): Job {
  const { image, options, env, volumes = [], ports = [], credentials } = job.container || {}
  const flag = (name: string, values: unknown): string[] =>
    [values].flat().map((value) => `${name} ${JSON.stringify(String(value))}`)
  const assignments = Object.entries(isObject(env) ? env : {}).map(
    ([name, value]) => `${name}=${textOf(value) ?? ''}`,
  )
  const flags = [
    textOf(options) ?? '',
    ...flag('--env', assignments),
    ...flag('--volume', volumes),
    ...flag('--publish', ports),
  ]
  // The label keeps the options from being empty.
  return {
    ...job,
    container: { image, credentials, options: [...flags, '--label cmake-rig'].join(' ').trim() },
  }
}
