// The order in which jobs should start.
import { unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { listed, quoted } from '../../diagnostics/wording.js'
import { digestOf } from '../../system/digest.js'
import { mixInBriefJobs } from './brief-jobs.js'
import type { Capacity } from './capacity.js'
import { jobsOf, type Job } from './jobs.js'
import type { PlannedTest } from './needs.js'
import type { Estimate } from './shards.js'

export interface OrderSettings {
  readonly capacity: Capacity
  readonly seconds: Estimate
  /** The ids of the tests that start before all others. */
  readonly first: ReadonlySet<string>
  readonly randomSeed: string | undefined
  /** Batches are dealt out from the longest case to the shortest, and need few starts. */
  readonly isBatched: boolean
}

/** The higher, the sooner. */
type Urgency = (job: Job) => number

/** The order that keeps the machine busy to the end. */
function byWork(all: readonly PlannedTest[], { capacity, seconds }: OrderSettings): Urgency {
  const { gpus } = capacity
  // Once small tests are spread over the GPUs, a test for several would wait until the end. So those
  // get a head start of half the run. A small test that is longer than that still goes before them.
  const work = all.reduce((sum, test) => sum + seconds(test) * capacity.gpusHeldBy(test), 0)
  const headStart = work / Math.max(1, gpus) / 2
  return ({ test, planned }) => {
    const held = capacity.gpusHeldBy(planned)
    // At the start, nothing has to end for these.
    if (capacity.runsAlone(test, planned) || (held === gpus && gpus > 1)) return Number.MAX_VALUE
    return seconds(planned) * (1 + held) + (held > 1 ? headStart : 0)
  }
}

function sortedBy(jobs: readonly Job[], urgency: Urgency): Job[] {
  return jobs
    .map((job) => ({ job, urgency: urgency(job), cost: job.test.properties.COST ?? 0 }))
    .sort((a, b) => b.urgency - a.urgency || b.cost - a.cost)
    .map(({ job }) => job)
}

function inBestOrder(all: readonly PlannedTest[], settings: OrderSettings): Job[] {
  const { capacity, seconds, randomSeed, isBatched } = settings
  const jobs = jobsOf(all, capacity)
  if (randomSeed !== undefined) {
    return sortedBy(jobs, ({ test }) =>
      Number.parseInt(digestOf(`${randomSeed} ${test.id}`, 8), 16),
    )
  }
  if (!capacity.isParallel) return sortedBy(jobs, () => 0)
  const longestFirst = sortedBy(jobs, byWork(all, settings))
  return isBatched ? longestFirst : mixInBriefJobs(longestFirst, capacity, seconds)
}

/** Moves what each job depends on before it, as CTest does. Otherwise the order stays. */
function dependenciesFirst(jobs: readonly Job[]): Job[] | Failure {
  const ordered = new Set<Job>()
  for (const root of jobs) {
    // A chain can be too long for a recursive function.
    const chain = [{ job: root, rest: root.after.values() }]
    const onChain = new Set([root])
    for (let link = chain.at(-1); link; link = chain.at(-1)) {
      const next: Job | undefined = ordered.has(link.job) ? undefined : link.rest.next().value
      if (!next) {
        ordered.add(link.job)
        onChain.delete(link.job)
        chain.pop()
      } else if (onChain.has(next)) {
        const cycle = [...onChain]
          .slice([...onChain].indexOf(next))
          .map(({ test }) => quoted(test.name))
        return new Failure(
          `these tests wait for each other in a cycle, through DEPENDS or fixtures: ${listed(cycle)}`,
        )
      } else {
        chain.push({ job: next, rest: next.after.values() })
        onChain.add(next)
      }
    }
  }
  return [...ordered]
}

/** A job for every test of the suite. Where nothing else decides, the order is CTest's. */
export function jobsInOrder(all: readonly PlannedTest[], settings: OrderSettings): Job[] | Failure {
  const ordered = inBestOrder(all, settings)
  const firstJobs = ordered.filter(({ test }) => settings.first.has(test.id))
  return dependenciesFirst(unique([...firstJobs, ...ordered]))
}
