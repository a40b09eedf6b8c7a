// A skipped test has tested nothing. These are the cases in which that may not be what people meant.
import { warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, listed } from '../diagnostics/wording.js'
import { SKIP_REASONS, type Result } from './results/results.js'
import type { TestPlan } from './plan.js'

/** For `fail-on-skip`. */
export function failSkipped(result: Result): Result {
  if (result.outcome !== 'skipped' || result.reason === SKIP_REASONS.disabled) return result
  return {
    ...result,
    outcome: 'failed',
    reason: `it was not run, and fail-on-skip is set (${result.reason})`,
  }
}

/** Names the tests that may have skipped themselves only because we showed them too few GPUs. */
export function warnOfHiddenGpus(
  { all, capacity }: TestPlan,
  results: readonly Result[],
): Diagnostic[] {
  const skipped = results.filter(({ reason }) => reason === SKIP_REASONS.itself)
  const seeFewer = new Set(
    all
      .filter(({ source }) => source === 'gpus-per-test' || source === 'own mask')
      .filter((test) => Math.ceil(capacity.gpusHeldBy(test)) < capacity.gpus)
      .map(({ id }) => id),
  )
  const names = skipped.filter(({ id }) => seeFewer.has(id)).map(({ name }) => name)
  if (names.length === 0) return []
  const message = `These tests skipped themselves while they saw fewer than the ${counted(capacity.gpus, 'GPU')} of this runner: ${listed(names, 100)}.`
  return [
    warning('test-skipped', message, {
      hint: 'If they need more, say so in a rule of test-gpus. A rule also ends this warning.',
    }),
  ]
}
