// Finds out which side each change came from, by comparing both files with an earlier commit.
import { groupBy, lazy, memoized, unique } from '../../collections/collections.js'
import { matchUp, outOfOrder } from '../../collections/order.js'
import { keysOfBlock, tokensOf, type Block } from './blocks.js'
import type { Change, ChangeOf, Side } from './change.js'
import {
  asEntry,
  contentOfItem,
  differIn,
  keyOfItem,
  SupportBlock,
  traitsOfItem,
  type Item,
} from './codec.js'
import { misplacedItems } from './diff.js'
import type { Pair } from './pair.js'

/** Looks up what one version of a pair has under a key. */
class Index {
  readonly items = lazy(() =>
    groupBy(this.pair.source.items, (item) => keyOfItem(this.pair.source.codec, item)),
  )

  private readonly definitions = lazy(() => {
    const { source, output } = this.pair
    const all = output.blocks.flatMap((block) =>
      keysOfBlock(source.codec, block).map((key) => ({ key, block })),
    )
    return groupBy(all, ({ key }) => key)
  })

  constructor(readonly pair: Pair) {}

  itemsWith(key: string): Item[] {
    return this.items().get(key) ?? []
  }

  blocksWith(key: string): Block[] {
    return (this.definitions().get(key) ?? []).map(({ block }) => block)
  }

  content(item: Item | undefined): string {
    return item ? contentOfItem(this.pair.source.codec, item) : ''
  }
}

function entryKeys({ source }: Pair, items: readonly (Item | undefined)[]): string[] {
  return unique(
    items.flatMap((item) => asEntry(item) ?? []).map((entry) => source.codec.keyOf(entry)),
  )
}

/** Compares a pair with the same pair in an earlier commit. */
export class Comparison {
  private readonly now: Index
  private readonly then: Index

  private readonly earlierItems = memoized((key: string) =>
    matchUp(
      this.now.itemsWith(key),
      this.then.itemsWith(key),
      () => key,
      (item) => this.traitsOf(item),
    ),
  )

  private readonly earlierBlocks = memoized((key: string) =>
    matchUp(
      this.now.blocksWith(key),
      this.then.blocksWith(key),
      () => key,
      ({ item }) => this.traitsOf(item),
    ),
  )

  private readonly blockCounts = memoized(
    (key: string) => this.now.blocksWith(key).length - this.then.blocksWith(key).length,
  )

  constructor(pair: Pair, earlier: Pair) {
    this.now = new Index(pair)
    this.then = new Index(earlier)
  }

  /** The item as it was then. Undefined if it is new. */
  earlier(item: Item): Item | undefined {
    return this.earlierItems(keyOfItem(this.now.pair.source.codec, item)).get(item)
  }

  isNewOrChanged(item: Item): boolean {
    return this.now.content(item) !== this.then.content(this.earlier(item))
  }

  sideOf(change: Change): Side {
    switch (change.kind) {
      case 'field':
        return this.sideOfField(change)
      case 'missing':
        return this.sideOfMissing(change.item)
      case 'extra':
        return this.sideOfExtra(change)
      case 'also-kept':
        return this.earlier(change.entry) ? 'unknown' : 'source'
      case 'order':
        return change.among === 'entries' ? this.sideOfOrder() : 'unknown'
      default:
        return 'unknown'
    }
  }

  private traitsOf(item: Item | undefined): string[] {
    return traitsOfItem(this.now.pair.source.codec, item)
  }

  private sideOfField({ entry, block, found, field }: ChangeOf<'field'>): Side {
    const { codec } = this.now.pair.source
    const oldEntry = asEntry(this.earlier(entry))
    const oldBlock = this.earlierBlocks(codec.keyOf(entry)).get(block)
    const oldFound = asEntry(oldBlock?.item)
    const isBlockChanged =
      !oldBlock ||
      !oldFound ||
      (differIn(codec, field, oldFound, found) && this.isEdited(block, oldBlock))
    if (!oldEntry || differIn(codec, field, oldEntry, entry)) {
      return isBlockChanged ? 'both' : 'source'
    }
    if (isBlockChanged) return 'output'
    // If the two agreed then, a change to another field or to the config has set them apart.
    return differIn(codec, field, oldEntry, oldFound) ? 'unknown' : 'source'
  }

  private isEdited(block: Block, oldBlock: Block): boolean {
    return tokensOf(this.now.pair.output, block) !== tokensOf(this.then.pair.output, oldBlock)
  }

  private sideOfMissing(item: Item): Side {
    const isRemoved = this.blockCounts(keyOfItem(this.now.pair.source.codec, item)) < 0
    if (this.isNewOrChanged(item)) return isRemoved ? 'both' : 'source'
    return isRemoved ? 'output' : 'unknown'
  }

  private sideOfExtra({ item, block }: ChangeOf<'extra'>): Side {
    const { source } = this.now.pair
    const key = keyOfItem(source.codec, item)
    const entry = asEntry(item)
    const isSwitchedOff =
      entry && source.isCommentedOut(entry) && !this.then.pair.source.isCommentedOut(entry)
    if (!isSwitchedOff && this.then.itemsWith(key).length <= this.now.itemsWith(key).length) {
      return this.blockCounts(key) > 0 ? 'output' : 'unknown'
    }
    const oldBlock = this.earlierBlocks(key).get(block)
    return oldBlock && this.isEdited(block, oldBlock) ? 'both' : 'source'
  }

  private sideOfOrder(): Side {
    const isReordered = (itemsOf: (pair: Pair) => readonly (Item | undefined)[]): boolean => {
      const [now = [], then = []] = [this.now.pair, this.then.pair].map((pair) =>
        entryKeys(pair, itemsOf(pair)),
      )
      return outOfOrder(now, then).size > 0
    }
    if (isReordered(({ source }) => source.items)) return 'source'
    if (isReordered(({ output }) => output.blocks.map(({ item }) => item))) return 'output'
    const wasInOrder =
      misplacedItems(this.then.pair, (item) => !(item instanceof SupportBlock)).length === 0
    return wasInOrder ? 'source' : 'unknown'
  }
}

/** `comparisonOf` gives undefined for a pair whose earlier version cannot be read. */
export function judgeSides(
  changes: readonly Change[],
  comparisonOf: (pair: Pair) => Comparison | undefined,
): Change[] {
  return changes.map((change) =>
    change.side === 'unknown'
      ? { ...change, side: comparisonOf(change.pair)?.sideOf(change) ?? 'unknown' }
      : change,
  )
}
