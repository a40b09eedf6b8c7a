// Runs the jobs of a plan, with the listeners that record what happens.
import os from 'node:os'
import { lazy } from '../collections/collections.js'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { deviceMasksOf } from '../environment/device-masks.js'
import type { Environment } from '../environment/resolve.js'
import type { Target } from '../environment/target.js'
import type { PortRange } from '../project/config.js'
import type { Project } from '../project/project.js'
import { keepHeapSmall } from '../system/heap.js'
import { which, type Machine } from '../system/machine.js'
import { allowedProcessors } from '../system/process-table.js'
import type { RunContext } from './execute/context.js'
import { RunLogs } from './execute/logs.js'
import { Pipes } from './execute/pipes.js'
import { runWithRetries } from './execute/retries.js'
import type { PlanInputs, TestPlan } from './plan.js'
import { ResultCollector } from './results/collector.js'
import type { RunEvent, RunListener } from './results/events.js'
import { shardName } from './results/junit.js'
import { isFlaky, type Result } from './results/results.js'
import { TimelineRecorder, type Timeline } from './results/timeline.js'
import type { Hardware } from './schedule/demands.js'
import type { Workspace } from './workspace.js'

/** The listener that people watch. It may be slower than the tests. */
export interface RunLog extends RunListener {
  /** If whoever reads the log is behind, a promise that they have caught up. */
  backlog(): Promise<void> | undefined
}

export interface RunInputs extends PlanInputs {
  readonly plan: TestPlan
  readonly environment: Environment
  readonly workspace: Workspace
}

export interface FinishedRun {
  /** Of the tests that were to run now, sorted by id. */
  readonly results: readonly Result[]
  readonly timeline: Timeline
  /** What went wrong besides failed and lost tests. */
  readonly errors: readonly Diagnostic[]
  /** Where the whole output of the tests is. */
  readonly logFolder: string
}

const LAST_PORT = 65535

export function hardwareOf(target: Target, machine: Machine): Hardware {
  const taskset = which(machine, 'taskset')
  return {
    masks: deviceMasksOf(target),
    cores: os.availableParallelism(),
    processors: taskset ? allowedProcessors() : [],
    taskset,
  }
}

/** The ports above the job's own MASTER_PORT, without those of the pool. */
function portsAbove(own: number, pool: PortRange): (number: number) => number {
  const poolSize = own < pool.last ? pool.last - Math.max(own + 1, pool.first) + 1 : 0
  return (number) => {
    const port = own + 1 + (number % Math.max(1, LAST_PORT - own - poolSize))
    return port >= pool.first ? port + poolSize : port
  }
}

function contextOf(
  project: Project,
  inputs: RunInputs,
  logs: RunLogs,
  listeners: readonly RunListener[],
  log: RunLog,
): RunContext {
  const { request, suite, hardware, plan, environment, workspace } = inputs
  const { supervisor, cancellation, scratch } = workspace
  const masterPort = project.settings.rendezvous ? Number(suite.variables.MASTER_PORT) : NaN
  const hidden = environment.exports
    .filter(({ shown }) => shown === undefined)
    .map(({ name }) => name)
  return {
    suite,
    hardware,
    supervisor,
    cancellation,
    logs,
    args: request.args,
    demands: plan.demands,
    pipes: new Pipes(scratch, supervisor),
    portOf: masterPort > 0 ? portsAbove(masterPort, project.config.ports) : undefined,
    repeatSettings: { shell: process.env, inherited: suite.variables, hidden },
    emit(event: RunEvent) {
      for (const listener of listeners) listener.on(event)
    },
    backlog() {
      const caughtUp = log.backlog()
      return caughtUp && cancellation.cutShort(caughtUp)
    },
  }
}

/** Gives each failed or flaky test its place. */
async function resultsOf(
  project: Project,
  { plan, request }: RunInputs,
  collector: ResultCollector,
): Promise<Result[]> {
  const places = lazy(
    async () =>
      new (await import('./results/places.js')).FailurePlaces(project, request.build.folder),
  )
  const selected = new Set(plan.jobs.map(({ planned }) => planned))
  const results: Result[] = []
  for (const test of plan.all.flatMap((planned) => (selected.has(planned) ? planned.tests : []))) {
    const result = collector.resultOf(test)
    const failure =
      result.outcome === 'failed' ? result : isFlaky(result) && result.failedAttempts[0]
    results.push(
      failure ? { ...result, place: (await places()).placeOf(test, failure.output) } : result,
    )
  }
  return results
}

export async function runPlan(
  project: Project,
  inputs: RunInputs,
  log: RunLog,
): Promise<FinishedRun | Failure> {
  const { plan, workspace } = inputs
  const logs = RunLogs.create(workspace.ownFolder)
  if (logs instanceof Failure) return logs
  keepHeapSmall()
  const collector = new ResultCollector()
  const timeline = new TimelineRecorder(plan.demands.gpuLabels)
  const context = contextOf(project, inputs, logs, [collector, timeline, log], log)

  await runWithRetries({ ...plan, retries: project.settings.retries }, collector, context)
  const { reason } = workspace.cancellation
  const printed = reason ? '' : await workspace.lister.readCustomFiles('POST_TEST')
  if (typeof printed === 'string') log.on({ kind: 'message', text: printed })
  return {
    results: await resultsOf(project, inputs, collector),
    timeline,
    errors: [
      ...(reason ? [reason] : []),
      ...(printed instanceof Failure ? [error('bad-build', printed.about('After the tests'))] : []),
    ],
    logFolder: logs.keepAs(shardName(project.settings.shard)),
  }
}
