// Compares, merges and matches ordered lists.
import { areSame, groupBy, longestRising } from './collections.js'

/** The fewest of `current` that must move for those in `wanted` to be in its order. */
export function outOfOrder<T>(current: readonly T[], wanted: readonly T[]): Set<T> {
  if (areSame(current, wanted)) return new Set()
  const ranks = new Map(wanted.map((item, rank) => [item, rank]))
  const moving = new Set(current.filter((item) => ranks.has(item)))
  for (const item of longestRising([...moving], (each) => ranks.get(each) ?? 0)) moving.delete(item)
  return moving
}

/**
 * `current` with each item that only `wanted` has put just before its successor there, or at the
 * end. What `wanted` does not have keeps its place, so it still precedes what may depend on it.
 */
export function insertMissing<T>(current: readonly T[], wanted: readonly T[]): readonly T[] {
  if (areSame(current, wanted)) return current
  const present = new Set(current)
  const before = new Map<T, T[]>()
  let pending: T[] = []
  for (const item of wanted) {
    if (!present.has(item)) pending.push(item)
    else if (pending.length > 0) {
      before.set(item, pending)
      pending = []
    }
  }
  return [...current.flatMap((item) => [...(before.get(item) ?? []), item]), ...pending]
}

/** The items in their order, except that one which uses later ones comes just after the last of them. */
export function afterWhatTheyUse<T>(items: readonly T[], usedBy: (item: T) => readonly T[]): T[] {
  const positions = new Map(items.map((item, index) => [item, index]))
  const rankOf = (item: T, index: number): number =>
    usedBy(item).reduce((rank, used) => Math.max(rank, (positions.get(used) ?? 0) + 0.5), index)
  return items
    .map((item, index) => ({ item, rank: rankOf(item, index) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}

/**
 * For each of `items`, its partner among `others` that has the same key. No partner is given twice.
 * Where there is a choice, the first of the `traits` that two share decides, and then their order.
 */
export function matchUp<T>(
  items: readonly T[],
  others: readonly T[],
  keyOf: (each: T) => string,
  traitsOf: (each: T) => readonly string[],
): Map<T, T> {
  const partners = new Map<T, T>()
  const othersByKey = groupBy(others, keyOf)
  for (const [key, sameKey] of groupBy(items, keyOf)) {
    const candidates = othersByKey.get(key) ?? []
    const [first, candidate] = [sameKey[0], candidates[0]]
    if (first === undefined || candidate === undefined) continue
    if (sameKey.length === 1 && candidates.length === 1) {
      partners.set(first, candidate)
      continue
    }
    const free = new Set(candidates)
    const traits = new Map([...sameKey, ...free].map((each) => [each, traitsOf(each)]))
    const [some = []] = traits.values()
    // In the last round there is no trait left, so all are alike.
    for (let round = 0; round <= some.length; round++) {
      const alike = groupBy([...free].reverse(), (each) => traits.get(each)?.[round])
      for (const item of sameKey) {
        const partner = partners.has(item) ? undefined : alike.get(traits.get(item)?.[round])?.pop()
        if (partner !== undefined && free.delete(partner)) partners.set(item, partner)
      }
    }
  }
  return partners
}
