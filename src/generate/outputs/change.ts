// A change is one way in which an output does not agree with its source. Changes are plain data.
// Each step of the pipeline takes a list of them, and returns a new list that says more.
import type { Block } from './blocks.js'
import { folderOf, SupportBlock, type Difference, type Entry, type Item } from './codec.js'
import type { Pair } from './pair.js'
import type { GoneFile } from './source.js'

/**
 * Which file was edited since a row and its block last agreed.
 * - `source`, `output`, `both`: that one, or the two.
 * - `neither`: they still agree. The block only has the form of another dialect or release.
 * - `unknown`: nothing tells.
 * - `shallow`: the commits that may tell are not in this clone.
 */
export type Side = 'source' | 'output' | 'both' | 'neither' | 'unknown' | 'shallow'

/** Whether a person has to say which side is right. */
export function isUndecided(side: Side): boolean {
  return side === 'both' || side === 'unknown' || side === 'shallow'
}

/**
 * What generate does with a change.
 * - `apply`: it makes the output follow the source.
 * - `stop`: it writes nothing, because a person has to decide.
 * - `leave`: the change is old, and is only a notice.
 * - `ignore`: another finding covers the change, so it is not reported.
 */
export type Action = 'apply' | 'stop' | 'leave' | 'ignore'

/** What is in the way of a test's ports. */
export type PortClash =
  | { readonly kind: 'outside'; readonly pool: string }
  | {
      readonly kind: 'overlap'
      readonly name: string
      readonly file: string
      readonly port: number
      readonly width: number
    }

export type Detail<E extends Entry = Entry> =
  /** The output does not exist, is empty, or does not say that it is generated. */
  | { readonly kind: 'header' }
  /** The output has merge conflict markers. */
  | { readonly kind: 'conflict' }
  /** One field differs. `from` is the block's value, and `to` is the entry's. */
  | ({
      readonly kind: 'field'
      readonly entry: E
      readonly block: Block<E>
      readonly found: E
    } & Difference)
  /** An item has no block. If a hand-written block defines it, that is `replaces`. */
  | { readonly kind: 'missing'; readonly item: Item<E>; readonly replaces?: Block<E> }
  /** A block has no item. It `isUsed` if a kept block sets its properties. */
  | {
      readonly kind: 'extra'
      readonly item: Item<E>
      readonly block: Block<E>
      readonly isUsed: boolean
      readonly isRepeat: boolean
    }
  /** A block has another form than this release writes. */
  | { readonly kind: 'outdated'; readonly item: Item<E>; readonly block: Block<E> }
  /** No entry can produce a block. */
  | { readonly kind: 'hand-written'; readonly block: Block<E> }
  /** A kept or hand-written block runs a file that is gone. */
  | ({ readonly kind: 'file-gone'; readonly block: Block<E> } & GoneFile)
  /** A kept block defines an entry too. */
  | { readonly kind: 'also-kept'; readonly entry: E }
  /** The blocks of these items are out of place, `among` the entries or among all items. */
  | {
      readonly kind: 'order'
      readonly items: readonly Item<E>[]
      readonly among: 'entries' | 'items'
    }
  /** A test needs ports: it has none yet, or those at `from` clash. `to` is undefined if none are free. */
  | {
      readonly kind: 'port'
      readonly entries: readonly E[]
      readonly width: number
      readonly from?: number
      readonly to?: number
      readonly clash?: PortClash
    }

export type Change<E extends Entry = Entry> = Detail<E> & {
  readonly pair: Pair<E>
  readonly side: Side
  /** Whether `only-new` is on and the base has this change too. */
  readonly isOld: boolean
  /** The source's item as it was when the two last agreed, if that is known. */
  readonly agreedItem: Item | undefined
  /** Whether import takes it on any side, because the output does not have our header yet. */
  readonly isAdopted: boolean
  readonly action: Action
}

export type ChangeOf<Kind extends Detail['kind'], E extends Entry = Entry> = Change<E> & {
  readonly kind: Kind
}

/** A change that no step has judged yet. Until one does, it stops generate. */
export function newChange<E extends Entry>(pair: Pair<E>, detail: Detail<E>): Change<E> {
  // Fields that are added after a spread make V8 slow, so the detail comes last.
  return {
    pair,
    side: 'unknown',
    isOld: false,
    agreedItem: undefined,
    isAdopted: false,
    action: 'stop',
    ...detail,
  }
}

/** Whether an edit to either file can cause the change, so that its side matters. */
export function followsRule(change: Change): boolean {
  switch (change.kind) {
    case 'field':
    case 'also-kept':
      return true
    case 'order':
      return change.among === 'entries'
    case 'missing':
    case 'extra':
      return !(change.item instanceof SupportBlock) || folderOf(change.item) !== undefined
    default:
      return false
  }
}

/** The source's item that a change is about, if the source has one. */
export function itemOf<E extends Entry>(change: Change<E>): Item<E> | undefined {
  if (change.kind === 'missing') return change.item
  return 'entry' in change ? change.entry : undefined
}

export function ofKind<Kind extends Detail['kind'], E extends Entry>(
  changes: readonly Change<E>[],
  kind: Kind,
): ChangeOf<Kind, E>[] {
  return changes.filter((change): change is ChangeOf<Kind, E> => change.kind === kind)
}

/** The blocks that generate takes out. */
export function removedBlocks<E extends Entry>(changes: readonly Change<E>[]): Set<Block<E>> {
  const removed = new Set<Block<E>>()
  for (const change of changes) {
    const removes =
      change.kind === 'extra' || change.kind === 'hand-written' || change.kind === 'file-gone'
    if (removes && change.action === 'apply') removed.add(change.block)
  }
  return removed
}
