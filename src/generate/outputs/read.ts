// Reads the output of a source, and finds the block of each of the source's items.
import { posix } from 'node:path'
import { matchUp } from '../../collections/order.js'
import { error } from '../../diagnostics/diagnostic.js'
import { catchSyntaxError, Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { SourceText } from '../../diagnostics/source-text.js'
import { isListed, readSource, type ConflictTrees, type Tree } from '../../system/tree.js'
import { matchesAll, readBlocks, type Block, type Blocks } from './blocks.js'
import { traitsOfItem, keyOfItem, type Entry, type Item } from './codec.js'
import { findConflict, isAsGitLeftIt, lineNumbersIn, sideOf } from './conflict-markers.js'
import { namesGenerator } from './markers.js'
import { mergeSides } from './merge.js'
import type { Output, Pair } from './pair.js'
import type { Source } from './source.js'

export interface Surroundings<E extends Entry> {
  tree: Tree
  conflict?: ConflictTrees
  /** The items that the source has in another tree, if it can be read there. */
  itemsIn: (tree: Tree) => readonly Item<E>[] | undefined
}

function badCMake(text: SourceText, cause: string, offset: number, hint: string): ReportedFailure {
  const message = `${posix.basename(text.file)} cannot be read: ${cause}.`
  return new ReportedFailure([error('bad-cmake', message, { ...text.place(offset), hint })])
}

function hasTooManyLines(text: string): boolean {
  if (text.length <= LIMITS.outputLines) return false
  const lineEnd = /\r\n?|\n/g
  let lines = 0
  while (lines <= LIMITS.outputLines && lineEnd.test(text)) lines++
  return lines > LIMITS.outputLines
}

function readText(tree: Tree, file: string): SourceText | ReportedFailure {
  const text = readSource(tree, file, LIMITS.outputBytes, 'bad-cmake')
  if (text instanceof Failure || !hasTooManyLines(text.text)) return text
  const cause = `an output is limited to ${LIMITS.outputLines} lines`
  return badCMake(new SourceText(file, ''), cause, 0, 'Split its source.')
}

function parse<E extends Entry>(text: SourceText, source: Source<E>): Blocks<E> | ReportedFailure {
  const blocks = catchSyntaxError(() => readBlocks(text, source.codec, source.items))
  if (!(blocks instanceof Failure)) return blocks
  return badCMake(text, blocks.reason, blocks.offset, 'Correct it, or restore it from git.')
}

/** The version of an output that git has, with the line ends of the one on the disk. */
function storedVersion(
  tree: Tree | undefined,
  { file, lineEnd }: SourceText,
): SourceText | undefined {
  const stored = tree && readText(tree, file)
  if (!stored || stored instanceof Failure || stored.text === '') return undefined
  return new SourceText(file, stored.text.replace(/\r?\n/g, lineEnd))
}

function parseConflict<E extends Entry>(
  text: SourceText,
  source: Source<E>,
  { conflict, itemsIn }: Surroundings<E>,
): Blocks<E> | ReportedFailure {
  const refuse = (cause: string): ReportedFailure =>
    badCMake(
      text,
      cause,
      findConflict(text.text),
      'Resolve the conflict by hand, and then run generate.',
    )
  // Git merges by lines, and can split one edit between a conflict and the text around it. So its
  // own copies of the two sides are better than the markers, unless someone has edited the file.
  const stored = [storedVersion(conflict?.ours, text), storedVersion(conflict?.theirs, text)]
  const sides =
    stored[0] && stored[1] && isAsGitLeftIt(text, stored[0], stored[1])
      ? stored
      : [sideOf(text, 'ours'), sideOf(text, 'theirs')]
  const [ours, theirs, ancestor] = [...sides, storedVersion(conflict?.ancestor, text)].map(
    (version) => {
      const blocks = version instanceof SourceText ? parse(version, source) : undefined
      return blocks instanceof Failure ? undefined : blocks
    },
  )
  if (!ours || !theirs) return refuse('a side of its merge conflict is not whole CMake')
  const sideItems = {
    ours: conflict && itemsIn(conflict.ours),
    theirs: conflict && itemsIn(conflict.theirs),
  }
  const merged = mergeSides(source, sideItems, ours, theirs, ancestor)
  if (merged instanceof Failure) return refuse(merged.reason)
  return parse(new SourceText(text.file, merged, lineNumbersIn(text, merged)), source)
}

function findBlocks<E extends Entry>(
  { codec, items }: Source<E>,
  blocks: readonly Block<E>[],
): readonly (Block<E> | undefined)[] {
  if (matchesAll(blocks, items)) return blocks
  const wanted = items.map((item) => ({ item }))
  const present = blocks.flatMap((block) => (block.item ? { item: block.item, block } : []))
  const partners = matchUp<{ item: Item<E>; block?: Block<E> }>(
    wanted,
    present,
    ({ item }) => keyOfItem(codec, item),
    ({ item }) => traitsOfItem(codec, item),
  )
  return wanted.map((each) => partners.get(each)?.block)
}

export function readPair<E extends Entry>(
  source: Source<E>,
  surroundings: Surroundings<E>,
): Pair<E> | ReportedFailure {
  const { tree } = surroundings
  const text = readText(tree, source.outputFile)
  if (text instanceof Failure) return text
  const hasConflict = findConflict(text.text) >= 0
  const read = hasConflict ? parseConflict(text, source, surroundings) : parse(text, source)
  if (read instanceof Failure) return read

  const exists = isListed(tree, source.outputFile)
  const kind = namesGenerator(read.text) ? 'generated' : 'foreign'
  const state = !exists ? 'missing' : /\S/.test(text.text) ? kind : 'empty'
  const output: Output<E> = { ...read, before: exists ? text.text : undefined, state, hasConflict }
  return { source, output, blockOf: findBlocks(source, read.blocks) }
}
