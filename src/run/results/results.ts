// What became of each test.
import { groupBy } from '../../collections/collections.js'
import type { Place } from '../../diagnostics/diagnostic.js'
import { titleOf, type ListedTest } from '../suite/listing.js'

/** A test is lost when it was planned, but the run ended before it had a verdict. */
export type Outcome = 'passed' | 'skipped' | 'failed' | 'lost'

export const SKIP_REASONS = { disabled: 'Disabled', itself: 'It skipped itself' }

export interface Attempt {
  /** Why it failed or was skipped. */
  readonly reason: string
  readonly seconds: number
  /** The end of what it printed. */
  readonly output: string
}

export interface Result extends Attempt {
  readonly name: string
  readonly id: string
  readonly outcome: Outcome
  /** The attempts that failed before this one. */
  readonly failedAttempts: readonly Attempt[]
  /** Where it failed, or else where the project declares it. It is relative to the root. */
  readonly place?: Place
  /** Equal for the failures that have one cause. Undefined if nothing tells the cause. */
  readonly cause?: string
  /** A shell command that runs a failed test in the same way. */
  readonly command?: string
  /** Set if it was skipped because the runner had fewer GPUs than this. */
  readonly gpusNeeded?: number
}

export function withoutRun(
  test: Pick<ListedTest, 'name' | 'id' | 'part'>,
  outcome: Outcome,
  reason: string,
): Result {
  return {
    name: titleOf(test),
    id: test.id,
    outcome,
    reason,
    seconds: 0,
    output: '',
    failedAttempts: [],
  }
}

export function isFlaky({ outcome, failedAttempts }: Result): boolean {
  return outcome === 'passed' && failedAttempts.length > 0
}

export function isRed({ outcome }: Pick<Result, 'outcome'>): boolean {
  return outcome === 'failed' || outcome === 'lost'
}

export function byId(results: readonly Result[]): Map<string, Result[]> {
  return groupBy(results, ({ id }) => id)
}

/** The results of each id, with those of `later` in place of those of `earlier`. */
export function updated(earlier: readonly Result[], later: readonly Result[]): Result[] {
  return [...new Map([...byId(earlier), ...byId(later)]).values()].flat()
}

/** The end of a test's output, short enough for an annotation. */
export function endOf(output: string): string {
  return output.slice(-6000).trimEnd().slice(-3000).split('\n').slice(-40).join('\n')
}
