// Puts the reports of a run's shards together, and finds out whether they are all of it.
import { groupBy } from '../../collections/collections.js'
import { counted, listed } from '../../diagnostics/wording.js'
import type { ShardReport } from './junit.js'
import { byName, isFlaky, type Result } from './results.js'

export interface ReportFile extends ShardReport {
  /** As it is shown to people. */
  readonly file: string
}

const BADNESS = { skipped: 0, passed: 1, lost: 3, failed: 4 }

function badness(results: readonly Result[]): number {
  return results.reduce(
    (worst, each) => Math.max(worst, isFlaky(each) ? 2 : BADNESS[each.outcome]),
    0,
  )
}

/** A fixture test runs in several shards. It counts once, with its worst result. */
export function mergeResults(reports: readonly ShardReport[]): Result[] {
  const worst = new Map<string, Result[]>()
  for (const { results } of reports) {
    for (const [name, namesakes] of byName(results)) {
      const known = worst.get(name)
      if (!known || badness(namesakes) > badness(known)) worst.set(name, namesakes)
    }
  }
  return [...worst.values()].flat()
}

/** Why these reports do not prove that every test ran. Undefined if they do. */
export function gapIn(reports: readonly ReportFile[]): string | undefined {
  const commits = [
    ...groupBy(
      reports.filter(({ commit }) => commit),
      ({ commit }) => commit,
    ),
  ]
  if (commits.length > 1) {
    const examples = commits.map(
      ([commit, group]) => `${group[0]?.file ?? ''} is of ${commit.slice(0, 12)}`,
    )
    return `The reports come from ${commits.length} different commits, so some are left from an earlier run: ${listed(examples, 5)}.`
  }
  const splits = [...groupBy(reports, ({ split, shard }) => `${split} ${shard.count}`).values()]
  if (splits.length > 1) {
    const groups = splits.map((group) =>
      listed(
        group.map(({ file }) => file),
        3,
      ),
    )
    return `The reports come from ${splits.length} different splits, so some tests may have run in no shard: ${listed(
      groups.map((group) => `(${group})`),
      5,
    )}.`
  }
  const count = reports[0]?.shard.count ?? 0
  const present = new Set(reports.map(({ shard }) => shard.index))
  const missing = Array.from({ length: count }, (_, index) => index + 1).filter(
    (index) => !present.has(index),
  )
  if (missing.length === 0) return undefined
  return `The run has ${counted(count, 'shard')}, but there is no report of shard ${listed(missing.map(String))}.`
}
