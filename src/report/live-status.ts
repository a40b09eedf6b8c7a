// The lines at the bottom of a terminal that say how far a run is, and what each GPU is running.
import { duration, oneLine } from '../diagnostics/wording.js'
import type { Outcome } from '../run/results/results.js'

export interface RunningTest {
  readonly name: string
  /** Positions in the list of GPUs. */
  readonly gpus: readonly number[]
  readonly began: number
}

export interface RunStatus {
  readonly counts: Record<Outcome | 'total', number>
  /** The label of each. */
  readonly gpus: readonly string[]
  readonly began: number
  /** The one that has run longest comes first. */
  readonly running: readonly RunningTest[]
}

/** `time` is on the same clock as each `began`. */
export function statusLines({ counts, gpus, began, running }: RunStatus, time: number): string[] {
  const since = (start: number): string => duration(Math.floor(time - start))
  const names = (tests: readonly RunningTest[]): string =>
    tests.map((test) => `${oneLine(test.name)} (${since(test.began)})`).join(', ')
  const { total, passed, failed, skipped, lost } = counts
  const waiting = total - passed - failed - skipped - lost - running.length
  const others = running.filter((test) => test.gpus.length === 0)
  return [
    `${since(began)}: ${passed} passed, ${failed} failed, ${skipped} skipped, ${running.length} running, ${waiting} waiting`,
    ...gpus.map(
      (label, gpu) =>
        `  ${label}: ${names(running.filter((test) => test.gpus.includes(gpu))) || 'idle'}`,
    ),
    ...(others.length > 0 ? [`  ${gpus.length > 0 ? 'No GPU' : 'Running'}: ${names(others)}`] : []),
  ]
}
