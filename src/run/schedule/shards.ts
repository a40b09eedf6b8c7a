// Splits tests into shards. Every shard computes the split for itself, so it depends on nothing that
// can differ between them: not on the order of the listing, and not on the runner's GPUs.
import { digestOf } from '../../system/digest.js'
import type { PlannedTest } from './needs.js'
import type { Timings } from '../results/timings.js'

/** Starting a test takes time too, and tests that weigh nothing would all land in one shard. */
const SHORTEST_SECONDS = 0.01
/** A test that needs no GPU still keeps its runner waiting. */
const WEIGHT_WITHOUT_GPU = 0.1

export type Estimate = (test: PlannedTest) => number

function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 1
}

/** How long tests take: by timings if there are any for them, else by timeouts. The two do not mix. */
export function secondsOf(all: readonly PlannedTest[], { seconds }: Timings): Estimate {
  const isTimed = all.some(({ name }) => seconds.has(name))
  const known = ({ name, tests }: PlannedTest): number | undefined =>
    isTimed ? seconds.get(name) : tests[0]?.timeout
  const typical = median(all.map(known).filter((each) => each !== undefined))
  return (test) =>
    Math.max(
      SHORTEST_SECONDS,
      (test.tests.length > 1 && !isTimed ? undefined : known(test)) ?? typical,
    )
}

/** Seconds times GPUs. `all` counts as the GPUs of the run that was timed, or as the largest need. */
export function gpuSecondsOf(all: readonly PlannedTest[], timings: Timings): Estimate {
  const seconds = secondsOf(all, timings)
  const whole = all.reduce(
    (most, { need }) => (need === 'all' ? most : Math.max(most, need)),
    Math.max(1, timings.gpus),
  )
  return (test) =>
    seconds(test) *
    test.tests.length *
    (test.need === 'all' ? whole : test.need || WEIGHT_WITHOUT_GPU)
}

/** The heaviest set first, each into the lightest shard so far. `sets` are sorted by name. */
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

/** Equal for the shards of one run, if they have split the same tests in the same way. */
export function splitId(
  all: readonly PlannedTest[],
  shards: readonly (readonly PlannedTest[])[],
): string {
  const shardOf = new Map<PlannedTest, number>()
  shards.forEach((tests, index) => {
    for (const test of tests) shardOf.set(test, index)
  })
  const lines = all.map(
    (test) => `${test.name}\0${test.tests.length}\0${shardOf.get(test) ?? 'shared'}\0`,
  )
  return digestOf(lines.join(''), 16)
}
