// The result job: one verdict and one summary for all runners.
import { groupBy, unique } from '../collections/collections.js'
import { collectRun, gpuTimeOf, type CollectedRun } from '../run/results/collect.js'
import { error, isError, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, duration } from '../diagnostics/wording.js'
import { combine, reportOf, type Listing, type Report } from '../report/report.js'
import { resultsReport, tallyOf } from '../report/test-run.js'
import type { WorkflowCall } from './call.js'
import { whyUntested } from './forks.js'
import type { Runner } from './runners.js'

/** What GitHub tells of the earlier jobs, by their ids. */
export type Needs = Record<string, { result: string; outputs?: Record<string, string> } | undefined>

interface RunnerRun extends CollectedRun {
  readonly runner: Runner
  readonly report: Report
}

export const NO_ARTIFACTS =
  'This host cannot store artifacts. So each shard builds for itself, shards are balanced without timings, and the result goes by the jobs alone.'

async function readRunner(folder: string, runner: Runner): Promise<RunnerRun> {
  const run = await collectRun(folder, [`runner-${runner.number}-*.xml`])
  const missing = [error('tests-lost', 'No shard has left a report. See the logs of its jobs.')]
  const { diagnostics, listings } = resultsReport(runner.name, run.results)
  const findings = [...(run.reports.length > 0 ? run.diagnostics : missing), ...diagnostics]
  return { ...run, runner, report: reportOf({ diagnostics: findings, listings }) }
}

const hasFailed = ({ report }: RunnerRun): boolean => report.diagnostics.some(isError)

function findingsOf({ runner, report }: RunnerRun): Diagnostic[] {
  return report.diagnostics.map((finding) => ({
    ...finding,
    severity: runner.isOptional && isError(finding) ? 'warning' : finding.severity,
    message: `${runner.name}: ${finding.message}`,
  }))
}

function overview(runs: readonly RunnerRun[]): Listing {
  const rows = runs.map((run) => [
    run.runner.name,
    hasFailed(run) ? `failed${run.runner.isOptional ? ' (optional)' : ''}` : 'passed',
    tallyOf(run.results),
    duration(Math.max(0, ...run.reports.map(({ seconds }) => seconds))),
    duration(gpuTimeOf(run.reports)),
  ])
  return {
    title: 'Runners',
    columns: ['Runner', 'Result', 'Tests', 'Longest shard', 'GPU time'],
    rows,
  }
}

/** The runners' tables of one title become one, with a column for the runner. */
function joinedListings(runs: readonly RunnerRun[]): Listing[] {
  const parts = runs.flatMap(({ runner, report }) =>
    report.listings.map((listing) => ({ runner, ...listing })),
  )
  return [...groupBy(parts, ({ title }) => title)]
    .filter(([title]) => title !== 'Skipped tests')
    .map(([title, group]) => ({
      title,
      columns: ['Runner', ...(group[0]?.columns ?? [])],
      rows: group.flatMap(({ runner, rows }) => rows.map((row) => [runner.name, ...row])),
    }))
}

/** A test that every runner skips is easy to overlook. */
function neverRun(runs: readonly RunnerRun[]): Listing[] {
  const byName = groupBy(
    runs.flatMap(({ results }) => results),
    ({ name }) => name,
  )
  const rows = [...byName]
    .filter(([, results]) => results.every(({ outcome }) => outcome === 'skipped'))
    .map(([name, results]) => [name, unique(results.map(({ reason }) => reason)).join('; ')])
  return rows.length > 0
    ? [{ title: 'Tests that ran on no runner', columns: ['Test', 'Why'], rows }]
    : []
}

function failedJobs(needs: Needs): Diagnostic[] {
  const ended = Object.entries(needs).filter(
    ([, job]) => job?.result !== 'success' && job?.result !== 'skipped',
  )
  const ranTests = Object.entries(needs).some(
    ([id, job]) => id.startsWith('test') && job?.result !== 'skipped',
  )
  if (ended.length === 0 && !ranTests) return [error('not-tested', 'No test job was started.')]
  return ended.map(([id, job]) =>
    error('not-tested', `A ${id} job ended with "${job?.result ?? ''}". See its log.`),
  )
}

/** `folder` has the shards' reports. */
export async function judge(call: WorkflowCall, needs: Needs, folder: string): Promise<Report> {
  const only = (...diagnostics: Diagnostic[]): Report => reportOf({ diagnostics })
  if (needs.check?.result !== 'success') {
    return only(error('not-tested', 'The check did not pass. See its summary.'))
  }
  if (call.runners.length === 0) {
    return reportOf({ notes: ['The check passed. There are no runners to test on.'] })
  }
  const untested = whyUntested(call)
  if (untested) return only(untested)
  if (needs.check.outputs?.['has-artifacts'] !== 'true') {
    return only(...failedJobs(needs), warning('github-api', NO_ARTIFACTS))
  }

  const runs = await Promise.all(call.runners.map((runner) => readRunner(folder, runner)))
  const gpuTime = duration(gpuTimeOf(runs.flatMap(({ reports }) => reports)))
  return combine([
    // The reports say more. But a job can also fail after it has written its report.
    only(...runs.flatMap(findingsOf), ...(runs.some(hasFailed) ? [] : failedJobs(needs))),
    reportOf({
      notes: [`Tested on ${counted(runs.length, 'runner')}. GPU time used: ${gpuTime}.`],
      listings: [overview(runs), ...joinedListings(runs), ...neverRun(runs)],
    }),
  ])
}
