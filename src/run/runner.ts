// Runs the jobs of a plan, with the listeners that record what happens.
import os from 'node:os'
import { lazy } from '../collections/collections.js'
import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { deviceMasksOf } from '../environment/device-masks.js'
import type { Environment } from '../environment/resolve.js'
import type { Target } from '../environment/target.js'
import type { Project } from '../project/project.js'
import { which, type Machine } from '../system/machine.js'
import { allowedProcessors } from '../system/process-table.js'
import { keepHeapSmall } from '../system/v8-settings.js'
import { findLostCards, healthAtStart } from './cards.js'
import { secondsLeft, type RunContext } from './execute/context.js'
import { RunLogs } from './execute/logs.js'
import { Pipes } from './execute/pipes.js'
import { runWithRetries } from './execute/retries.js'
import { Sanitizer } from './execute/sanitizer.js'
import { joinHost } from './host/host.js'
import { Leftovers } from './host/leftovers.js'
import { Ports } from './host/ports.js'
import type { Turns } from './host/turns.js'
import type { PlanInputs, TestPlan } from './plan.js'
import { ResultCollector } from './results/collector.js'
import type { RunEvent, RunListener } from './results/events.js'
import { shardName } from './results/junit.js'
import { isFlaky, type Attempt, type Result } from './results/results.js'
import { TimelineRecorder, type Timeline } from './results/timeline.js'
import type { Hardware } from './schedule/capacity.js'
import { GpuHealth } from './schedule/health.js'
import { sparing } from './schedule/spared.js'
import type { Workspace } from './workspace.js'

const OUT_OF_TIME = warning('tests-lost', 'The run has reached its time limit.')

/** The listener that people watch. It may be slower than the tests. */
export interface RunLog extends RunListener {
  /** If whoever reads the log is behind, a promise that they have caught up. */
  backlog(): Promise<void> | undefined
}

export interface RunInputs extends PlanInputs {
  readonly plan: TestPlan
  readonly environment: Environment
  /** With the masks under which the GPUs were found. */
  readonly machine: Machine
  readonly workspace: Workspace
}

export interface FinishedRun {
  /** Of the tests that were to run now, sorted by id. */
  readonly results: readonly Result[]
  readonly timeline: Timeline
  /** What went wrong besides failed and lost tests. */
  readonly diagnostics: readonly Diagnostic[]
  /** Where the whole output of the tests is. */
  readonly logFolder: string
}

export function hardwareOf(target: Target, machine: Machine): Hardware {
  const taskset = which(machine, 'taskset')
  return {
    masks: deviceMasksOf(target),
    cores: os.availableParallelism(),
    processors: taskset ? allowedProcessors() : [],
    taskset,
  }
}

/** What a run needs before its first test, and may fail to get. */
interface Equipment extends Pick<RunContext, 'logs' | 'turns' | 'health' | 'sanitizer'> {
  readonly listeners: readonly RunListener[]
}

function contextOf(
  project: Project,
  inputs: RunInputs,
  { listeners, ...equipment }: Equipment,
  log: RunLog,
): RunContext {
  const { request, suite, hardware, plan, environment, workspace } = inputs
  const { supervisor, cancellation, scratch } = workspace
  const masterPort = project.settings.rendezvous ? Number(suite.variables.MASTER_PORT) : NaN
  const hidden = environment.exports
    .filter(({ shown }) => shown === undefined)
    .map(({ name }) => name)
  const { turns } = equipment
  const isSpared = sparing(plan.jobs, plan.capacity)
  return {
    ...equipment,
    isSpared,
    scratch,
    suite,
    hardware,
    supervisor,
    cancellation,
    inherited: suite.variables,
    leftovers: plan.jobs.every(isSpared) ? undefined : new Leftovers(supervisor.mark),
    args: request.args,
    capacity: plan.capacity,
    pipes: new Pipes(scratch, supervisor),
    ports:
      turns && masterPort > 0
        ? new Ports(turns, masterPort, project.config.ports, plan.capacity.isParallel)
        : undefined,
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
  health: GpuHealth,
): Promise<Result[]> {
  const places = lazy(
    async () =>
      new (await import('./results/places.js')).FailurePlaces(project, request.build.folder),
  )
  const selected = new Set(plan.jobs.map(({ planned }) => planned))
  const results: Result[] = []
  for (const test of plan.all.flatMap((planned) => (selected.has(planned) ? planned.tests : []))) {
    const whole = collector.resultOf(test)
    // A test that failed only on a faulty card is not flaky.
    const isCounted = (attempt: Attempt): boolean =>
      whole.outcome !== 'passed' || !health.isExcused(test, attempt)
    const result = { ...whole, failedAttempts: whole.failedAttempts.filter(isCounted) }
    const failure =
      result.outcome === 'failed' ? result : isFlaky(result) && result.failedAttempts[0]
    results.push(
      failure ? { ...result, place: (await places()).placeOf(test, failure.output) } : result,
    )
  }
  return results
}

async function runJobs(
  project: Project,
  inputs: RunInputs,
  log: RunLog,
  turns: Turns | undefined,
): Promise<FinishedRun | Failure> {
  const { settings } = project
  const { plan, workspace, environment, machine } = inputs
  const sanitizer =
    settings.sanitizer &&
    Sanitizer.find(settings.sanitizer, environment, machine, workspace.scratch)
  if (sanitizer instanceof Failure) return sanitizer
  const logs = RunLogs.create(workspace.ownFolder)
  if (logs instanceof Failure) return logs
  keepHeapSmall()
  const { health, warnings: busyCards } = healthAtStart(
    settings,
    plan,
    inputs.hardware.masks,
    turns,
  )
  const collector = new ResultCollector()
  const timeline = new TimelineRecorder(plan.capacity.gpuLabels)
  const listeners = [collector, timeline, log]
  const context = contextOf(project, inputs, { logs, turns, health, sanitizer, listeners }, log)

  await runWithRetries(
    {
      ...plan,
      retries: settings.retries,
      batch: { size: settings.batch, hasTimings: settings.timings.length > 0 },
    },
    collector,
    context,
  )
  const { reason } = workspace.cancellation
  const printed = reason ? '' : await workspace.lister.readCustomFiles('POST_TEST')
  if (typeof printed === 'string') log.on({ kind: 'message', text: printed })
  const results = await resultsOf(project, inputs, collector, health)
  const hasEarlierChecks = plan.completed?.errors.length === 0
  return {
    results,
    timeline,
    diagnostics: [
      ...(reason
        ? [reason]
        : [
            ...(await findLostCards(environment.target, plan, results, machine)),
            ...(sanitizer?.findings(hasEarlierChecks) ?? []),
          ]),
      ...(printed instanceof Failure ? [error('bad-build', printed.about('After the tests'))] : []),
      ...(secondsLeft(context) > 0 ? [] : [OUT_OF_TIME]),
      ...busyCards,
      ...health.findings(),
    ],
    logFolder: logs.keepAs(shardName(settings.shard)),
  }
}

export async function runPlan(
  project: Project,
  inputs: RunInputs,
  log: RunLog,
): Promise<FinishedRun | Failure> {
  const {
    hardware: { masks },
    workspace: { supervisor, cancellation },
  } = inputs
  if (masks.ids.length === 0 && !project.settings.rendezvous) {
    return runJobs(project, inputs, log, undefined)
  }
  const host = await joinHost(masks, supervisor, (reason) => {
    cancellation.cancel(reason)
  })
  if (host instanceof Failure) return host
  return runJobs(project, inputs, log, host.turns).finally(() => {
    host.close()
  })
}
