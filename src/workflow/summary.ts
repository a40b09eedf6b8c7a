// The tables in the summary of the result job.
import { groupBy, unique } from '../collections/collections.js'
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, duration } from '../diagnostics/wording.js'
import { reportOf, type Listing, type Report } from '../report/report.js'
import { tallyOf } from '../report/test-run.js'
import { gpuTimeOf, type CollectedRun } from '../run/results/collect.js'
import type { JobEnd } from './job-reports.js'
import type { Runner } from './runners.js'

/** All that the jobs of one runner have left. */
export interface RunnerRun extends CollectedRun {
  readonly runner: Runner
  readonly ends: readonly JobEnd[]
  readonly findings: readonly Diagnostic[]
  readonly listings: readonly Listing[]
  readonly hasFailed: boolean
}

function overview(runs: readonly RunnerRun[]): Listing {
  const rows = runs.map(({ runner, hasFailed, results, reports }) => [
    runner.name,
    hasFailed ? `failed${runner.isOptional ? ' (optional)' : ''}` : 'passed',
    runner.runsOn ? tallyOf(results) : 'it only compiles',
    duration(Math.max(0, ...reports.map(({ seconds }) => seconds))),
    duration(gpuTimeOf(reports)),
  ])
  return {
    title: 'Runners',
    columns: ['Runner', 'Result', 'Tests', 'Longest shard', 'GPU time'],
    rows,
  }
}

/** The runners' tables of one title become one, with a column for the runner. */
function joinedListings(runs: readonly RunnerRun[]): Listing[] {
  const parts = runs.flatMap(({ runner, listings }) =>
    listings.map((listing) => ({ runner, ...listing })),
  )
  return [...groupBy(parts, ({ title }) => title)].map(([title, group]) => ({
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

export function summaryOf(runs: readonly RunnerRun[]): Report {
  const testing = runs.filter(({ runner }) => runner.runsOn)
  const gpuTime = duration(gpuTimeOf(runs.flatMap(({ reports }) => reports)))
  return reportOf({
    notes: [`Tested on ${counted(testing.length, 'runner')}. GPU time used: ${gpuTime}.`],
    listings: [overview(runs), ...joinedListings(runs), ...neverRun(runs)],
  })
}
