// Compares an output with its source, reports the drift, and decides what generate would change.
import type { Place } from '../diagnostics/diagnostic.js'
import type { Findings } from '../diagnostics/findings.js'
import { countBy, lazy } from '../host/collections.js'
import { keysOfBlock, type Block } from './blocks.js'
import { describeChange, Drift } from './drift.js'
import { Frame, keyOfItem, type Entry, type Format, type Item } from './format.js'
import { insertMissing, outOfOrder } from './order.js'
import type { Output } from './output.js'
import { pairUp, type Pair } from './pairing.js'

/** What a table or a manifest asks for. */
export interface Source<E extends Entry> {
  file: string
  format: Format<E>
  items: readonly Item<E>[]
  placeOf(entry: E, field?: string): Place
  /** Whether a block is to be left alone and unreported, as that of a row with a fault is. */
  isHeld(key: string): boolean
  isCommentedOut(key: string): boolean
  /** The keys of its entries at the base commit. */
  keysAtBase(): Promise<readonly string[]>
}

export interface Policy {
  prune: boolean
  force: boolean
  findings: Findings
}

/** One block of the new text. */
export interface Slot<E extends Entry> {
  block: Block<E> | undefined
  /** The item of the source that it stands for. */
  wanted: Item<E> | undefined
  /** What to write there. Undefined keeps the block's bytes. */
  write: Item<E> | undefined
}

export interface Revision<E extends Entry> {
  sourceFile: string
  format: Format<E>
  output: Output<E>
  slots: readonly Slot<E>[]
  removed: Set<Block<E>>
  needsHeader: boolean
  /** What changes, in words. */
  edits: string[]
}

export function untouched<E extends Entry>(block: Block<E>): Slot<E> {
  return { block, wanted: undefined, write: undefined }
}

class Reviser<E extends Entry> {
  private readonly revision: Revision<E>
  private readonly drift: Drift
  /** The keys of what hand-written and kept blocks define, with whether that block goes. */
  private readonly definedByHand = new Map<string, 'kept' | 'stays' | 'goes'>()
  private readonly countsNow = lazy(() =>
    countBy(this.source.items.map((item) => keyOfItem(this.source.format, item))),
  )
  private readonly countsAtBase = lazy(async () => countBy(await this.source.keysAtBase()))

  constructor(
    private readonly source: Source<E>,
    private readonly output: Output<E>,
    private readonly policy: Policy,
  ) {
    const { file: sourceFile, format } = source
    this.revision = {
      sourceFile,
      format,
      output,
      slots: [],
      removed: new Set(),
      needsHeader: false,
      edits: [],
    }
    this.drift = new Drift(source.file, output.source.file, source.format.noun)
  }

  async revise(): Promise<Revision<E>> {
    const { revision, source, output } = this
    if (!this.mayWrite()) return { ...revision, slots: output.blocks.map(untouched) }
    const { items } = source
    if (
      output.blocks.length === items.length &&
      output.blocks.every(({ item }, index) => item === items[index])
    ) {
      return {
        ...revision,
        slots: output.blocks.map((block) => ({ block, wanted: block.item, write: undefined })),
      }
    }
    const pairs = pairUp(source.format, source.items, output.blocks)
    const paired = new Set<Block<E>>()
    for (const pair of pairs) if (pair) paired.add(pair.block)
    for (const block of output.blocks) {
      if (!paired.has(block) && (await this.shouldRemove(block))) revision.removed.add(block)
    }

    const wanted: Slot<E>[] = []
    const slotOfBlock = new Map<Block<E>, Slot<E>>()
    source.items.forEach((item, index) => {
      const slot = this.slotFor(item, pairs[index])
      if (slot) wanted.push(slot)
      if (slot?.block) slotOfBlock.set(slot.block, slot)
    })
    const current = output.blocks
      .filter((block) => !revision.removed.has(block))
      .map((block) => slotOfBlock.get(block) ?? untouched(block))
    return { ...revision, slots: this.inOrder(current, wanted) }
  }

  /** Judges the file as a whole. */
  private mayWrite(): boolean {
    const { output, drift, revision } = this
    const { findings, force } = this.policy
    if (output.state !== 'generated') {
      const entries = this.source.items.filter((item) => !(item instanceof Frame)).length
      revision.needsHeader =
        output.state === 'empty'
          ? findings.add(drift.missing(output.exists, entries))
          : findings.add(drift.foreign(entries, force)) && force
      if (!revision.needsHeader) return false
    }
    if (!output.hasConflict) return true
    const isNew = findings.add(drift.stale('has merge conflict markers'))
    if (isNew) revision.edits.push('rebuilt from both sides of the merge conflict')
    return isNew
  }

  /** Judges a block that no item of the source has. */
  private async shouldRemove(block: Block<E>): Promise<boolean> {
    const { source, drift } = this
    const { findings, force, prune } = this.policy
    const { item } = block
    const keys = keysOfBlock(source.format, block)
    let goes: boolean
    if (block.kept || keys.some((key) => source.isHeld(key))) goes = false
    else if (!item) goes = findings.add(drift.handWritten(block, force)) && force
    else if (item instanceof Frame) goes = findings.add(drift.stale(`should not have ${item.key}`))
    else {
      const key = source.format.keyOf(item)
      const rows = this.countsNow().get(key) ?? 0
      const mayRemove =
        prune ||
        force ||
        source.isCommentedOut(key) ||
        ((await this.countsAtBase()).get(key) ?? 0) > rows
      goes = findings.add(drift.notInSource(block, item, rows > 0, mayRemove)) && mayRemove
    }
    for (const key of block.keys) {
      if (this.definedByHand.get(key) === 'kept') continue
      this.definedByHand.set(key, block.kept ? 'kept' : goes ? 'goes' : 'stays')
    }
    const name = item && !(item instanceof Frame) ? item.name : keys[0]
    if (goes) this.revision.edits.push(`removed ${name ?? 'a hand-written block'}`)
    return goes
  }

  /** Judges an item of the source. */
  private slotFor(item: Item<E>, pair: Pair<E> | undefined): Slot<E> | undefined {
    const byHand =
      this.definedByHand.size > 0 && this.definedByHand.get(keyOfItem(this.source.format, item))
    if (byHand === 'kept' && !(item instanceof Frame)) {
      this.policy.findings.add(this.drift.alsoKept(item, this.source.placeOf(item)))
    }
    if (pair) {
      const write = !pair.isSame && this.shouldRewrite(item, pair.found) ? item : undefined
      return { block: pair.block, wanted: item, write }
    }
    const isAdded = byHand ? byHand === 'goes' : this.shouldAdd(item)
    if (!isAdded) return undefined
    if (!(item instanceof Frame)) this.revision.edits.push(`added ${item.name}`)
    else if (this.output.state !== 'empty') this.revision.edits.push(`added ${item.key}`)
    return { block: undefined, wanted: item, write: item }
  }

  private shouldAdd(item: Item<E>): boolean {
    if (this.output.state === 'empty') return true
    const { drift, source } = this
    return this.policy.findings.add(
      item instanceof Frame
        ? drift.stale(`lacks ${item.key}`)
        : drift.notGenerated(item, source.placeOf(item)),
    )
  }

  private shouldRewrite(item: Item<E>, found: Item<E>): boolean {
    const { drift, source } = this
    const { findings } = this.policy
    if (item instanceof Frame || found instanceof Frame) {
      const key = keyOfItem(source.format, item)
      const isNew = findings.add(drift.stale(`has an outdated form of ${key}`))
      if (isNew) this.revision.edits.push(`changed ${key}`)
      return isNew
    }
    const differences = source.format.differences(item, found)
    const place = source.placeOf(item, differences[0]?.field)
    const isNew = findings.add(drift.differs(item, differences, place))
    if (isNew) this.revision.edits.push(`changed ${item.name}: ${describeChange(differences)}`)
    return isNew
  }

  private inOrder(current: Slot<E>[], wanted: Slot<E>[]): readonly Slot<E>[] {
    const moving = outOfOrder(current, wanted)
    if (moving.size === 0) return insertMissing(current, wanted)
    const names = [...moving].flatMap(({ wanted: item }) =>
      item ? keyOfItem(this.source.format, item) : [],
    )
    const stays = (slot: Slot<E>): boolean => !moving.has(slot)
    if (!this.policy.findings.add(this.drift.misordered(names))) {
      return insertMissing(current, wanted.filter(stays))
    }
    for (const name of names) this.revision.edits.push(`moved ${name}`)
    return insertMissing(current.filter(stays), wanted)
  }
}

export function revise<E extends Entry>(
  source: Source<E>,
  output: Output<E>,
  policy: Policy,
): Promise<Revision<E>> {
  return new Reviser(source, output, policy).revise()
}
