// The jobs of a workflow matrix: each runner with each shard.
import { Failure, unknownKey } from '../diagnostics/failure.js'

export interface Runner {
  'runs-on': unknown
  container: unknown
  'cmake-args': string
}

export interface Job extends Runner {
  /** The runner's position in the list, from 1. */
  runner: number
  shard: number
  name: string
}

/** GitHub's limit for one matrix. */
const MOST_JOBS = 256
const KEYS = ['runs-on', 'container', 'cmake-args']

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The labels of a `runs-on` value, or undefined if it is none. */
function labelsOf(runsOn: unknown): string[] | undefined {
  const isGroup =
    isObject(runsOn) && Object.keys(runsOn).every((key) => key === 'group' || key === 'labels')
  const labels: unknown[] = (isGroup ? Object.values(runsOn) : [runsOn]).flat()
  const isLabel = (label: unknown): label is string =>
    typeof label === 'string' && label.trim() !== ''
  return labels.length > 0 && labels.every(isLabel) ? labels : undefined
}

function readRunner(item: unknown): Runner | Failure {
  const fields = isObject(item) && !labelsOf(item) ? item : { 'runs-on': item }
  const unknown = Object.keys(fields).find((key) => !KEYS.includes(key))
  if (unknown !== undefined) return unknownKey(unknown, KEYS)
  const { 'runs-on': runsOn, container = '', 'cmake-args': args = '' } = fields
  if (!labelsOf(runsOn)) {
    return new Failure('runs-on must be a label, a list of labels, or a group with labels')
  }
  if (typeof container !== 'string' && !(isObject(container) && container.image)) {
    return new Failure('container must be an image, or an object that has one')
  }
  if (typeof args !== 'string') return new Failure('cmake-args must be one string')
  return { 'runs-on': runsOn, container, 'cmake-args': args }
}

export function planJobs(runners: string, shards: number): Job[] | Failure {
  let items: unknown
  try {
    items = JSON.parse(runners)
  } catch (thrown) {
    return new Failure(
      `it is not valid JSON, such as ["gpu-runner"] (${(thrown as Error).message})`,
    )
  }
  if (!Array.isArray(items)) return new Failure('it must be a JSON list, such as ["gpu-runner"]')
  if (items.length * shards > MOST_JOBS) {
    return new Failure(
      `${items.length} runners times ${shards} shards is more than GitHub's limit of ${MOST_JOBS} jobs`,
    )
  }
  const jobs: Job[] = []
  for (const [index, item] of items.entries()) {
    const runner = readRunner(item)
    if (runner instanceof Failure) {
      return new Failure(`in item ${index + 1}, ${runner.reason}`, runner.suggestion)
    }
    const labels = labelsOf(runner['runs-on'])?.join(', ') ?? ''
    for (let shard = 1; shard <= shards; shard++) {
      jobs.push({
        ...runner,
        runner: index + 1,
        shard,
        name: `${labels}, shard ${shard} of ${shards}`,
      })
    }
  }
  return jobs
}
