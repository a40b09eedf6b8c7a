// Merges the two sides of a conflict block by block, against their common ancestor.
// What one side added, changed or deleted is taken. What both changed is merged field by field,
// or left for a person. Without an ancestor, no block is lost and our side wins.
import { commentsIn } from '../../cmake/lexer.js'
import { groupBy } from '../../collections/collections.js'
import { insertMissing, matchUp } from '../../collections/order.js'
import { Failure, parseAll } from '../../diagnostics/failure.js'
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
import { asEntry, traitsOfItem, differIn, keyOfItem, type Entry } from './codec.js'
import { rewriteCode } from './render.js'
import type { Source } from './source.js'

/** A block as one version of the file has it. */
interface Version<E extends Entry> {
  file: Blocks<E>
  block: Block<E>
  tokens: string
}

/** The versions of one block. A block without an item is the same only if its tokens are. */
interface Versions<E extends Entry> {
  ours?: Version<E>
  theirs?: Version<E>
  ancestor?: Version<E>
}

function versionsIn<E extends Entry>(file: Blocks<E> | undefined): Version<E>[] {
  return file?.blocks.map((block) => ({ file, block, tokens: tokensOf(file, block) })) ?? []
}

/** Every block of the three files: first those of both sides in their order, then the deleted ones. */
function lineUp<E extends Entry>(
  { codec }: Source<E>,
  files: readonly (Blocks<E> | undefined)[],
): Versions<E>[] {
  const [ours = [], theirs = [], older = []] = files.map(versionsIn)
  const match = (these: Version<E>[], those: Version<E>[]): Map<Version<E>, Version<E>> =>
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
  const shared = new Map<Version<E> | undefined, Versions<E>>(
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

function mergeFields<E extends Entry>(
  { codec }: Source<E>,
  [ours, theirs, ancestor]: readonly [E, E, E],
  rows: readonly E[],
): E | Failure {
  let merged = ours.port === ancestor.port ? { ...ours, port: theirs.port } : ours
  for (const { field } of codec.differences(ours, theirs)) {
    if (!differIn(codec, field, theirs, ancestor)) continue
    if (!differIn(codec, field, ours, ancestor)) merged = codec.withField(merged, field, theirs)
    else {
      // A row that has a new value settles it. Otherwise these are two edits by hand.
      const row = rows.find((each) => differIn(codec, field, each, ancestor))
      if (row) merged = codec.withField(merged, field, row)
      else if (rows.length > 0) {
        return new Failure(`both sides of the merge changed ${field} of ${ours.name}`)
      }
    }
  }
  return merged
}

/** Both sides added a block for one test. If it has a row, that decides later. */
function chooseAdded<E extends Entry>(
  { codec }: Source<E>,
  ours: E,
  theirs: E,
  rows: readonly E[],
): E | Failure {
  const isSettled = rows.length > 0 || codec.differences(ours, theirs).length === 0
  return isSettled
    ? ours
    : new Failure(`both sides of the merge added ${ours.name}, and differently`)
}

function wholeText({ file, block }: Version<Entry>): string {
  return file.text.text.slice(block.leadStart, block.stop)
}

function commentsOf(version: Version<Entry> | undefined): string[] {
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
  source: Source<E>,
  { ours, theirs, ancestor }: Versions<E>,
  rowsWithKey: ReadonlyMap<string, E[]>,
): string | Failure {
  const { codec } = source
  const onlyTheyEdited = ours && theirs && ancestor && wholeText(ours) === wholeText(ancestor)
  const [chosen, other] = !ours || onlyTheyEdited ? [theirs, ours] : [ours, theirs]
  if (!chosen) return ''
  const { file, block } = chosen
  const { lineEnd } = file.text
  const old = commentsOf(ancestor)
  if (ancestor && !other) return addedComments(commentsOf(chosen), old, lineEnd)

  let code = codeOf(file, block)
  const [own, others, older] = [chosen, other, ancestor].map((each) => asEntry(each?.block.item))
  const rows = (own && rowsWithKey.get(codec.keyOf(own))) ?? []
  if (own && others && other?.tokens !== ancestor?.tokens && other?.tokens !== chosen.tokens) {
    const merged = older
      ? mergeFields(source, [own, others, older], rows)
      : chooseAdded(source, own, others, rows)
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

/** The merged text, or why it needs a person. */
export function mergeSides<E extends Entry>(
  source: Source<E>,
  ours: Blocks<E>,
  theirs: Blocks<E>,
  ancestor: Blocks<E> | undefined,
): string | Failure {
  const all = lineUp(source, [ours, theirs, ancestor])
  const contested = findContested(source, all)
  if (contested) return contested

  const entries = source.items.flatMap((item) => asEntry(item) ?? [])
  const rowsWithKey = groupBy(entries, (entry) => source.codec.keyOf(entry))
  const blocks = parseAll(all, (versions) => mergeBlock(source, versions, rowsWithKey))
  if (blocks instanceof Failure) return blocks
  return (
    mergeComments('head', ours, theirs, ancestor) +
    blocks.join('') +
    mergeComments('tail', ours, theirs, ancestor)
  )
}
