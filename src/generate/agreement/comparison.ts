// Compares a pair with one earlier version of it: did they agree then, and what has changed since?
import { groupBy, lazy, memoized, unique } from '../../collections/collections.js'
import { matchUp, outOfOrder } from '../../collections/order.js'
import { keysOfBlock, tokensOf, type Block } from '../outputs/blocks.js'
import type { Change, ChangeOf, Side } from '../outputs/change.js'
import {
  agree,
  asEntry,
  contentOfItem,
  differIn,
  disagreements,
  type Codec,
  type Entry,
  keyOfItem,
  SupportBlock,
  traitsOfItem,
  type Item,
} from '../outputs/codec.js'
import { misplacedItems } from '../outputs/diff.js'
import type { Pair } from '../outputs/pair.js'

/** Looks up what one version of a pair has under a key. */
class Index {
  readonly items = lazy(() =>
    groupBy(this.pair.source.items, (item) => keyOfItem(this.pair.source.codec, item)),
  )

  /** The item that each block stands for. */
  readonly itemOf = lazy(
    () => new Map(this.pair.source.items.map((item, index) => [this.pair.blockOf[index], item])),
  )

  /** The keys of the entries in the order of the source, and in that of the output. */
  readonly orders = lazy(() => {
    const { source, output } = this.pair
    const found = output.blocks.map(({ item }) => item)
    return { source: entryKeys(this.pair, source.items), output: entryKeys(this.pair, found) }
  })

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

function sideFor(isSourceChanged: boolean, isOutputChanged: boolean): Side {
  if (!isOutputChanged) return 'source'
  return isSourceChanged ? 'both' : 'output'
}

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
    return this.earlierItems(keyOfItem(this.codec, item)).get(item)
  }

  isNewOrChanged(item: Item): boolean {
    return this.now.content(item) !== this.then.content(this.earlier(item))
  }

  /** The side of a change. Undefined if the two did not agree on that point then either. */
  sideOf(change: Change): Side | undefined {
    switch (change.kind) {
      case 'field':
        return this.sideOfField(change)
      case 'missing':
        return this.sideOfMissing(change)
      case 'extra':
        return this.sideOfExtra(change)
      case 'also-kept':
        return this.earlier(change.entry) ? 'output' : 'source'
      default:
        return this.wasInOrder()
          ? sideFor(this.isReordered('source'), this.isReordered('output'))
          : undefined
    }
  }

  /** Whether the source has changed in what the change is about, whatever the output said then. */
  isSourceEdited(change: Change): boolean {
    switch (change.kind) {
      case 'field': {
        const oldEntry = asEntry(this.earlier(change.entry))
        return oldEntry !== undefined && differIn(this.codec, change.field, oldEntry, change.entry)
      }
      case 'missing':
        return this.isNewOrChanged(change.item)
      case 'extra':
        return this.hasFewerItems(keyOfItem(this.codec, change.item))
      case 'also-kept':
        return !this.earlier(change.entry)
      default:
        return change.kind === 'order' && this.isReordered('source')
    }
  }

  /** A text that is equal for versions that say the same about a change, on both sides. */
  stateOf(change: Change): string {
    if (change.kind === 'field') {
      const valueIn = (old: Entry | undefined): unknown =>
        old &&
        (this.codec.differences(old, change.entry).find(({ field }) => field === change.field) ??
          '')
      return JSON.stringify(
        [this.earlier(change.entry), this.earlierBlock(change)?.item].map((item) =>
          valueIn(asEntry(item)),
        ),
      )
    }
    if (!('item' in change)) return JSON.stringify(this.then.orders())
    const key = keyOfItem(this.codec, change.item)
    const sides = [this.then.itemsWith(key), this.then.blocksWith(key).map(({ item }) => item)]
    return JSON.stringify(sides.map((items) => items.map((item) => this.then.content(item))))
  }

  /** Whether the blocks were out of order then too, and nothing has been moved since. */
  hasOldOrder(): boolean {
    return !this.wasInOrder() && !this.isReordered('source') && !this.isReordered('output')
  }

  private get codec(): Codec {
    return this.now.pair.source.codec
  }

  private traitsOf(item: Item | undefined): string[] {
    return traitsOfItem(this.codec, item)
  }

  private earlierBlock({ block }: { block: Block }): Block | undefined {
    return block.item && this.earlierBlocks(keyOfItem(this.codec, block.item)).get(block)
  }

  private hasFewerItems(key: string): boolean {
    return this.now.itemsWith(key).length < this.then.itemsWith(key).length
  }

  /** A block that reads differently only because the config has changed was not edited. */
  private isEdited(block: Block, oldBlock: Block): boolean {
    return tokensOf(this.now.pair.output, block) !== tokensOf(this.then.pair.output, oldBlock)
  }

  private sideOfField(change: ChangeOf<'field'>): Side | undefined {
    const { entry, block, found, field } = change
    const oldBlock = this.earlierBlock(change)
    const [oldEntry, oldFound] = [asEntry(this.earlier(entry)), asEntry(oldBlock?.item)]
    if (!oldEntry && !oldFound) return 'both'
    if (!oldEntry || !oldBlock || !oldFound) return undefined
    if (disagreements(this.codec, oldEntry, oldFound).includes(field)) return undefined
    return sideFor(
      differIn(this.codec, field, oldEntry, entry),
      differIn(this.codec, field, oldFound, found) && this.isEdited(block, oldBlock),
    )
  }

  private sideOfMissing({ item, replaces }: ChangeOf<'missing'>): Side | undefined {
    const [old, key] = [asEntry(this.earlier(item)), keyOfItem(this.codec, item)]
    if (!this.earlier(item)) return 'source'
    if (replaces) {
      const found = this.then.blocksWith(key).flatMap((block) => asEntry(block.item) ?? [])
      return old && found.some((each) => agree(this.codec, old, each)) ? 'output' : undefined
    }
    const isRemoved = this.blockCounts(key) < 0
    return isRemoved ? sideFor(this.isNewOrChanged(item), true) : undefined
  }

  private sideOfExtra(change: ChangeOf<'extra'>): Side | undefined {
    const { item, block } = change
    const [key, entry] = [keyOfItem(this.codec, item), asEntry(item)]
    const [now, then] = [this.now.pair, this.then.pair]
    if (entry && now.source.isCommentedOut(entry) && !then.source.isCommentedOut(entry)) {
      return 'source'
    }
    if (!this.hasFewerItems(key)) {
      const wasHandWritten = this.then.blocksWith(key).some(({ handWritten }) => handWritten)
      return wasHandWritten || this.blockCounts(key) > 0 ? 'output' : undefined
    }
    const oldBlock = this.earlierBlock(change)
    if (!oldBlock) return undefined
    const [oldEntry, oldFound] = [asEntry(this.then.itemOf().get(oldBlock)), asEntry(oldBlock.item)]
    if (oldEntry && oldFound && !agree(this.codec, oldEntry, oldFound)) return undefined
    return sideFor(
      true,
      this.now.content(item) !== this.then.content(oldBlock.item) && this.isEdited(block, oldBlock),
    )
  }

  private wasInOrder(): boolean {
    return misplacedItems(this.then.pair, (item) => !(item instanceof SupportBlock)).length === 0
  }

  private isReordered(side: 'source' | 'output'): boolean {
    return outOfOrder(this.now.orders()[side], this.then.orders()[side]).size > 0
  }
}
