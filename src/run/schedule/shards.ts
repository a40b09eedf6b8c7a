// Splits tests into shards. Every shard computes the split for itself, so it depends on nothing that
// can differ between them: not on the order of the listing, and not on the runner's GPUs.
import { secondsIn, type Timings } from '../results/timings.js'
import type { PlannedTest } from './needs.js'

/** Starting a test takes time too, and tests that weigh nothing would all land in one shard. */
const SHORTEST_SECONDS = 0.01
/** A test that needs no GPU still keeps its runner waiting. */
const WEIGHT_WITHOUT_GPU = 0.1

export type Estimate = (test: PlannedTest) => number

function median(values: Iterable<number>): number {
  const sorted = Float64Array.from(values).sort()
  return sorted[sorted.length >> 1] ?? 1
}

function knownTimes(
  all: readonly PlannedTest[],
  secondsOf: (test: PlannedTest) => number | undefined,
): Map<PlannedTest, number> {
  const known = new Map<PlannedTest, number>()
  for (const test of all) {
    const seconds = secondsOf(test)
    if (seconds !== undefined) known.set(test, seconds)
  }
  return known
}

/** Tests of one name come in any order, so the timeout of the first does not count for them. */
function timeoutOf({ tests }: PlannedTest): number | undefined {
  const seconds = tests.length === 1 ? tests[0]?.properties.TIMEOUT : undefined
  return seconds !== undefined && seconds > 0 ? seconds : undefined
}

/** How long tests take: by timings if there are any for them, else by timeouts. The two do not mix. */
export function estimateSeconds(all: readonly PlannedTest[], timings: Timings): Estimate {
  const timed = knownTimes(all, ({ tests: [first] }) => first && secondsIn(timings, first))
  const known = timed.size > 0 ? timed : knownTimes(all, timeoutOf)
  const typical = median(known.values())
  return (test) => Math.max(SHORTEST_SECONDS, known.get(test) ?? typical)
}

/** Seconds times GPUs. `all` counts as the GPUs of the run that was timed, or as the largest need. */
export function estimateGpuSeconds(
  all: readonly PlannedTest[],
  seconds: Estimate,
  timedGpus: number,
): Estimate {
  const whole = all.reduce(
    (most, { need }) => (need === 'all' ? most : Math.max(most, need)),
    Math.max(1, timedGpus),
  )
  return (test) =>
    seconds(test) *
    test.tests.length *
    (test.need === 'all' ? whole : test.need || WEIGHT_WITHOUT_GPU)
}

/** The heaviest set first, each into the lightest shard so far. `sets` are sorted by id. */
export function splitIntoShards(
  sets: readonly (readonly PlannedTest[])[],
  count: number,
  weigh: Estimate,
): PlannedTest[][] {
  const weighed = sets
    .map((members) => ({ members, weight: members.reduce((sum, test) => sum + weigh(test), 0) }))
    .sort((a, b) => b.weight - a.weight)
  const shards = Array.from({ length: count }, () => ({ tests: [] as PlannedTest[], weight: 0 }))
  for (const { members, weight } of weighed) {
    const lightest = shards.reduce((best, shard) => (shard.weight < best.weight ? shard : best))
    for (const test of members) lightest.tests.push(test)
    lightest.weight += weight
  }
  return shards.map(({ tests }) => tests)
}
