// Compares an output with its source, reports the drift, and decides what generate would change.
import { keysOfBlock, textOf, type Block } from './blocks.js'
import { describeChange, Drift } from './drift.js'
import { Frame, keyOfItem, type Entry, type Format, type Item } from './format.js'
import { Leftovers } from './leftovers.js'
import { afterWhatTheyUse, insertMissing, outOfOrder } from '../collections/order.js'
import type { Output } from './output.js'
import { pairUp, type Pair } from './pairing.js'
import type { Policy, Source } from './source.js'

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

function untouched<E extends Entry>(block: Block<E>): Slot<E> {
  return { block, wanted: undefined, write: undefined }
}

class Reviser<E extends Entry> {
  private readonly revision: Revision<E>
  private readonly drift: Drift
  /** The keys of what hand-written and kept blocks define, with whether that block goes. */
  private readonly definedByHand = new Map<string, 'kept' | 'stays' | 'goes'>()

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
    const { blocks } = output
    if (
      blocks.length === source.items.length &&
      blocks.every(({ item }, at) => item === source.items[at])
    ) {
      return {
        ...revision,
        slots: blocks.map((block) => ({ block, wanted: block.item, write: undefined })),
      }
    }
    const pairs = pairUp(source.format, source.items, blocks)
    const paired = new Set(pairs.map((pair) => pair?.block))
    const leftovers = blocks.filter((block) => !paired.has(block))
    await this.judgeLeftovers(leftovers)

    const wanted = source.items.flatMap((item, index) => this.slotFor(item, pairs[index]) ?? [])
    const slotOfBlock = new Map(wanted.map((slot) => [slot.block, slot]))
    const surviving = (): Slot<E>[] =>
      blocks
        .filter((block) => !revision.removed.has(block))
        .map((block) => slotOfBlock.get(block) ?? untouched(block))
    this.judgeLeftoverFrames(leftovers, surviving())
    return { ...revision, slots: this.inOrder(surviving(), wanted) }
  }

  /** Judges the file as a whole. */
  private mayWrite(): boolean {
    const { output, drift, revision } = this
    const { findings, force } = this.policy
    if (output.state !== 'generated') {
      // With other entries, `only-new` must not take the finding for the old one.
      const extent = this.entries()
        .map(({ name }) => name)
        .join()
      revision.needsHeader =
        output.state === 'empty'
          ? findings.add({ ...drift.stale(output.exists ? 'is empty' : 'does not exist'), extent })
          : findings.add({ ...drift.foreign(force), extent }) && force
      if (!revision.needsHeader) return false
    }
    if (!output.hasConflict) return true
    const isNew = findings.add(drift.stale('has merge conflict markers'))
    if (isNew) revision.edits.push('rebuilt from both sides of the merge conflict')
    return isNew
  }

  private entries(): E[] {
    return this.source.items.filter((item): item is E => !(item instanceof Frame))
  }

  private isLeftAlone(block: Block<E>): boolean {
    return (
      block.kept || keysOfBlock(this.source.format, block).some((key) => this.source.isHeld(key))
    )
  }

  private remove(block: Block<E>, name: string): void {
    this.revision.removed.add(block)
    this.revision.edits.push(`removed ${name}`)
  }

  private async judgeLeftovers(blocks: readonly Block<E>[]): Promise<void> {
    const leftovers = new Leftovers(this.source, this.output, this.policy, this.drift)
    for (const block of blocks) {
      const { item, keys, kept } = block
      if (item instanceof Frame) continue
      const goes =
        !this.isLeftAlone(block) &&
        (item ? await leftovers.dropsEntry(block, item) : leftovers.dropsHandWritten(block))
      if (goes) this.remove(block, item?.name ?? keys[0] ?? 'a hand-written block')
      for (const key of keys.filter((each) => this.definedByHand.get(each) !== 'kept')) {
        this.definedByHand.set(key, kept ? 'kept' : goes ? 'goes' : 'stays')
      }
    }
  }

  /** A frame that the source no longer has stays as long as a block that stays needs it. */
  private judgeLeftoverFrames(blocks: readonly Block<E>[], slots: readonly Slot<E>[]): void {
    const isNeeded = ({ reference }: Frame): boolean =>
      reference !== undefined &&
      slots.some(({ block, write }) => block && !write && textOf(block).includes(reference))
    for (const block of blocks) {
      const { item } = block
      if (!(item instanceof Frame) || this.isLeftAlone(block) || isNeeded(item)) continue
      if (this.policy.findings.add(this.drift.stale(`should not have ${item.key}`))) {
        this.remove(block, item.key)
      }
    }
  }

  /** Judges an item of the source. */
  private slotFor(item: Item<E>, pair: Pair<E> | undefined): Slot<E> | undefined {
    const byHand =
      this.definedByHand.size > 0 && this.definedByHand.get(keyOfItem(this.source.format, item))
    if (
      byHand === 'kept' &&
      !(item instanceof Frame) &&
      !(pair && this.source.format.mayRepeat(item))
    ) {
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
    const { findings } = this.policy
    if (!(item instanceof Frame)) {
      return findings.add(drift.notGenerated(item, source.placeOf(item)))
    }
    // For `only-new`, each further entry that needs the frame makes its lack new.
    const { reference } = item
    const needs = (entry: E): boolean =>
      source.format
        .callsOf(entry)
        .some(({ args }) => args.some((arg) => arg.includes(reference ?? '')))
    const extent =
      reference &&
      this.entries()
        .filter(needs)
        .map(({ name }) => name)
        .join()
    return findings.add({ ...drift.stale(`lacks ${item.key}`), extent })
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
    const keyOf = ({ wanted: item }: Slot<E>): string =>
      item ? keyOfItem(this.source.format, item) : ''
    const names = [...moving].map(keyOf)
    const stays = (slot: Slot<E>): boolean => !moving.has(slot)
    // Once for each, so that for `only-new` more disorder than before is new.
    const finding = this.drift.misordered(names)
    if (!names.map(() => this.policy.findings.add(finding)).includes(true)) {
      return insertMissing(current, wanted.filter(stays))
    }
    for (const name of names) this.revision.edits.push(`moved ${name}`)
    const moved = new Map([...moving].map((slot) => [keyOf(slot), slot]))
    return afterWhatTheyUse(
      insertMissing(current.filter(stays), wanted),
      ({ block }) => block?.uses.flatMap((key) => moved.get(key) ?? []) ?? [],
    )
  }
}

export function revise<E extends Entry>(
  source: Source<E>,
  output: Output<E>,
  policy: Policy,
): Promise<Revision<E>> {
  return new Reviser(source, output, policy).revise()
}
