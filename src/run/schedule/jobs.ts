// Turns tests into jobs for the scheduler.
import { groupBy } from '../../collections/collections.js'
import type { ListedTest } from '../suite/listing.js'
import type { Capacity } from './capacity.js'
import type { PlannedTest } from './needs.js'
import type { ResourceRequest } from './resources.js'

export interface Job {
  readonly test: ListedTest
  readonly planned: PlannedTest
  readonly requests: readonly ResourceRequest[]
  readonly after: Job[]
  /** Set for a batch. `test` is then the first of its cases. */
  readonly cases?: readonly Job[]
}

/** The jobs that share this one's process. Outside a batch, that is the job alone. */
export const casesOf = (job: Job): readonly Job[] => job.cases ?? [job]

/** A job for every test of the suite, in CTest's order. */
export function jobsOf(all: readonly PlannedTest[], capacity: Capacity): Job[] {
  const jobs = all
    .flatMap((planned) =>
      planned.tests.map((test): Job => ({
        test,
        planned,
        requests: capacity.requestsOf(test, planned),
        after: [],
      })),
    )
    .sort((a, b) => a.test.number - b.test.number)
  const byName = groupBy(jobs, ({ test }) => test.name)
  for (const { test, after } of jobs) {
    for (const name of new Set(test.properties.DEPENDS)) {
      // Of several tests with one name, CTest waits only for the first. We wait for all its parts.
      const others = byName.get(name) ?? []
      after.push(...others.filter((other) => other.test.number === others[0]?.test.number))
    }
    after.sort((a, b) => a.test.number - b.test.number)
  }
  return jobs
}
