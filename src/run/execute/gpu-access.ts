// Keeps a round's tests off the GPUs that are set aside, or that other runs on the host have.
import { POOLS } from '../schedule/capacity.js'
import type { Job } from '../schedule/jobs.js'
import type { Start } from '../schedule/scheduler.js'
import { gpusOf } from './assignment.js'
import type { RunContext } from './context.js'

export class GpuAccess {
  /** Whether other runs have stood in our way since `refresh`. */
  isHeldUp = false
  private readonly locked = new Map<Start<Job>, readonly number[]>()

  constructor(private readonly context: RunContext) {}

  /** Call this before jobs are started. */
  refresh(): void {
    const { turns, health, capacity } = this.context
    const taken = turns?.unavailable() ?? new Set()
    capacity.resources.restrict(POOLS.gpus, { taken, setAside: health.setAside() })
    this.isHeldUp = taken.size > 0
  }

  /** False if another run was quicker. */
  enter(start: Start<Job>): boolean {
    const { turns, capacity, hardware } = this.context
    // Under the build's own spec, we do not know which GPUs a test uses.
    const usesAll = capacity.gpus === 0 && capacity.usesGpu(start.job.planned)
    const gpus = usesAll ? [...hardware.masks.ids.keys()] : gpusOf(start, this.context).gpus
    const mayEnter = !(usesAll && this.isHeldUp) && (turns?.take(gpus) ?? true)
    if (mayEnter) this.locked.set(start, gpus)
    else this.isHeldUp = true
    return mayEnter
  }

  leave(start: Start<Job>, seconds: number): void {
    if (this.locked.get(start)?.length) this.context.turns?.noteTest(seconds)
    this.locked.delete(start)
  }

  /** Call this after jobs were started. `isStuck` tells that jobs are ready, but none runs. */
  settle(isStuck: boolean): void {
    const { turns, emit } = this.context
    turns?.keepOnly(new Set([...this.locked.values()].flat()))
    if (!isStuck) turns?.stopWaiting()
    else if (turns?.startWaiting()) {
      emit({ kind: 'message', text: 'Waiting for GPUs that another run on this host is using.' })
    }
  }
}
