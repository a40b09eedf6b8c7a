// Merges the two sides of a conflict block by block, against their common ancestor.
// What one side added, changed or deleted is taken. What both changed is merged field by field,
// or left for a person. Without an ancestor, no block is lost.
import { commentsIn } from '../../cmake/lexer.js'
import { groupBy } from '../../collections/collections.js'
import { insertMissing, matchUp } from '../../collections/order.js'
import { Failure, parseAll } from '../../diagnostics/failure.js'
import { quotedOrBlank } from '../../diagnostics/wording.js'
import {
  codeOf,
  commentsInCode,
  keysOfBlock,
  leadOf,
  tokensOf,
  trailerOf,
  type Block,
  type Blocks,
} from './blocks.js'
import {
  agree,
  asEntry,
  differIn,
  disagreements,
  keyOfItem,
  traitsOfItem,
  type Codec,
  type Entry,
  type Item,
} from './codec.js'
import { rewriteCode } from './render.js'
import type { Source } from './source.js'

/** A block as one version of the file has it. */
interface BlockVersion<E extends Entry> {
  file: Blocks<E>
  block: Block<E>
  tokens: string
}

/** The versions of one block. A block without an item is the same only if its tokens are. */
interface Versions<E extends Entry> {
  ours?: BlockVersion<E>
  theirs?: BlockVersion<E>
  ancestor?: BlockVersion<E>
}

function versionsIn<E extends Entry>(file: Blocks<E> | undefined): BlockVersion<E>[] {
  return file?.blocks.map((block) => ({ file, block, tokens: tokensOf(file, block) })) ?? []
}

/** Every block of the three files: first those of both sides in their order, then the deleted ones. */
function lineUp<E extends Entry>(
  { codec }: Source<E>,
  files: readonly (Blocks<E> | undefined)[],
): Versions<E>[] {
  const [ours = [], theirs = [], older = []] = files.map(versionsIn)
  const match = (
    these: BlockVersion<E>[],
    those: BlockVersion<E>[],
  ): Map<BlockVersion<E>, BlockVersion<E>> =>
    matchUp(
      these,
      those,
      ({ block: { item }, tokens }) => (item ? keyOfItem(codec, item) : tokens),
      ({ block: { item } }) => traitsOfItem(codec, item),
    )
  const [ourAncestors, theirAncestors] = [match(ours, older), match(theirs, older)]
  const theirTwins = match(ours, theirs)
  const ourList = ours.map((each) => ({
    ours: each,
    theirs: theirTwins.get(each),
    ancestor: ourAncestors.get(each),
  }))
  const shared = new Map<BlockVersion<E> | undefined, Versions<E>>(
    ourList.map((each) => [each.theirs, each]),
  )
  const theirList = theirs.map(
    (each) => shared.get(each) ?? { theirs: each, ancestor: theirAncestors.get(each) },
  )
  const surviving = new Set([...ourAncestors.values(), ...theirAncestors.values()])
  const deleted = older.filter((each) => !surviving.has(each)).map((ancestor) => ({ ancestor }))
  return [...insertMissing<Versions<E>>(ourList, theirList), ...deleted]
}

/** A hand-written block has no fields to merge, so only one side may have changed it. */
function findContested<E extends Entry>(
  { codec }: Source<E>,
  all: readonly Versions<E>[],
): Failure | undefined {
  const addedBy = (side: 'ours' | 'theirs'): Block<E>[] =>
    all.flatMap((each) => {
      const isOneSided = !each.ancestor && !(each.ours && each.theirs)
      return isOneSided && each[side]?.block.handWritten ? each[side].block : []
    })
  const [ours, theirs] = [addedBy('ours'), addedBy('theirs')]
  const changedByBoth = all.flatMap(({ ours: a, theirs: b, ancestor }) =>
    ancestor && a?.tokens !== ancestor.tokens && b?.tokens !== ancestor.tokens
      ? ancestor.block
      : [],
  )
  const keysOf = (blocks: readonly Block<E>[]): string[] =>
    blocks.flatMap((block) => keysOfBlock(codec, block))
  const [theirKeys, oldKeys] = [new Set(keysOf(theirs)), new Set(keysOf(changedByBoth))]
  const key =
    keysOf(ours).find((each) => theirKeys.has(each) || oldKeys.has(each)) ??
    keysOf(theirs).find((each) => oldKeys.has(each))
  if (key !== undefined) return new Failure(`both sides of the merge changed the block of ${key}`)
  const isReplaced = ours.length + theirs.length > 0 && changedByBoth.some(({ item }) => !item)
  return isReplaced ? new Failure('both sides of the merge changed a kept block') : undefined
}

/** The rows of one test: in the source as it is now, and as each side had it, if that is known. */
interface Rows<E extends Entry> {
  readonly now: readonly E[]
  readonly ours: readonly E[] | undefined
  readonly theirs: readonly E[] | undefined
}

/**
 * Where both sides changed a field, the source decides, since a person has merged that. But a value
 * that was typed into a block has not been through the source, and must not be dropped.
 */
function mergeFields<E extends Entry>(
  codec: Codec<E>,
  [ours, theirs, ancestor]: readonly [E, E, E | undefined],
  rows: Rows<E>,
): E | Failure {
  let merged = ours.port === ancestor?.port ? { ...ours, port: theirs.port } : ours
  for (const { field, from, to } of codec.differences(ours, theirs)) {
    if (ancestor && !differIn(codec, field, theirs, ancestor)) continue
    const isIn = (some: readonly E[] | undefined, found: E): boolean =>
      some?.some((row) => !disagreements(codec, row, found).includes(field)) ?? false
    const isOursKnown = isIn(rows.ours, ours) || isIn(rows.now, ours)
    const isTheirsKnown = isIn(rows.theirs, theirs) || isIn(rows.now, theirs)
    const isOnlyTheirs = ancestor && !differIn(codec, field, ours, ancestor)
    if (!isOnlyTheirs && !(isOursKnown && isTheirsKnown)) {
      return new Failure(
        `both sides of the merge changed ${field} of ${ours.name}, to ${quotedOrBlank(from)} and to ${quotedOrBlank(to)}`,
      )
    }
    if (isOnlyTheirs || isIn(rows.now, theirs)) merged = codec.withField(merged, field, theirs)
  }
  return merged
}

/** Whether a block stays that one side changed and the other removed. The source decides, as for a field. */
function survivesRemoval<E extends Entry>(
  codec: Codec<E>,
  changed: E,
  side: 'ours' | 'theirs',
  rows: Rows<E>,
): boolean | Failure {
  const isIn = (some: readonly E[] | undefined): boolean =>
    some?.some((row) => agree(codec, row, changed)) ?? false
  const isRowGone = rows.now.length === 0
  const isRemovalKnown = isRowGone || rows[side === 'ours' ? 'theirs' : 'ours']?.length === 0
  return isRemovalKnown && (isIn(rows[side]) || isIn(rows.now))
    ? !isRowGone
    : new Failure(
        `one side of the merge changed the block of ${changed.name}, and the other removed it`,
      )
}

function wholeText({ file, block }: BlockVersion<Entry>): string {
  return file.text.text.slice(block.leadStart, block.stop)
}

function commentsOf(version: BlockVersion<Entry> | undefined): string[] {
  if (!version) return []
  const { file, block } = version
  return [
    ...commentsIn(leadOf(file, block)),
    ...commentsInCode(codeOf(file, block)),
    ...commentsIn(trailerOf(file, block)),
  ]
}

/** The comments that only the other side added, as lines. */
function addedComments(
  other: readonly string[],
  known: readonly string[],
  lineEnd: string,
): string {
  const old = new Set(known)
  return other.map((comment) => (old.has(comment) ? '' : comment + lineEnd)).join('')
}

function mergeBlock<E extends Entry>(
  codec: Codec<E>,
  { ours, theirs, ancestor }: Versions<E>,
  rowsOf: (entry: E) => Rows<E>,
): string | Failure {
  const onlyTheyEdited = ours && theirs && ancestor && wholeText(ours) === wholeText(ancestor)
  const [chosen, other] = !ours || onlyTheyEdited ? [theirs, ours] : [ours, theirs]
  if (!chosen) return ''
  const { file, block } = chosen
  const { lineEnd } = file.text
  const old = commentsOf(ancestor)
  const [own, others, older] = [chosen, other, ancestor].map((each) => asEntry(each?.block.item))
  if (ancestor && !other) {
    const isChanged = own && older && !agree(codec, older, own)
    const survives = isChanged && survivesRemoval(codec, own, ours ? 'ours' : 'theirs', rowsOf(own))
    if (survives instanceof Failure) return survives
    if (!survives) return addedComments(commentsOf(chosen), old, lineEnd)
  }

  let code = codeOf(file, block)
  if (own && others && other?.tokens !== ancestor?.tokens && other?.tokens !== chosen.tokens) {
    const merged = mergeFields(codec, [own, others, older], rowsOf(own))
    if (merged instanceof Failure) return merged
    if (merged !== own) code = rewriteCode(code, codec.callsOf(merged), codec, lineEnd)
  }
  const comments = addedComments(commentsOf(other), [...commentsOf(chosen), ...old], lineEnd)
  const trailer = trailerOf(file, block)
  return (
    comments + leadOf(file, block) + code + (trailer.endsWith('\n') ? trailer : trailer + lineEnd)
  )
}

/** The comments before the first block, or after the last. */
function mergeComments(
  part: 'head' | 'tail',
  ours: Blocks,
  theirs: Blocks,
  ancestor: Blocks | undefined,
): string {
  if (ours[part] === ancestor?.[part]) return theirs[part]
  const [own = [], other = [], old = []] = [ours, theirs, ancestor].map((file) =>
    commentsIn(file?.[part].replace(/^\ufeff/, '') ?? ''),
  )
  const added = addedComments(other, [...own, ...old], ours.text.lineEnd)
  return part === 'head' ? ours.head + added : added + ours.tail
}

/** The items of the source that each side has. Undefined where that is not known. */
export type SideItems<E extends Entry> = Readonly<
  Record<'ours' | 'theirs', readonly Item<E>[] | undefined>
>

/** The merged text, or why it needs a person. */
export function mergeSides<E extends Entry>(
  source: Source<E>,
  sideItems: SideItems<E>,
  ours: Blocks<E>,
  theirs: Blocks<E>,
  ancestor: Blocks<E> | undefined,
): string | Failure {
  const all = lineUp(source, [ours, theirs, ancestor])
  const contested = findContested(source, all)
  if (contested) return contested

  const { codec } = source
  const byKey = (items: readonly Item<E>[]): Map<string, E[]> =>
    groupBy(
      items.flatMap((item) => asEntry(item) ?? []),
      (entry) => codec.keyOf(entry),
    )
  const [now, ourRows, theirRows] = [source.items, sideItems.ours, sideItems.theirs].map(
    (items) => items && byKey(items),
  )
  const rowsOf = (entry: E): Rows<E> => {
    const key = codec.keyOf(entry)
    return {
      now: now?.get(key) ?? [],
      ours: ourRows && (ourRows.get(key) ?? []),
      theirs: theirRows && (theirRows.get(key) ?? []),
    }
  }
  const blocks = parseAll(all, (versions) => mergeBlock(codec, versions, rowsOf))
  if (blocks instanceof Failure) return blocks
  return (
    mergeComments('head', ours, theirs, ancestor) +
    blocks.join('') +
    mergeComments('tail', ours, theirs, ancestor)
  )
}
