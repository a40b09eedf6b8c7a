// `batch`: GoogleTest cases that differ in nothing else share a process.
import { groupBy, unique } from '../../collections/collections.js'
import { FILTER_FLAG, googleTestCaseOf } from '../suite/identity.js'
import type { Job } from './jobs.js'

/** One argument may have 128 KiB on Linux, and a whole command line 32 KiB on Windows. */
const LONGEST_FILTER = process.platform === 'win32' ? 8000 : 100_000

/** One in so many cases of the last batches. */
const HELD_BACK = 8

export const caseOf = ({ test }: Job): string => googleTestCaseOf(test.command) ?? ''

/** Equal for the jobs that can share a process. Undefined for one whose verdict needs a process of its own. */
function kindOf(job: Job): string | undefined {
  const { command = [], part, properties } = job.test
  const needsOwnProcess = [
    properties.DISABLED,
    properties.WILL_FAIL,
    properties.PASS_REGULAR_EXPRESSION,
    properties.TIMEOUT_AFTER_MATCH,
    properties.FIXTURES_SETUP,
    properties.FIXTURES_CLEANUP,
    part,
  ].some(Boolean)
  const others = command.filter((word) => !word.startsWith(FILTER_FLAG))
  if (needsOwnProcess || caseOf(job) === '' || others.length !== command.length - 1) {
    return undefined
  }
  return JSON.stringify([others, { ...properties, DEF_SOURCE_LINE: '', COST: 0 }, job.planned.need])
}

/** The sets of two or more jobs that can share a process. */
export function batchableSets(jobs: readonly Job[]): Job[][] {
  const sets = groupBy(jobs, kindOf)
  sets.delete(undefined)
  // A process runs a case once, so a second test of one case runs alone.
  const distinct = [...sets.values()].map((set) =>
    [...groupBy(set, caseOf).values()].flatMap(([first]) => first ?? []),
  )
  return distinct.filter(({ length }) => length > 1)
}

/** One job that runs these cases. */
export function jobFor(cases: readonly Job[]): Job[] {
  const [first] = cases
  if (!first) return []
  return [cases.length === 1 ? first : { ...first, cases }]
}

/** The jobs come longest first. Dealing them out forwards and backwards in turn makes the batches even. */
function dealOut(jobs: readonly Job[], count: number): Job[][] {
  const placeOf = (index: number): number =>
    Math.floor(index / count) % 2 === 0 ? index % count : count - 1 - (index % count)
  return [...groupBy(jobs.entries(), ([index]) => placeOf(index)).values()].map((each) =>
    each.map(([, job]) => job),
  )
}

function withShortFilters(cases: readonly Job[]): (readonly Job[])[] {
  const length = cases.reduce((sum, job) => sum + Buffer.byteLength(caseOf(job)) + 1, 0)
  return length <= LONGEST_FILTER || cases.length === 1
    ? [cases]
    : dealOut(cases, 2).flatMap(withShortFilters)
}

export interface BatchSettings {
  /** The most cases in one process. */
  readonly size: number
  /** Whether the order of the jobs comes from their times. */
  readonly hasTimings: boolean
  /** How many jobs like this one can run at once. */
  readonly placesFor: (job: Job) => number
}

/** There are enough batches to keep every place busy to the end, and no more. */
function batchesOf(
  set: readonly Job[],
  allCases: number,
  { size, hasTimings, placesFor }: BatchSettings,
): Job[] {
  const places = set[0] ? placesFor(set[0]) : 1
  const least = Math.max(Math.ceil(set.length / size), Math.ceil((places * set.length) / allCases))
  const count = least > places ? places * Math.ceil(least / places) : least
  // Without timings, batches are uneven. So some cases are held back for the places that finish first.
  const isUneven = !hasTimings && places > 1 && count >= places && set.length >= count * HELD_BACK
  const main = set.length - (isUneven ? Math.floor((places * set.length) / count / HELD_BACK) : 0)
  const batches = [
    ...dealOut(set.slice(0, main), count),
    ...dealOut(set.slice(main), Math.floor(places / 2)),
  ]
  return batches.flatMap(withShortFilters).flatMap(jobFor)
}

/** The jobs, with each batch in the place of its first case. */
export function inBatches(jobs: readonly Job[], settings: BatchSettings): Job[] {
  const sets = batchableSets(jobs)
  const allCases = sets.reduce((sum, { length }) => sum + length, 0)
  const batches = sets.flatMap((set) => batchesOf(set, allCases, settings))
  const batchOf = new Map(
    batches.flatMap((batch) => batch.cases?.map((job) => [job, batch] as const) ?? []),
  )
  const kept = unique(jobs.map((job) => batchOf.get(job) ?? job))
  // Whatever waited for a case now waits for its batch.
  const copies = new Map(kept.map((job): [Job, Job] => [job, { ...job, after: [] }]))
  for (const [job, { after }] of copies) {
    for (const other of unique(job.after.map((each) => copies.get(batchOf.get(each) ?? each)))) {
      if (other) after.push(other)
    }
  }
  return [...copies.values()]
}
