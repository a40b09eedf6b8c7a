// Names the option that would have made a run faster.
import { counted, duration, oneLine } from '../diagnostics/wording.js'
import type { Settings } from '../project/settings.js'
import type { Result } from '../run/results/results.js'
import type { FinishedRun, RunInputs } from '../run/runner.js'
import { batchableSets } from '../run/schedule/batches.js'

/** Advice is given if it saves this part of the run, and at least so many seconds. */
const WORTHWHILE = { part: 0.25, seconds: 1 }
const SUGGESTED_BATCH = 100

/** The lines in which GoogleTest says how many cases it has run, and how long one took. */
const TOTAL = /^\[=+\] (\d+) tests? from .* ran\./m
const CASE_TIME = /\[ +(?:OK|SKIPPED|FAILED) +\] .* \((\d+) ms\)$/m

function sideBySide({ plan: { jobs, capacity }, request }: RunInputs): string[] {
  const alone = jobs.filter(({ planned }) => planned.source === 'default').length
  const couldOverlap = capacity.gpus > 1 || (capacity.gpus === 1 && (request.args.jobs ?? 1) > 1)
  if (!couldOverlap || alone < 2) return []
  return [
    `${counted(alone, 'test')} ran one at a time, as each may use every GPU. To run them side by side, set gpus-per-test to 1, or to a share such as 0.25.`,
  ]
}

function isWorthwhile(saved: number, { timeline }: FinishedRun): boolean {
  return saved >= Math.max(WORTHWHILE.seconds, WORTHWHILE.part * timeline.seconds)
}

/** What a test took beyond the time that GoogleTest gives for its case. */
function startUpOf({ seconds, output }: Result): number {
  const ms = CASE_TIME.exec(output)?.[1]
  return ms === undefined ? 0 : Math.max(0, seconds - Number(ms) / 1000)
}

function batching({ plan: { jobs, capacity } }: RunInputs, run: FinishedRun): string[] {
  const startUps = new Map(run.results.map((result) => [result.id, startUpOf(result)]))
  const sets = batchableSets(jobs)
  let saved = 0
  for (const set of sets) {
    const places = set[0] ? capacity.placesFor(set[0].test, set[0].planned) : 1
    const total = set.reduce((sum, { test }) => sum + (startUps.get(test.id) ?? 0), 0)
    const batches = Math.min(set.length, Math.max(places, set.length / SUGGESTED_BATCH))
    saved += (total * (1 - batches / set.length)) / places
  }
  if (!isWorthwhile(saved, run)) return []
  return [
    `${counted(sets.flat().length, 'GoogleTest case')} each started a process. Setting batch to ${SUGGESTED_BATCH} would save about ${duration(Math.round(saved))}.`,
  ]
}

function splitting({ plan: { jobs, capacity } }: RunInputs, run: FinishedRun): string[] {
  const { gpus } = capacity
  const longest = run.results.reduce<Result | undefined>(
    (most, each) => (each.seconds > (most?.seconds ?? 0) ? each : most),
    undefined,
  )
  const job = jobs.find(({ test }) => test.id === longest?.id)
  if (!longest || !job || job.test.part || Number(TOTAL.exec(longest.output)?.[1] ?? 0) < gpus) {
    return []
  }
  // Unless someone has said more, each part is taken to need one GPU.
  const each = job.planned.source === 'default' ? 1 : Math.max(1, capacity.gpusHeldBy(job.planned))
  const parts = Math.floor(gpus / each)
  if (parts < 2) return []
  const others = run.timeline.uses
    .filter(({ test }) => test !== longest.name)
    .reduce((sum, use) => sum + use.seconds * use.share, 0)
  const saved = Math.min(
    longest.seconds * (1 - 1 / parts),
    run.timeline.seconds - (others + longest.seconds * each) / gpus,
  )
  if (!isWorthwhile(saved, run)) return []
  return [
    `${oneLine(longest.name)} is one long GoogleTest program. A rule of test-gpus with "gpus: ${each}, split: ${parts}" would save about ${duration(Math.round(saved))}.`,
  ]
}

export function speedAdvice({ batch }: Settings, inputs: RunInputs, run: FinishedRun): string[] {
  return [
    ...sideBySide(inputs),
    ...(batch > 1 ? [] : batching(inputs, run)),
    ...splitting(inputs, run),
  ]
}
