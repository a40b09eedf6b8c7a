// Makes the new text of an output from the changes that are applied. Every other byte is kept.
import { posix } from 'node:path'
import type { Call } from '../../cmake/call.js'
import { commentsIn } from '../../cmake/lexer.js'
import { replaceArguments } from '../../cmake/printer.js'
import { groupBy } from '../../collections/collections.js'
import { afterWhatTheyUse, insertMissing } from '../../collections/order.js'
import type { FileChange } from '../../system/write.js'
import { codeOf, commentsInCode, leadOf, trailerOf, type Block } from './blocks.js'
import { ofKind, removedBlocks, type Change } from './change.js'
import {
  asEntry,
  callsOfItem,
  describeDifferences,
  keyOfItem,
  SupportBlock,
  type Codec,
  type Item,
} from './codec.js'
import { headerFor } from './markers.js'
import { isBlank, type Output, type Pair } from './pair.js'

export interface Rewrite extends FileChange {
  /** What changes, in words. */
  edits: readonly string[]
}

/** One block of the new text. */
interface PlannedBlock {
  /** The block that it continues. Undefined if it is new. */
  block?: Block
  /** The item of the source that it stands for. */
  item?: Item
  /** What to write. Undefined keeps the block's bytes. */
  content?: Item
}

/** The code of a block with other calls. If it has to be printed afresh, its comments go above it. */
export function rewriteCode(
  old: string,
  calls: readonly Call[],
  codec: Pick<Codec, 'print'>,
  lineEnd: string,
): string {
  const inPlace = old && replaceArguments(old, calls)
  return (
    inPlace || [...commentsInCode(old), codec.print(calls).replaceAll('\n', lineEnd)].join(lineEnd)
  )
}

/** What to write for each item that is added or changed. */
function newContents({ source, blockOf }: Pair, applied: readonly Change[]): Map<Item, Item> {
  const contents = new Map<Item, Item>()
  for (const change of applied) {
    if (change.kind === 'missing') contents.set(change.item, change.item)
    else if (change.kind === 'outdated') {
      // Only the form changes here. Each field of an entry is a change of its own.
      contents.set(change.item, asEntry(change.block.item) ?? change.item)
    } else if (change.kind === 'field') {
      const { entry, found, field } = change
      contents.set(
        entry,
        source.codec.withField(asEntry(contents.get(entry)) ?? found, field, entry),
      )
    }
  }
  const portChanges = ofKind(applied, 'port')
  const ports = new Map<Item, number | undefined>(
    portChanges.flatMap(({ entries, to }) => entries.map((entry) => [entry, to])),
  )
  source.items.forEach((item, index) => {
    if (!ports.has(item)) return
    const entry = asEntry(contents.get(item) ?? blockOf[index]?.item)
    if (entry) contents.set(item, { ...entry, port: ports.get(item) })
  })
  return contents
}

function planBlocks(
  pair: Pair,
  changes: readonly Change[],
  applied: readonly Change[],
): readonly PlannedBlock[] {
  const { source, output, blockOf } = pair
  const contents = newContents(pair, applied)
  const withoutPorts = new Set<Item>(
    ofKind(changes, 'port').flatMap(({ action, entries }) => (action === 'stop' ? entries : [])),
  )
  const wanted = source.items.flatMap((item, index): PlannedBlock | [] => {
    const [block, content] = [
      blockOf[index],
      withoutPorts.has(item) ? undefined : contents.get(item),
    ]
    return (block ?? content) ? { block, item, content } : []
  })
  const plannedOf = new Map(wanted.map((planned) => [planned.block, planned]))
  const removed = removedBlocks(applied)
  const current = output.blocks
    .filter((block) => !removed.has(block))
    .map((block) => plannedOf.get(block) ?? { block })

  const misplaced = (some: readonly Change[]): Set<Item | undefined> =>
    new Set(ofKind(some, 'order').flatMap(({ items }) => items))
  const [moving, outOfPlace] = [misplaced(applied), misplaced(changes)]
  const ordered = insertMissing(
    current.filter(({ item }) => !moving.has(item)),
    wanted.filter(({ item }) => moving.has(item) || !outOfPlace.has(item)),
  )
  if (moving.size === 0) return ordered
  // A kept block that sets the properties of a test follows that test.
  const moved = groupBy(
    wanted.filter(({ item }) => moving.has(item)),
    ({ item }) => item && keyOfItem(source.codec, item),
  )
  return afterWhatTheyUse(
    ordered,
    ({ block }) => block?.handWritten?.uses.flatMap((key) => moved.get(key) ?? []) ?? [],
  )
}

/** The comments above, in and beside the removed blocks, by the block that follows them (undefined: none). */
function commentsLeftBehind(
  output: Output,
  removed: ReadonlySet<Block>,
): Map<Block | undefined, string> {
  const { lineEnd } = output.text
  const left = new Map<Block | undefined, string>()
  let pending = ''
  for (const block of [...output.blocks, undefined]) {
    if (block && removed.has(block)) {
      const lead = leadOf(output, block)
      if (lead.includes('#')) pending += lead.replace(/(?<![ \t])[ \t]+$/, '')
      const others = [
        ...commentsInCode(codeOf(output, block)),
        ...commentsIn(trailerOf(output, block)),
      ]
      pending += others.map((comment) => comment + lineEnd).join('')
    } else if (pending) {
      left.set(block, pending)
      pending = ''
    }
  }
  return left
}

function printOutput(
  { source, output }: Pair,
  planned: readonly PlannedBlock[],
  applied: readonly Change[],
): string {
  const { codec } = source
  const { lineEnd, start, text } = output.text
  const separator = codec.blankLineBetween ? lineEnd : ''
  const leftBehind = commentsLeftBehind(output, removedBlocks(applied))
  const parts = [text.slice(0, start)]
  const addLines = (lines: string): void => {
    if (lines) parts.push(lines.endsWith('\n') ? lines : lines + lineEnd)
  }

  if (output.state !== 'generated') {
    addLines(headerFor(posix.basename(source.file), lineEnd) + separator)
  }
  if (!isBlank(output)) addLines(output.head.slice(start))
  planned.forEach(({ block, content }, index) => {
    const old = block ? codeOf(output, block) : ''
    const code = content ? rewriteCode(old, callsOfItem(codec, content), codec, lineEnd) : old
    const gap = index === 0 ? '' : separator
    if (!block) {
      addLines(gap + code)
      return
    }
    // The first block has no blank line of its own above it.
    const wasFirst = block === output.blocks[0]
    const lead = (wasFirst ? gap : '') + leadOf(output, block)
    const isSurplus = index === 0 && !wasFirst && lead === separator
    const whole =
      (leftBehind.get(block) ?? '') + (isSurplus ? '' : lead) + code + trailerOf(output, block)
    const staysLast = index === planned.length - 1 && block === output.blocks.at(-1)
    if (staysLast) parts.push(whole)
    else addLines(whole)
  })
  return parts.join('') + (leftBehind.get(undefined) ?? '') + output.tail
}

function describeEdit(change: Change): string[] {
  switch (change.kind) {
    case 'conflict':
      return ['merged both sides of the conflict']
    case 'missing':
      return change.item instanceof SupportBlock && isBlank(change.pair.output)
        ? []
        : [`added ${change.item.name}`]
    case 'extra':
      return [`removed ${change.item.name}`]
    case 'outdated':
      return [`changed ${change.item.name}`]
    case 'hand-written':
    case 'file-gone':
      return [`removed ${change.block.handWritten?.keys[0] ?? 'a hand-written block'}`]
    case 'order':
      return change.items.map(({ name }) => `moved ${name}`)
    case 'port':
      return change.clash
        ? [
            `moved ${change.entries[0]?.name ?? ''} from port ${change.from ?? 0} to ${change.to ?? 0}`,
          ]
        : []
    default:
      return []
  }
}

/** `changes` are all those of the pair. Undefined when none is applied. */
export function render(pair: Pair, changes: readonly Change[]): Rewrite | undefined {
  const applied = changes.filter(({ action }) => action === 'apply')
  if (applied.length === 0) return undefined
  const overridden = new Set(
    pair.output.blocks.flatMap(({ handWritten }) => handWritten?.uses ?? []),
  )
  const fields = [...groupBy(ofKind(applied, 'field'), ({ entry }) => entry)]
  return {
    path: pair.source.outputFile,
    before: pair.output.before,
    after: printOutput(pair, planBlocks(pair, changes, applied), applied),
    edits: [
      ...fields.map(
        ([{ name }, own]) =>
          `changed ${name}: ${describeDifferences(own)}${overridden.has(name) ? ' (a kept block may override it)' : ''}`,
      ),
      ...applied.flatMap(describeEdit),
    ],
  }
}
