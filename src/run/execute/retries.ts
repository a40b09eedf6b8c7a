// Runs the selected tests, and then the failed ones again, one at a time.
import { counted } from '../../diagnostics/wording.js'
import type { ResultCollector } from '../results/collector.js'
import { inBatches, type BatchSettings } from '../schedule/batches.js'
import type { Dependencies } from '../schedule/dependencies.js'
import { MOST_RETRIED } from '../schedule/health.js'
import type { Job } from '../schedule/jobs.js'
import { FILTER_FLAG } from '../suite/identity.js'
import { mayStartMore, type RunContext } from './context.js'
import { Round } from './round.js'

export interface RetryPlan {
  /** In the order in which they should start. */
  readonly jobs: readonly Job[]
  readonly dependencies: Dependencies
  readonly retries: number
  /** For the first round. */
  readonly batch: Omit<BatchSettings, 'placesFor'>
}

function firstRound(
  jobs: readonly Job[],
  batch: RetryPlan['batch'],
  { args, suite, capacity }: RunContext,
): readonly Job[] {
  // These change which cases a process runs, or how often, so a batch would not be what its cases are alone.
  const isSteered =
    args.repeat ??
    suite.variables.GTEST_TOTAL_SHARDS ??
    args.forTests.find((word) => word.startsWith(FILTER_FLAG))
  if (batch.size === 1 || isSteered) return jobs
  return inBatches(jobs, {
    ...batch,
    placesFor: ({ test, planned }) => capacity.placesFor(test, planned),
  })
}

function oneAfterAnother(jobs: readonly Job[]): Job[] {
  // Their order already has each job after those that it depends on.
  const copies: Job[] = []
  for (const job of jobs) copies.push({ ...job, after: copies.slice(-1) })
  return copies
}

export async function runWithRetries(
  { jobs, dependencies, retries, batch }: RetryPlan,
  results: ResultCollector,
  context: RunContext,
): Promise<void> {
  const { health } = context
  context.emit({ kind: 'round', tests: jobs.length, retry: 0 })
  await new Round(firstRound(jobs, batch, context), context).run()
  for (let retry = 1; retry <= retries && mayStartMore(context); retry++) {
    const hasRetryLeft = ({ test }: Job): boolean =>
      retry < retries || !health.retriedAtOnce.has(test)
    const failed = jobs
      .filter((job) => results.hasFailed(job.test) && hasRetryLeft(job))
      .map(({ planned }) => planned)
    if (failed.length === 0) return
    if (failed.length > MOST_RETRIED) {
      const text = `${counted(failed.length, 'failed test')} are too many for retries. The most is ${MOST_RETRIED}.`
      context.emit({ kind: 'message', text })
      return
    }
    const withUser = dependencies.withOneUser(
      failed,
      jobs.map(({ planned }) => planned),
    )
    const wanted = dependencies.withFixturesAround(withUser)
    const again = jobs
      .filter(({ planned }) => wanted.has(planned))
      .map((job) => health.retryOf(job))
    context.emit({ kind: 'round', tests: again.length, retry })
    await new Round(oneAfterAnother(again), context).run()
  }
}
