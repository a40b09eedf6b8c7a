import { areSame, fingerprint, type Call } from '../cmake/call.js'
import { groupBy } from '../collections/collections.js'
import type { Block } from './blocks.js'
import { callsOfItem, keyOfItem, type Entry, type Format, type Item } from './format.js'

export interface Pair<E extends Entry> {
  block: Block<E>
  /** What the block says. */
  found: Item<E>
  isSame: boolean
}

/** For each item, its block: one that says the same, or else the next one with its key. */
export function pairUp<E extends Entry>(
  format: Format<E>,
  items: readonly Item<E>[],
  blocks: readonly Block<E>[],
): (Pair<E> | undefined)[] {
  const pairs = items.map((): Pair<E> | undefined => undefined)
  const free: Pair<E>[] = []
  for (const block of blocks) {
    if (!block.item) continue
    const isMatched = items[block.match] === block.item && !pairs[block.match]
    const pair = { block, found: block.item, isSame: isMatched }
    if (isMatched) pairs[block.match] = pair
    else free.push(pair)
  }

  const keyOf = (item: Item<E>): string => keyOfItem(format, item)
  const callsOf = (item: Item<E>): readonly Call[] => callsOfItem(format, item)
  const open = [...items.entries()].filter(([index]) => !pairs[index])
  const byKey = groupBy(free, ({ found }) => keyOf(found))
  for (const [key, rivals] of groupBy(open, ([, item]) => keyOf(item))) {
    let candidates = byKey.get(key) ?? []
    // Only among several of one key does it matter which block is whose.
    if (rivals.length + candidates.length > 2) {
      const alike = groupBy(candidates.toReversed(), ({ found }) => fingerprint(callsOf(found)))
      for (const [index, item] of rivals) {
        const pair = alike.get(fingerprint(callsOf(item)))?.pop()
        if (pair) (pairs[index] = pair).isSame = true
      }
      candidates = candidates.filter(({ isSame }) => !isSame)
    }
    candidates.reverse()
    for (const [index, item] of rivals) {
      const pair = pairs[index] ? undefined : candidates.pop()
      if (pair) (pairs[index] = pair).isSame = areSame(callsOf(item), callsOf(pair.found))
    }
  }
  return pairs
}
