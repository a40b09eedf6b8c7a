import { longestRising } from '../host/collections.js'

function areSame<T>(a: readonly T[], b: readonly T[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index])
}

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
