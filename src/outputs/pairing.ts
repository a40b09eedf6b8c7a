import { fingerprint } from '../cmake/call.js'
import { groupBy } from '../host/collections.js'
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
  let free: Pair<E>[] = []
  for (const block of blocks) {
    if (!block.item) continue
    const pair = { block, found: block.item, isSame: items[block.match] === block.item }
    if (pair.isSame && !pairs[block.match]) pairs[block.match] = pair
    else free.push(pair)
  }

  const pairBy = (identity: (item: Item<E>) => string, isSame: boolean): void => {
    if (free.length === 0) return
    const queues = groupBy(free.toReversed(), ({ found }) => identity(found))
    items.forEach((item, index) => {
      const pair = pairs[index] ? undefined : queues.get(identity(item))?.pop()
      if (pair) pairs[index] = { ...pair, isSame }
    })
    free = [...queues.values()].flat().sort((a, b) => a.block.start - b.block.start)
  }
  pairBy((item) => fingerprint(callsOfItem(format, item)), true)
  pairBy((item) => keyOfItem(format, item), false)
  return pairs
}
