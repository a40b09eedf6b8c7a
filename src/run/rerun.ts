// `rerun-failed`: which results of an earlier report still count.
import { notice, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import type { ShardReport } from './results/junit.js'
import { differenceBetween } from './results/provenance.js'
import { byId, isRed } from './results/results.js'
import type { Dependencies } from './schedule/dependencies.js'
import type { PlannedTest } from './schedule/needs.js'

export interface Rerun {
  /** The report that this run completes. Undefined if every test runs. */
  readonly completed: ShardReport | undefined
  /** The ids of the tests that failed before. */
  readonly failed: ReadonlySet<string>
  readonly diagnostics: readonly Diagnostic[]
}

type Current = Pick<ShardReport, 'provenance' | 'split' | 'shard'>

/** As words that follow the report's name. */
function whyUnfit(earlier: ShardReport, { provenance, split, shard }: Current): string | undefined {
  if (earlier.shard.index !== shard.index || earlier.shard.count !== shard.count) {
    return 'is of another shard'
  }
  const difference = differenceBetween(earlier.provenance, provenance)
  if (difference) return difference
  if (earlier.split !== split) return 'has other tests, or another split into shards'
  // No test would run again, and so the error could not come back.
  return earlier.errors.length > 0 && !earlier.results.some(isRed)
    ? 'has an error of the whole run'
    : undefined
}

export function planRerun(
  earlier: ShardReport | Failure | undefined,
  file: string,
  current: Current,
): Rerun {
  const everything = (cause: string): Diagnostic[] => [
    notice('bad-report', `rerun-failed: every test runs, because ${file} ${cause}.`),
  ]
  if (!earlier) return { completed: undefined, failed: new Set(), diagnostics: [] }
  if (earlier instanceof Failure) {
    return {
      completed: undefined,
      failed: new Set(),
      diagnostics: everything(`cannot be completed: ${earlier.reason}`),
    }
  }
  const failed = new Set(
    earlier.results.filter(({ outcome }) => outcome === 'failed').map(({ id }) => id),
  )
  const unfit = whyUnfit(earlier, current)
  return unfit
    ? { completed: undefined, failed, diagnostics: everything(unfit) }
    : { completed: earlier, failed, diagnostics: [] }
}

/** A fixture test that was skipped runs again only for the sake of a test that needs it. */
export function testsToRerun(
  { results }: ShardReport,
  own: readonly PlannedTest[],
  dependencies: Dependencies,
): PlannedTest[] {
  const [earlier, isOwn] = [byId(results), new Set(own)]
  const ofShard = dependencies.withAllTheyNeed(own)
  const notPassed = [...ofShard].filter(
    (test) =>
      earlier
        .get(test.id)
        ?.some((each) => isRed(each) || (each.outcome === 'skipped' && isOwn.has(test))) ??
      isOwn.has(test),
  )
  return dependencies.withOneUser(notPassed, ofShard)
}
