// Small helpers for lists and maps, and for values that are computed once.

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<K, T>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)]
}

/** Whether two lists have equal items in the same order. */
export function areSame<A, B>(
  these: readonly A[],
  those: readonly B[],
  areEqual: (a: A, b: B) => boolean = Object.is,
): boolean {
  return (
    these.length === those.length && these.every((item, index) => areEqual(item, those[index] as B))
  )
}

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b)
}

/** Computes the value when it is first asked for. */
export function lazy<T>(compute: () => T): () => T {
  let result: { value: T } | undefined
  return () => (result ??= { value: compute() }).value
}

/** Computes the value of each key once. */
export function memoized<K, V>(compute: (key: K) => V): (key: K) => V {
  const values = new Map<K, V>()
  return (key) => {
    let value = values.get(key)
    if (value === undefined) values.set(key, (value = compute(key)))
    return value
  }
}

interface Chain<T> {
  item: T
  rank: number
  previous?: Chain<T>
}

/** The most items that are already in rising order of rank (patience sorting). */
export function longestRising<T>(items: Iterable<T>, rankOf: (item: T) => number): T[] {
  const ends: Chain<T>[] = []
  for (const item of items) {
    const rank = rankOf(item)
    let length = 0
    for (let high = ends.length; length < high;) {
      const middle = (length + high) >> 1
      if ((ends[middle]?.rank ?? rank) < rank) length = middle + 1
      else high = middle
    }
    ends[length] = { item, rank, previous: ends[length - 1] }
  }
  const run: T[] = []
  for (let link = ends.at(-1); link; link = link.previous) run.push(link.item)
  return run.reverse()
}

export function countBy<K>(keys: Iterable<K>): Map<K, number> {
  const counts = new Map<K, number>()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  return counts
}
