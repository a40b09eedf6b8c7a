// Decides which tests may leave processes running when they end.
import type { Capacity } from './capacity.js'
import type { Job } from './jobs.js'

/** With default settings, or where others depend on a test, a later test may count on its server. */
export function sparing(jobs: readonly Job[], capacity: Capacity): (job: Job) => boolean {
  // A cleanup waits for all tests of its fixture, but needs nothing of them.
  const isCleanup = (job: Job): boolean => job.test.properties.FIXTURES_CLEANUP !== undefined
  const needed = new Set(
    jobs.filter((job) => !isCleanup(job)).flatMap(({ after }) => after.map(({ test }) => test)),
  )
  return ({ test, planned }) =>
    planned.source === 'default' ||
    !capacity.usesGpu(planned) ||
    needed.has(test) ||
    test.properties.FIXTURES_SETUP !== undefined
}
