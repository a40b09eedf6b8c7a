// Runs one shard of a build's tests in a stage: list, plan, run, and retry.
import os from 'node:os'
import { readCache } from '../cmake/cache.js'
import { Engine } from '../run/execute/engine.js'
import type { ShardReport } from '../run/results/junit.js'
import { updated, type Result } from '../run/results/results.js'
import { runWithRetries } from '../run/execute/retries.js'
import { scheduleFor } from '../run/schedule/schedule.js'
import { secondsOf } from '../run/schedule/shards.js'
import type { Stage } from '../run/suite/stage.js'
import { listSuite } from '../run/suite/suite.js'
import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { counted } from '../diagnostics/wording.js'
import { deviceMasksOf } from '../environment/device-masks.js'
import type { Target } from '../environment/target.js'
import type { PortRange } from '../project/config.js'
import type { Project } from '../project/project.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { resultsReport } from '../report/test-run.js'
import { busyNote } from '../report/timeline.js'
import type { Machine } from '../system/machine.js'
import { warnOfCpuBuild } from '../run/cpu-build.js'
import { withPlaces } from '../run/results/places.js'
import { planTests, type TestPlan } from '../run/plan.js'
import type { TestRequest } from '../run/request.js'

export interface Workplace {
  readonly stage: Stage
  /** It has the variables that the tests get. */
  readonly machine: Machine
  readonly target: Target
  readonly print: (lines: string) => void
}

export interface ShardRun {
  readonly report: Report
  readonly junit: ShardReport
}

const LAST_PORT = 65535

/** The ports above the job's own MASTER_PORT, without those of the pool. */
function portsAbove(own: number, pool: PortRange): (number: number) => number {
  const poolSize = own < pool.last ? pool.last - Math.max(own + 1, pool.first) + 1 : 0
  return (number) => {
    const port = own + 1 + (number % Math.max(1, LAST_PORT - own - poolSize))
    return port >= pool.first ? port + poolSize : port
  }
}

/** Says how to go faster, when tests waited for each other only because nobody said what they need. */
function speedAdvice({ planned }: TestPlan, gpus: number, { user }: TestRequest): string[] {
  const alone = [...planned].filter(({ isDeclared }) => !isDeclared).length
  const couldOverlap = gpus > 1 || (gpus === 1 && (user.parallel ?? 1) > 1)
  if (!couldOverlap || alone < 2) return []
  return [
    `${counted(alone, 'test')} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`,
  ]
}

function problemsOf(
  ofCTest: Failure | undefined,
  ofHook: Failure | undefined,
  isCancelled: boolean,
): Diagnostic[] {
  if (isCancelled) return [error('tests-lost', 'The run was cancelled.')]
  const messages = [ofCTest?.about('ctest failed'), ofHook?.about('After the tests')]
  return messages.flatMap((message) => (message ? error('bad-build', message) : []))
}

/** A suite whose tests find no device often skips them all. */
function warnOfNothingRun(results: readonly Result[]): Diagnostic[] {
  const isIdle = results.length > 0 && results.every(({ outcome }) => outcome === 'skipped')
  return isIdle
    ? [warning('test-skipped', 'Every test was skipped, so this run has tested nothing.')]
    : []
}

export async function runShard(
  project: Project,
  request: TestRequest,
  { stage, machine, target, print }: Workplace,
): Promise<ShardRun | Failure> {
  const { settings, config } = project
  const { user, timings, earlier } = request
  const printLine = (line: string): void => {
    if (user.verbosity !== 'quiet') print(`${line}\n`)
  }
  const suite = (await stage.runHook('PRE_TEST', printLine)) ?? (await listSuite(stage, user))
  if (suite instanceof Failure) return suite
  const masks = deviceMasksOf(target)
  const plan = planTests(project, request, suite, masks.together)
  if (plan instanceof Failure) return plan

  const { all } = plan
  const runner = { machine, cores: os.availableParallelism(), masks }
  const demand = {
    all,
    hasOwnSpec: suite.hasOwnSpec,
    limitsLoad: user.limitsLoad || stage.limitsLoad,
    seconds: secondsOf(all, timings),
  }
  const gpus = suite.hasOwnSpec ? 0 : target.gpus.length
  const masterPort = settings.rendezvous ? Number(machine.variables.MASTER_PORT) : NaN
  const engine = new Engine({
    stage,
    all,
    gpus,
    print,
    schedule: scheduleFor(demand, runner, user, stage.folder),
    args: suite.args,
    verbosity: user.verbosity,
    portOf: masterPort > 0 ? portsAbove(masterPort, config.ports) : undefined,
  })
  const round = await runWithRetries(engine, plan, plan.dependencies, settings.retries, printLine)
  const hookFailure = stage.isCancelled() ? undefined : await stage.runHook('POST_TEST', printLine)

  const problems = problemsOf(round.failure, hookFailure, stage.isCancelled())
  // A test for which this runner has too few GPUs keeps its earlier result.
  const known = updated(plan.skipped, earlier?.results ?? [])
  const results = updated(known, withPlaces(project, all, round.results))
  const isRed = results.some(({ outcome }) => outcome === 'failed' || outcome === 'lost')
  const labels = masks.ids
    .slice(0, gpus)
    .map((id, position) => `GPU ${/^\d+$/.test(id) ? id : position}`)
  const timeline = { gpus: labels, seconds: engine.seconds(), uses: engine.gpuUses() }
  const timelines = timeline.uses.length > 0 ? [timeline] : []
  const { shard } = settings
  return {
    report: combine([
      resultsReport(shard.count > 1 ? `Shard ${shard.index} of ${shard.count}` : 'Tests', results),
      reportOf({
        diagnostics: [
          ...plan.diagnostics,
          ...warnOfCpuBuild(project, target, readCache(request.build), all),
          ...problems,
          ...warnOfNothingRun(results),
        ],
        notes: [
          ...(earlier
            ? [
                `${counted(round.results.length, 'test')} ran now. The other results are from the earlier report.`,
              ]
            : []),
          ...timelines.map(busyNote),
          ...speedAdvice(plan, gpus, request),
        ],
        timelines,
      }),
    ]),
    junit: {
      split: plan.split,
      commit: request.commit,
      shard,
      gpus: target.gpus.length,
      seconds: (earlier?.seconds ?? 0) + timeline.seconds,
      // An error makes rerun-failed run every test, so it is recorded only if no result shows it.
      errors: isRed ? [] : problems.map(({ message }) => message),
      results,
    },
  }
}
