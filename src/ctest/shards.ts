// Splits tests into shards. Every shard computes the split for itself, so it depends on nothing but
// the listing and the timings.
import { groupBy } from '../collections/collections.js'

export interface Shardable {
  name: string
  timeout: number | undefined
  depends: readonly string[]
  provides: readonly string[]
  requires: readonly string[]
}

/** Seconds by test name. */
export type Timings = ReadonlyMap<string, number>

/** Starting a test takes time too, and tests that weigh nothing would all land in one shard. */
const LIGHTEST = 0.01

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 1
}

/** By timings if there are any for these tests, else by timeouts. The two scales do not mix. */
export function weigher(
  tests: readonly Shardable[],
  timings: Timings,
): (test: Shardable) => number {
  const isTimed = tests.some(({ name }) => timings.has(name))
  const known = (test: Shardable): number | undefined =>
    isTimed ? timings.get(test.name) : test.timeout
  const typical = median(tests.flatMap((test) => known(test) ?? []))
  return (test) => Math.max(LIGHTEST, known(test) ?? typical)
}

/** Names the set that each test is in, when dependencies and fixtures join sets. */
export function tiedSets(tests: readonly Shardable[]): (test: Shardable) => string {
  const parents = new Map<string, string>()
  const rootOf = (key: string): string => {
    const passed: string[] = []
    for (let parent = parents.get(key); parent !== undefined; parent = parents.get(key)) {
      passed.push(key)
      key = parent
    }
    for (const each of passed) parents.set(each, key)
    return key
  }
  const present = new Set(tests.map(({ name }) => name))
  for (const { name, depends, provides, requires } of tests) {
    // A dependency that is filtered out ties nobody.
    const others = depends.filter((other) => present.has(other)).map((other) => `test ${other}`)
    for (const tie of [
      ...others,
      ...[...provides, ...requires].map((fixture) => `fixture ${fixture}`),
    ]) {
      const [a, b] = [rootOf(`test ${name}`), rootOf(tie)]
      if (a !== b) parents.set(a, b)
    }
  }
  return ({ name }) => rootOf(`test ${name}`)
}

/** The heaviest set first, each into the lightest shard so far. */
export function splitIntoShards<T extends Shardable>(
  tests: readonly T[],
  count: number,
  weigh: (test: T) => number,
  setOf: (test: T) => string,
): T[][] {
  const sets = [...groupBy(tests, setOf).values()]
    .map((members) => ({ members, weight: members.reduce((sum, test) => sum + weigh(test), 0) }))
    .sort((a, b) => b.weight - a.weight)
  const shards = Array.from({ length: count }, () => ({ sets: [] as T[][], weight: 0 }))
  for (const { members, weight } of sets) {
    const lightest = shards.reduce((best, shard) => (shard.weight < best.weight ? shard : best))
    lightest.sets.push(members)
    lightest.weight += weight
  }
  return shards.map((shard) => shard.sets.flat())
}
