// The result job: one verdict and one summary for all runners.
import { error, isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { listed } from '../diagnostics/wording.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { resultsReport } from '../report/test-run.js'
import { collectRun } from '../run/results/collect.js'
import type { WorkflowCall } from './call.js'
import { whyUntested } from './forks.js'
import { readJobEnds, type JobEnd } from './job-reports.js'
import { jobsOf, MATRIX_IDS, matrixIdOf, type WorkflowJob, type MatrixId } from './jobs.js'
import { runnersOf, withoutArtifacts, type WorkflowPlan } from './plan.js'
import type { Runner } from './runners.js'
import { summaryOf, type RunnerRun } from './summary.js'

/** How the earlier jobs ended. GitHub tells one result for a whole matrix. */
export type JobResults = Partial<Record<'check' | MatrixId, string>>

const LOST_PLAN = error('not-tested', 'GitHub has dropped the list of jobs, so none was started.', {
  hint: 'It drops each output that holds a line of a secret. Give a secret of several lines, such as JSON, as one line.',
})

const hasFailed = ({ status }: JobEnd): boolean => status !== 'success'

function failedJobs(ends: readonly JobEnd[]): Diagnostic[] {
  const failed = ends.filter(hasFailed)
  const names = failed.map(
    ({ job, status }) =>
      `${job.shard ? `shard ${job.shard}` : 'the build'} (${status ?? 'no status'})`,
  )
  const hint = failed.every(({ status }) => status)
    ? 'See their logs.'
    : 'See their logs. A job leaves no status if it never starts, if its runner is lost, or if the storage for artifacts is full.'
  return failed.length > 0
    ? [error('not-tested', `These jobs did not succeed: ${listed(names, 8)}.`, { hint })]
    : []
}

async function readRunner(folder: string, runner: Runner, plan: WorkflowPlan): Promise<RunnerRun> {
  const ends = readJobEnds(folder, jobsOf(runner), plan.attempt)
  const reports = ends.flatMap(({ report }) => report ?? [])
  const run = await collectRun(folder, reports)
  const lost = runner.runsOn && reports.length === 0
  // The summary has one table of the tests that every runner skips.
  const notSkipped = run.results.filter(({ outcome }) => outcome !== 'skipped')
  const { diagnostics, listings } = resultsReport(runner.name, notSkipped)
  const findings = [
    ...failedJobs(ends),
    ...(lost ? [error('tests-lost', 'No shard has left a report.')] : run.diagnostics),
    ...diagnostics,
  ]
  return { ...run, runner, ends, findings, listings, hasFailed: findings.some(isError) }
}

function findingsOf({ runner, findings }: RunnerRun): Diagnostic[] {
  return findings.map((finding) => ({
    ...finding,
    severity: runner.isOptional && isError(finding) ? 'warning' : finding.severity,
    message: `${runner.name}: ${finding.message}`,
  }))
}

/** Each matrix that has jobs must have succeeded, unless one of the `knownFailures` is the cause. */
function failedMatrices(
  results: JobResults,
  jobs: readonly WorkflowJob[],
  knownFailures: readonly WorkflowJob[] = [],
): Diagnostic[] {
  const isIn = (id: MatrixId, some: readonly WorkflowJob[]): boolean =>
    some.some((job) => matrixIdOf(job) === id)
  return MATRIX_IDS.filter(
    (id) => isIn(id, jobs) && results[id] !== 'success' && !isIn(id, knownFailures),
  ).map((id) => error('not-tested', `A ${id} job ended with "${results[id] ?? ''}". See its log.`))
}

function sparedNotes({ runners }: WorkflowCall, { spared }: WorkflowPlan): string[] {
  const names = runners.filter(({ number }) => spared.includes(number)).map(({ name }) => name)
  return names.length > 0
    ? [`No job ran for ${listed(names)}: the pull request changes only files in paths-ignore.`]
    : []
}

export interface WorkflowResult {
  readonly report: Report
  /** The names of the JUnit reports that count. */
  readonly reportNames: readonly string[]
}

/** `folder` has what the jobs have uploaded. */
export async function judge(
  call: WorkflowCall,
  plan: WorkflowPlan | undefined,
  results: JobResults,
  folder: string,
): Promise<WorkflowResult> {
  const only = (diagnostics: Diagnostic[], notes: string[] = []): WorkflowResult => ({
    report: reportOf({ diagnostics, notes }),
    reportNames: [],
  })
  if (results.check !== 'success') {
    return only([error('not-tested', 'The check did not pass. See its summary.')])
  }
  if (call.runners.length === 0) {
    return only([], ['The check passed. There are no runners to test on.'])
  }
  if (!plan) return only([LOST_PLAN])

  const [runners, notes] = [runnersOf(call, plan), sparedNotes(call, plan)]
  if (runners.length === 0) return only([], notes)
  const untested = whyUntested(call)
  if (untested) return only([untested])
  const jobs = runners.flatMap(jobsOf)
  if (!plan.hasArtifacts) {
    return only([...failedMatrices(results, jobs), withoutArtifacts(runners)], notes)
  }

  const runs = await Promise.all(runners.map((runner) => readRunner(folder, runner, plan)))
  const ends = runs.flatMap((run) => run.ends)
  const knownFailures = ends.filter(hasFailed).map(({ job }) => job)
  const diagnostics = [...runs.flatMap(findingsOf), ...failedMatrices(results, jobs, knownFailures)]
  return {
    report: combine([reportOf({ diagnostics, notes }), summaryOf(runs)]),
    reportNames: ends.flatMap(({ report }) => report ?? []),
  }
}
