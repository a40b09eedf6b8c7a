// We start one test at a time. If all brief tests came last, they would end faster than we can start
// them, and the GPUs would wait for us. So most of them start earlier, between the longer ones.
import { groupBy, unique } from '../../collections/collections.js'
import type { Capacity } from './capacity.js'
import type { Job } from './jobs.js'
import type { Estimate } from './shards.js'

/** How long we may need to start a test and to record its end, on a busy machine. */
const SECONDS_PER_START = 0.01
/** One in so many brief jobs stays at the end, where it fills the last gaps. */
const KEPT_AT_END = 3

/** `jobs` come longest first. Each longer job is followed by one brief job at most, so none waits long. */
export function mixInBriefJobs(jobs: readonly Job[], capacity: Capacity, seconds: Estimate): Job[] {
  const briefAfter = new Map<Job, Job | undefined>()
  const byPlaces = groupBy(jobs, ({ test, planned }) => capacity.placesFor(test, planned))
  for (const [places, alike] of byPlaces) {
    const isBrief = ({ planned }: Job): boolean => seconds(planned) < places * SECONDS_PER_START
    // A job that waits for others would pull those forward too.
    const movable = alike
      .filter((job) => isBrief(job) && job.after.length === 0)
      .filter((_, index) => index % KEPT_AT_END > 0)
    // The longest jobs still fill all places first.
    for (const job of alike.slice(places - 1)) {
      if (!isBrief(job)) briefAfter.set(job, movable.pop())
    }
  }
  return unique(jobs.flatMap((job) => [job, briefAfter.get(job) ?? job]))
}
