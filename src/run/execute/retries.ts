// Runs the selected tests, and then the failed ones again, one at a time.
import { counted } from '../../diagnostics/wording.js'
import type { ResultCollector } from '../results/collector.js'
import type { Dependencies } from '../schedule/dependencies.js'
import type { Job } from '../schedule/jobs.js'
import { mayStartMore, type RunContext } from './context.js'
import { Round } from './round.js'

/** When more tests than this fail, the build is broken, and running them again only holds the GPUs. */
const MOST_RETRIED = 100

export interface RetryPlan {
  /** In the order in which they should start. */
  readonly jobs: readonly Job[]
  readonly dependencies: Dependencies
  readonly retries: number
}

function oneAfterAnother(jobs: readonly Job[]): Job[] {
  // Their order already has each job after those that it depends on.
  const copies: Job[] = []
  for (const job of jobs) copies.push({ ...job, after: copies.slice(-1) })
  return copies
}

export async function runWithRetries(
  { jobs, dependencies, retries }: RetryPlan,
  results: ResultCollector,
  context: RunContext,
): Promise<void> {
  context.emit({ kind: 'round', tests: jobs.length, retry: 0 })
  await new Round(jobs, context).run()
  for (let retry = 1; retry <= retries && mayStartMore(context); retry++) {
    const failed = jobs.filter(({ test }) => results.hasFailed(test)).map(({ planned }) => planned)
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
    const again = jobs.filter(({ planned }) => wanted.has(planned))
    context.emit({ kind: 'round', tests: again.length, retry })
    await new Round(oneAfterAnother(again), context).run()
  }
}
