// Runs a set of jobs once: it starts whatever the scheduler allows, and tells it when a job has ended.
import os from 'node:os'
import { setTimeout as pause } from 'node:timers/promises'
import { error } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { listed, quoted } from '../../diagnostics/wording.js'
import type { Execution } from '../results/events.js'
import { addSpec, SPEC_PREFIX } from '../schedule/demands.js'
import type { Job } from '../schedule/jobs.js'
import { Scheduler, type Start } from '../schedule/scheduler.js'
import type { ListedTest } from '../suite/listing.js'
import { readSpec, type ResourceSpec } from '../suite/resource-spec.js'
import { mayStartMore, type RunContext } from './context.js'
import { takeTurn } from './turn.js'

const LOAD_POLL_MS = 1000

export class Round {
  private readonly scheduler: Scheduler<Job>
  private readonly running = new Set<Promise<void>>()
  /** By fixture: the names of its setups that have failed. */
  private readonly failedSetups = new Map<string, string[]>()
  private hasFailure = false
  /** A test may generate it. */
  private spec: ResourceSpec | undefined

  constructor(
    jobs: readonly Job[],
    private readonly context: RunContext,
  ) {
    this.scheduler = new Scheduler(jobs, context.demands.resources)
    this.spec = context.suite.spec
  }

  async run(): Promise<void> {
    for (;;) {
      await this.context.backlog()
      const isHeldByLoad = this.startJobs()
      if (this.running.size === 0 && !isHeldByLoad) return
      await Promise.race([...this.running, ...(isHeldByLoad ? [pause(LOAD_POLL_MS)] : [])])
    }
  }

  /** Starts all that can start now. Returns whether the load of the machine keeps any from it. */
  private startJobs(): boolean {
    const { args, suite } = this.context
    if (!mayStartMore(this.context) || (args.stopsOnFailure && this.hasFailure)) return false
    let spareLoad = suite.testLoad > 0 ? suite.testLoad - Math.ceil(os.loadavg()[0] ?? 0) : Infinity
    while (spareLoad > 0) {
      const start = this.scheduler.next()
      if (!start) return false
      const turn = this.runJob(start).then(() => {
        this.running.delete(turn)
      })
      this.running.add(turn)
      spareLoad -= start.job.test.properties.PROCESSORS ?? 1
    }
    return this.scheduler.hasReadyJobs()
  }

  private async runJob(start: Start<Job>): Promise<void> {
    const turn = { ...start, spec: this.spec, obstacle: this.obstacleFor(start) }
    const execution = await takeTurn(turn, this.context)
    if (execution) this.learnFrom(start.job.test, execution)
    this.scheduler.finish(start)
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
    const { cancellation, demands } = this.context
    if (spec instanceof Failure) {
      cancellation.cancel(
        error('bad-build', spec.about(`The run was stopped after ${quoted(generator)}`)),
      )
    } else if (this.spec) {
      this.spec = spec
      addSpec(demands.resources, spec)
    }
  }
}
