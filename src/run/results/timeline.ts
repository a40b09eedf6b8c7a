// Listens to a run, and notes which test had which GPU when.
import { titleOf } from '../suite/listing.js'
import { now, type RunEvent, type RunListener } from './events.js'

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

export interface Timeline {
  /** The label of each, such as "GPU 0". */
  readonly gpus: readonly string[]
  readonly seconds: number
  readonly uses: readonly GpuUse[]
}

export class TimelineRecorder implements RunListener, Timeline {
  seconds = 0
  readonly uses: GpuUse[] = []
  private began: number | undefined

  constructor(readonly gpus: readonly string[]) {}

  on(event: RunEvent): void {
    if (event.kind === 'round') this.began ??= now()
    if (event.kind !== 'end' || !event.execution.hasRun) return
    const { test, held, execution } = event
    this.seconds = now() - (this.began ?? 0)
    for (const gpu of held.gpus) {
      this.uses.push({
        test: titleOf(test),
        gpu,
        share: held.share,
        start: (execution.endedAt ?? now()) - (this.began ?? 0) - execution.seconds,
        seconds: execution.seconds,
        hasFailed: execution.outcome === 'failed',
      })
    }
  }
}
