// What a finished run of one shard says to people, and what it records in its JUnit report.
import path from 'node:path'
import { readCache } from '../cmake/cache.js'
import { warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, listed } from '../diagnostics/wording.js'
import type { Project } from '../project/project.js'
import { warnOfCpuBuild } from '../run/cpu-build.js'
import type { ShardReport } from '../run/results/junit.js'
import { updated, type Result } from '../run/results/results.js'
import { packSplit } from '../run/results/split.js'
import type { FinishedRun, RunInputs } from '../run/runner.js'
import { failSkipped, warnOfHiddenGpus } from '../run/skips.js'
import { combine, reportOf, type Report } from './report.js'
import { speedAdvice } from './speed-advice.js'
import { resultsReport } from './test-run.js'
import { busyNote } from './timeline.js'

/** A suite whose tests find no device often skips them all. */
function warnOfNothingRun(results: readonly Result[]): Diagnostic[] {
  const isIdle = results.length > 0 && results.every(({ outcome }) => outcome === 'skipped')
  return isIdle
    ? [warning('test-skipped', 'Every test was skipped, so this run has tested nothing.')]
    : []
}

function notesOf({ settings }: Project, inputs: RunInputs, run: FinishedRun): string[] {
  const { plan, request, workspace } = inputs
  const { randomSeed } = request.args
  const subfolders = workspace.testFolders
    .map((folder) => path.relative(request.build.folder, folder))
    .filter(Boolean)
  const notes = [
    plan.completed &&
      `${counted(run.results.length, 'test')} ran now. The other results are from the earlier report.`,
    subfolders.length > 0 &&
      `Testing is enabled only in these folders of the build: ${listed(subfolders)}.`,
    randomSeed &&
      `The order was random. To get it again, add --schedule-random-seed ${randomSeed} to ctest-args.`,
    run.timeline.uses.length > 0 && busyNote(run.timeline),
    ...speedAdvice(settings, inputs, run),
    `Output of the tests: ${run.logFolder}`,
  ]
  return notes.filter((note) => typeof note === 'string')
}

/** `findings` are those of the steps before the run. */
export function summarize(
  project: Project,
  inputs: RunInputs,
  run: FinishedRun,
  findings: readonly Diagnostic[],
): { report: Report; junit: ShardReport } {
  const { plan, request, provenance, hardware, environment } = inputs
  const { shard } = project.settings
  // A test for which this runner has too few GPUs keeps its earlier result.
  const found = updated(updated(plan.skipped, plan.completed?.results ?? []), run.results)
  const results = project.settings['fail-on-skip'] ? found.map(failSkipped) : found
  const diagnostics = [
    ...plan.diagnostics,
    ...warnOfCpuBuild(project, environment.target, readCache(request.build.folder), plan.all),
    ...run.diagnostics,
    ...warnOfHiddenGpus(plan, found),
    ...warnOfNothingRun(results),
  ]
  const ofSeverity = (wanted: Diagnostic['severity']): Diagnostic[] =>
    [...diagnostics, ...findings].filter(({ severity }) => severity === wanted)
  const timelines = run.timeline.uses.length > 0 ? [run.timeline] : []
  return {
    report: combine([
      resultsReport(shard.count > 1 ? `Shard ${shard.index} of ${shard.count}` : 'Tests', results),
      reportOf({ diagnostics, notes: notesOf(project, inputs, run), timelines }),
    ]),
    junit: {
      provenance,
      split: plan.splitDigest,
      packedSplit: shard.count > 1 ? packSplit(plan.split) : '',
      shard,
      isMerged: false,
      gpus: environment.target.gpus.length,
      mostGpus: hardware.masks.together,
      seconds: (plan.completed?.seconds ?? 0) + run.timeline.seconds,
      errors: ofSeverity('error').map(({ message }) => message),
      warnings: ofSeverity('warning'),
      results,
    },
  }
}
