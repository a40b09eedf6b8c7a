// Puts the reports of a run's shards together, and finds out whether they are all of it.
import { groupBy } from '../../collections/collections.js'
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { counted, listed } from '../../diagnostics/wording.js'
import type { ShardReport } from './junit.js'
import { byId, isFlaky, type Result } from './results.js'
import { exampleOfDifference } from './split.js'

export interface ReportFile extends ShardReport {
  /** As it is shown to people. */
  readonly file: string
}

const BADNESS = { skipped: 0, passed: 1, flaky: 2, lost: 3, failed: 4 }

function badness(results: readonly Result[]): number {
  return results.reduce(
    (worst, each) => Math.max(worst, BADNESS[isFlaky(each) ? 'flaky' : each.outcome]),
    0,
  )
}

/** A fixture test runs in several shards. It counts once, with its worst result. */
export function mergeResults(reports: readonly ShardReport[]): Result[] {
  const worst = new Map<string, Result[]>()
  for (const { results } of reports) {
    for (const [id, ofId] of byId(results)) {
      const known = worst.get(id)
      if (!known || badness(ofId) > badness(known)) worst.set(id, ofId)
    }
  }
  return [...worst.values()].flat()
}

/** One report for each value that `describe` gives, if there are several values. */
function disagreement(
  reports: readonly ReportFile[],
  kind: string,
  describe: (report: ReportFile) => string,
): Diagnostic | undefined {
  const groups = [...groupBy(reports, describe)]
  if (groups.length < 2) return undefined
  const examples = groups.map(([value, [first]]) => `${first?.file ?? ''} ${value}`)
  const message = `The reports come from ${groups.length} different ${kind}, so they are not of one run: ${listed(examples, 5)}.`
  return error('tests-lost', message)
}

function otherSources(reports: readonly ReportFile[]): Diagnostic | undefined {
  const withCommit = reports.filter(({ provenance }) => provenance.commit)
  return (
    disagreement(
      withCommit,
      'commits',
      ({ provenance }) => `is of ${provenance.commit.slice(0, 12)}`,
    ) ??
    disagreement(withCommit, 'states of the sources', ({ provenance: { changes } }) =>
      changes ? `has the uncommitted changes ${changes.slice(0, 8)}` : 'has no uncommitted changes',
    ) ??
    disagreement(
      reports,
      'configurations',
      ({ provenance }) => `is of ${provenance.configuration || 'none'}`,
    )
  )
}

function otherSplits(reports: readonly ReportFile[]): Diagnostic | undefined {
  const splits = [...groupBy(reports, ({ split, shard }) => `${split} ${shard.count}`).values()]
  const [one, other] = splits.map(([first]) => first)
  if (!one || !other) return undefined
  const groups = splits.map(
    (group) =>
      `(${listed(
        group.map(({ file }) => file),
        3,
      )})`,
  )
  const message = `The reports come from ${splits.length} different splits, so some tests may have run in no shard: ${listed(groups, 5)}. ${exampleOfDifference(one, other)}`
  const hint =
    'Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.'
  return error('tests-lost', message.trimEnd(), { hint })
}

function missingShards(reports: readonly ReportFile[]): Diagnostic | undefined {
  const count = reports[0]?.shard.count ?? 0
  const present = new Set(reports.map(({ shard }) => shard.index))
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter(
    (index) => !present.has(index),
  )
  if (missing.length === 0) return undefined
  return error(
    'tests-lost',
    `The run has ${counted(count, 'shard')}, but there is no report of shard ${listed(missing.map(String))}.`,
  )
}

/** Whether such a test runs would depend only on the shard in which it lands. */
function skippedByChance(
  reports: readonly ReportFile[],
  results: readonly Result[],
): Diagnostic | undefined {
  const mostGpus = Math.max(...reports.map((report) => report.mostGpus))
  const names = results
    .filter(({ gpusNeeded = Infinity }) => gpusNeeded <= mostGpus)
    .map(({ name }) => name)
  if (names.length === 0) return undefined
  const message = `These tests were skipped on a runner with too few GPUs, although another shard's runner had enough: ${listed(names)}.`
  return error('tests-lost', message, { hint: 'Run all shards on runners with equally many GPUs.' })
}

/** Why these reports do not prove that every test ran. Undefined if they do. */
export function gapIn(
  reports: readonly ReportFile[],
  results: readonly Result[],
): Diagnostic | undefined {
  return (
    otherSources(reports) ??
    otherSplits(reports) ??
    missingShards(reports) ??
    skippedByChance(reports, results)
  )
}
