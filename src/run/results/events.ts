// What happens during a run. Whatever runs a test prints nothing: the log, the results and the
// timeline each listen to these events.
import type { ListedTest } from '../suite/listing.js'
import type { Result } from './results.js'

/** One turn of a test. With retries or `--repeat`, a test has several. */
export interface Execution extends Omit<Result, 'name' | 'id' | 'failedAttempts'> {
  /** False if it got its verdict without a start of its program. */
  readonly hasRun: boolean
  readonly hasTimedOut: boolean
  /** Set for a case of a batch, which is reported only when its process has ended. */
  readonly endedAt?: number
}

export interface HeldGpus {
  /** Positions in the list of GPUs, from 0. */
  readonly gpus: readonly number[]
  /** How much of each the test has. Above 0, up to 1. */
  readonly share: number
}

export type RunEvent =
  /** So many tests are about to run. `retry` is 0 the first time. */
  | { readonly kind: 'round'; readonly tests: number; readonly retry: number }
  /** A test that has failed is to run again in this round. */
  | { readonly kind: 'again'; readonly test: ListedTest }
  | { readonly kind: 'start'; readonly test: ListedTest; readonly held: HeldGpus }
  | { readonly kind: 'output'; readonly test: ListedTest; readonly chunk: Buffer }
  | {
      readonly kind: 'end'
      readonly test: ListedTest
      readonly held: HeldGpus
      readonly execution: Execution
      /** Whether `--repeat` starts it again at once. */
      readonly willRepeat: boolean
    }
  /** The process of a batch has ended. `test` is the one under which it started. */
  | { readonly kind: 'batch end'; readonly test: ListedTest }
  | { readonly kind: 'message'; readonly text: string }

export type EventOf<Kind> = Extract<RunEvent, { kind: Kind }>

export interface RunListener {
  on(event: RunEvent): void
}

/** In seconds, from any fixed moment. */
export const now = (): number => performance.now() / 1000
