// Listens to a run, and works out each test's result from all its executions.
import { titleOf, type ListedTest } from '../suite/listing.js'
import type { EventOf, Execution, RunEvent, RunListener } from './events.js'
import { withoutRun, type Attempt, type Result } from './results.js'

/** The execution that counts so far, and the failed ones before it. */
interface Standing {
  readonly execution: Execution
  readonly failedAttempts: readonly Attempt[]
}

/** A retry cannot hide a failure by skipping the test. If a fixture test fails in it, that counts too. */
function afterRetry(earlier: Standing, retry: Standing): Standing {
  const [before, after] = [earlier.execution, retry.execution]
  if (after.outcome === 'lost' || (before.outcome !== 'failed' && after.outcome !== 'failed')) {
    return earlier
  }
  // A test that only waited in vain for its fixture has no failure of its own.
  const hasOwnFailure = before.outcome === 'failed' && before.hasRun
  const failures = [...earlier.failedAttempts, ...(hasOwnFailure ? [before] : [])]
  if (after.outcome === 'skipped' && failures.length > 0) return earlier
  return { execution: after, failedAttempts: [...failures, ...retry.failedAttempts] }
}

export class ResultCollector implements RunListener {
  private readonly standings = new Map<ListedTest, Standing>()
  /** The failures of each test that `--repeat` is still repeating. */
  private readonly repeating = new Map<ListedTest, Execution[]>()

  on(event: RunEvent): void {
    if (event.kind === 'end') this.add(event)
  }

  hasFailed(test: ListedTest): boolean {
    return this.standings.get(test)?.execution.outcome === 'failed'
  }

  resultOf(test: ListedTest): Result {
    const standing = this.standings.get(test)
    if (!standing) return withoutRun(test, 'lost', 'it never started')
    const { outcome, reason, seconds, output, cause, command } = standing.execution
    const { failedAttempts } = standing
    return {
      name: titleOf(test),
      id: test.id,
      outcome,
      reason,
      seconds,
      output,
      cause,
      command,
      failedAttempts,
    }
  }

  private add({ test, execution, willRepeat }: EventOf<'end'>): void {
    const failedAttempts = this.repeating.get(test) ?? []
    if (willRepeat) {
      if (execution.outcome === 'failed') this.repeating.set(test, [...failedAttempts, execution])
      return
    }
    this.repeating.delete(test)
    const [earlier, latest] = [this.standings.get(test), { execution, failedAttempts }]
    this.standings.set(test, earlier ? afterRetry(earlier, latest) : latest)
  }
}
