// What became of each test.
import { groupBy } from '../../collections/collections.js'
import type { Place } from '../../diagnostics/diagnostic.js'

/** A test is lost when it was planned, but CTest gave no result for it. */
export type Outcome = 'passed' | 'skipped' | 'failed' | 'lost'

export interface Attempt {
  /** Why it failed or was skipped. */
  readonly reason: string
  readonly seconds: number
  /** The end of what it printed. */
  readonly output: string
}

export interface Result extends Attempt {
  readonly name: string
  readonly outcome: Outcome
  /** The attempts that failed before this one. */
  readonly failedAttempts: readonly Attempt[]
  /** Where the project declares it, relative to the root. */
  readonly place?: Place
}

export interface GpuUse {
  readonly test: string
  /** The position in the list of GPUs, from 0. */
  readonly gpu: number
  /** Above 0, up to 1. */
  readonly share: number
  /** In seconds from the start of the run. */
  readonly start: number
  readonly seconds: number
  readonly hasFailed: boolean
}

/** The result of a test that CTest did not run. */
export function withoutRun(name: string, outcome: Outcome, reason: string): Result {
  return { name, outcome, reason, seconds: 0, output: '', failedAttempts: [] }
}

export function isFlaky({ outcome, failedAttempts }: Result): boolean {
  return outcome === 'passed' && failedAttempts.length > 0
}

export function byName(results: readonly Result[]): Map<string, Result[]> {
  return groupBy(results, ({ name }) => name)
}

/** The results of each name, with those of `later` in place of those of `earlier`. */
export function updated(earlier: readonly Result[], later: readonly Result[]): Result[] {
  return [...new Map([...byName(earlier), ...byName(later)]).values()].flat()
}

/** The end of a test's output, short enough for an annotation. */
export function endOf(output: string): string {
  return output.slice(-6000).trimEnd().slice(-3000).split('\n').slice(-40).join('\n')
}
