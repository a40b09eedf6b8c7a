// Runs a set of jobs once: it starts whatever the scheduler allows, and tells it when a job has ended.
import os from 'node:os'
import { setTimeout as pause } from 'node:timers/promises'
import { error } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { listed, quoted } from '../../diagnostics/wording.js'
import { now, type Execution } from '../results/events.js'
import { addSpec, SPEC_PREFIX } from '../schedule/capacity.js'
import type { RunAgain } from '../schedule/health.js'
import type { Job } from '../schedule/jobs.js'
import { Scheduler, type Start } from '../schedule/scheduler.js'
import type { ListedTest } from '../suite/listing.js'
import { readSpec, type ResourceSpec } from '../suite/resource-spec.js'
import { gpusOf } from './assignment.js'
import { runBatch } from './batch.js'
import { mayStartMore, type RunContext } from './context.js'
import { GpuAccess } from './gpu-access.js'
import { takeTurn } from './turn.js'

const LOAD_POLL_MS = 1000

export class Round {
  private readonly scheduler: Scheduler<Job>
  private readonly running = new Set<Promise<void>>()
  /** By fixture: the names of its setups that have failed. */
  private readonly failedSetups = new Map<string, string[]>()
  private readonly access: GpuAccess
  private hasFailure = false
  /** A test may generate it. */
  private spec: ResourceSpec | undefined

  constructor(
    jobs: readonly Job[],
    private readonly context: RunContext,
  ) {
    this.scheduler = new Scheduler(jobs, context.capacity.resources)
    this.access = new GpuAccess(context)
    this.spec = context.suite.spec
  }

  async run(): Promise<void> {
    for (;;) {
      await this.context.backlog()
      const obstacle = this.startJobs()
      this.access.settle(obstacle === 'other runs' && this.running.size === 0)
      if (this.running.size === 0 && !obstacle) return
      const events = [...this.running, ...(obstacle === 'load' ? [pause(LOAD_POLL_MS)] : [])]
      await (obstacle === 'other runs'
        ? this.context.turns?.changeOr(events)
        : Promise.race(events))
    }
  }

  /** Starts all that can start now. Returns what keeps more from starting, if that is outside the run. */
  private startJobs(): 'load' | 'other runs' | undefined {
    const { scheduler, access, context } = this
    const { args, suite } = context
    if (
      !mayStartMore(context) ||
      (args.stopsOnFailure && this.hasFailure) ||
      !scheduler.hasReadyJobs()
    ) {
      return undefined
    }
    access.refresh()
    let spareLoad = suite.testLoad > 0 ? suite.testLoad - Math.ceil(os.loadavg()[0] ?? 0) : Infinity
    while (spareLoad > 0) {
      const start = scheduler.next()
      if (!start) return access.isHeldUp && scheduler.hasReadyJobs() ? 'other runs' : undefined
      if (!access.enter(start)) {
        scheduler.putBack(start)
        return 'other runs'
      }
      const turn = this.runJob(start).then(() => {
        this.running.delete(turn)
      })
      this.running.add(turn)
      spareLoad -= start.job.test.properties.PROCESSORS ?? 1
    }
    return scheduler.hasReadyJobs() ? 'load' : undefined
  }

  private async runJob(start: Start<Job>): Promise<void> {
    const { context } = this
    const turn = { ...start, spec: this.spec, obstacle: this.obstacleFor(start) }
    const began = now()
    const { job } = start
    const held = gpusOf(start, context)
    if (job.cases) {
      const { settled, again } = await runBatch(turn, job.cases, context)
      for (const [each, execution] of settled) {
        context.emit({ kind: 'end', test: each.test, held, execution, willRepeat: false })
        context.health.record(each, held.gpus, execution, this.runAgain)
      }
      for (const each of again) this.scheduler.repeat(job, each)
    } else {
      const execution = await takeTurn(turn, context)
      if (execution) {
        this.learnFrom(job.test, execution)
        context.health.record(job, held.gpus, execution, this.runAgain)
      }
    }
    this.access.leave(start, now() - began)
    this.scheduler.finish(start)
  }

  /** A setup that has failed has failed its fixture already, so it waits for the usual retries. */
  private readonly runAgain: RunAgain = (job, again) => {
    const isRepeated = !job.test.properties.FIXTURES_SETUP && this.scheduler.repeat(job, again)
    if (isRepeated) this.context.emit({ kind: 'again', test: job.test })
    return isRepeated
  }

  private obstacleFor({ job, impossible }: Start<Job>): Failure | undefined {
    const fixtures = job.test.properties.FIXTURES_REQUIRED ?? []
    const setups = fixtures.flatMap((fixture) => this.failedSetups.get(fixture) ?? [])
    if (setups.length > 0) {
      return new Failure(`the setup of its fixture failed (${listed(setups, 5)})`)
    }
    const type = impossible?.pool.replace(SPEC_PREFIX, '')
    return type === undefined
      ? undefined
      : new Failure(`it asks for more ${quoted(type)} than the resource spec has`)
  }

  private learnFrom({ name, properties }: ListedTest, { outcome }: Execution): void {
    const { FIXTURES_SETUP = [], GENERATED_RESOURCE_SPEC_FILE: specFile } = properties
    if (outcome === 'failed') {
      this.hasFailure = true
      for (const fixture of FIXTURES_SETUP) {
        this.failedSetups.set(fixture, [...(this.failedSetups.get(fixture) ?? []), name])
      }
    } else if (outcome === 'passed' && specFile) this.takeSpec(name, readSpec(specFile))
  }

  private takeSpec(generator: string, spec: ResourceSpec | Failure): void {
    const { cancellation, capacity } = this.context
    if (spec instanceof Failure) {
      cancellation.cancel(
        error('bad-build', spec.about(`The run was stopped after ${quoted(generator)}`)),
      )
    } else if (this.spec) {
      this.spec = spec
      addSpec(capacity.resources, spec)
    }
  }
}
