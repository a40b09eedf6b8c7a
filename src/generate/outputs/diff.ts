// Lists the ways in which an output differs from its source. It decides nothing.
import { areSameCalls } from '../../cmake/call.js'
import { outOfOrder } from '../../collections/order.js'
import { codeOf, matchesAll, type Block } from './blocks.js'
import { newChange, type Change, type Detail } from './change.js'
import { asEntry, keyOfItem, SupportBlock, type Entry, type Item } from './codec.js'
import type { Pair } from './pair.js'

function* itemDetails<E extends Entry>({ source, output, blockOf }: Pair<E>): Generator<Detail<E>> {
  const { codec } = source
  const writtenByHand = new Map<string, Block<E>>()
  for (const block of output.blocks) {
    for (const key of block.handWritten?.keys ?? []) {
      if (!writtenByHand.get(key)?.handWritten?.isKept) writtenByHand.set(key, block)
    }
  }
  for (const [index, item] of source.items.entries()) {
    const block = blockOf[index]
    const byHand = writtenByHand.get(keyOfItem(codec, item))
    const isKept = byHand?.handWritten?.isKept ?? false
    const entry = asEntry(item)
    if (entry && isKept && !(block && codec.mayRepeat(entry))) yield { kind: 'also-kept', entry }
    if (!block) {
      if (!isKept) yield { kind: 'missing', item, replaces: byHand }
    } else if (item instanceof SupportBlock) {
      const isOutdated =
        block.item instanceof SupportBlock && !areSameCalls(block.item.calls, item.calls)
      if (isOutdated) yield { kind: 'outdated', item, block }
    } else {
      const found = asEntry(block.item) ?? item
      if (codec.hasOldForm?.(codeOf(output, block))) yield { kind: 'outdated', item, block }
      for (const difference of codec.differences(found, item)) {
        yield { kind: 'field', entry: item, block, found, ...difference }
      }
    }
  }
}

function* leftoverDetails<E extends Entry>({
  source,
  output,
  blockOf,
}: Pair<E>): Generator<Detail<E>> {
  const matched = new Set(blockOf)
  const leftovers = output.blocks.filter((block) => !matched.has(block))
  if (leftovers.length === 0) return
  const keys = new Set(source.items.map((item) => keyOfItem(source.codec, item)))
  const used = new Set(
    leftovers.flatMap(({ handWritten }) => (handWritten?.isKept ? handWritten.uses : [])),
  )
  for (const block of leftovers) {
    const { item, handWritten } = block
    if (item) {
      const key = keyOfItem(source.codec, item)
      const isRepeat = keys.has(key)
      if (!source.tolerates?.(key)) {
        yield { kind: 'extra', item, block, isRepeat, isUsed: !isRepeat && used.has(key) }
      }
      continue
    }
    const gone = source.goneFileIn?.(codeOf(output, block))
    if (gone) yield { kind: 'file-gone', block, ...gone }
    else if (!handWritten?.isKept) yield { kind: 'hand-written', block }
  }
}

/** The fewest of the chosen items whose blocks have to move. */
export function misplacedItems<E extends Entry>(
  { source, output, blockOf }: Pair<E>,
  isChosen: (item: Item<E>) => boolean,
): Item<E>[] {
  const itemOf = new Map<Block<E>, Item<E>>()
  source.items.forEach((item, index) => {
    const block = blockOf[index]
    if (block && isChosen(item)) itemOf.set(block, item)
  })
  const current = output.blocks.flatMap((block) => itemOf.get(block) ?? [])
  return [...outOfOrder(current, [...itemOf.values()])]
}

/** The order of the opening `set`s means nothing, as long as they stand before every entry. */
function isSetInTime<E extends Entry>(
  { source, output, blockOf }: Pair<E>,
  item: Item<E>,
): boolean {
  if (!(item instanceof SupportBlock) || item.details.reference === undefined) return false
  const firstEntry = output.blocks.find((block) => asEntry(block.item))
  return (blockOf[source.items.indexOf(item)]?.start ?? 0) < (firstEntry?.start ?? Infinity)
}

function* orderDetails<E extends Entry>(pair: Pair<E>): Generator<Detail<E>> {
  const starts = pair.blockOf.flatMap((block) => block?.start ?? [])
  if (starts.every((start, index) => start > (starts[index - 1] ?? -1))) return
  const entries = new Set(misplacedItems(pair, (item) => !(item instanceof SupportBlock)))
  if (entries.size > 0) yield { kind: 'order', items: [...entries], among: 'entries' }
  const others = misplacedItems(pair, (item) => !entries.has(item) && !isSetInTime(pair, item))
  if (others.length > 0) yield { kind: 'order', items: others, among: 'items' }
}

export function diff<E extends Entry>(pair: Pair<E>): Change<E>[] {
  const { source, output } = pair
  const details: Detail<E>[] = []
  if (output.state !== 'generated') details.push({ kind: 'header' })
  if (output.hasConflict) details.push({ kind: 'conflict' })
  const inBlocks = matchesAll(output.blocks, source.items)
    ? []
    : [...itemDetails(pair), ...leftoverDetails(pair), ...orderDetails(pair)]
  return [...details, ...inBlocks].map((detail) => newChange(pair, detail))
}
