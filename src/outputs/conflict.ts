// An output with merge conflict markers, read as the blocks of both sides.
import { CMakeSyntaxError, commentsIn, tokenize } from '../cmake/lexer.js'
import { SourceText } from '../diagnostics/source-text.js'
import { groupBy } from '../host/collections.js'
import { textOf, type Block, type Blocks } from './blocks.js'
import { keyOfItem, type Entry, type Format } from './format.js'

type Region = 'both' | 'ours' | 'base' | 'theirs'

const REGION_AFTER: Record<string, Region> = {
  '<': 'ours',
  '|': 'base',
  '=': 'theirs',
  '>': 'both',
}
const MARKER = /^([<|=>])\1{6}(?: |\r?$)/m

/** The offset of the first conflict marker, or -1. */
export function findConflict(text: string): number {
  return text.includes('<<<<<<<') ? text.search(/^\ufeff?<{7}(?: |\r?$)/m) : -1
}

export function sideOf(source: SourceText, side: 'ours' | 'theirs'): SourceText {
  const lines: string[] = []
  const lineNumbers: number[] = []
  let region = 'both' as Region
  for (const [index, line] of source.text
    .slice(source.start)
    .split(/(?<=\n)/)
    .entries()) {
    const marker = MARKER.exec(line)?.[1]
    if (marker === '<' || (marker && region !== 'both')) region = REGION_AFTER[marker] ?? region
    else if (region === 'both' || region === side) {
      lines.push(line)
      lineNumbers.push(index + 1)
    }
  }
  if (region !== 'both') {
    throw new CMakeSyntaxError('a merge conflict has no closing >>>>>>>', findConflict(source.text))
  }
  return new SourceText(
    source.file,
    source.text.slice(0, source.start) + lines.join(''),
    lineNumbers,
  )
}

function withCommentsOf(ours: string, theirs: string, lineEnd: string): string {
  const known = new Set(ours.split('\n').map((line) => line.trim()))
  const missing = commentsIn(theirs).filter((comment) => !known.has(comment))
  return missing.map((comment) => comment + lineEnd).join('') + ours
}

/** Our blocks, and each that only they have after the block that it followed there. */
export function mergeSides<E extends Entry>(
  format: Format<E>,
  ours: Blocks<E>,
  theirs: Blocks<E>,
  lineEnd: string,
): Blocks<E> {
  const identity = (block: Block<E>): string =>
    block.item
      ? keyOfItem(format, block.item)
      : JSON.stringify([block.kept, tokenize(textOf(block)).map((token) => token.text)])
  const twins = groupBy(ours.blocks.toReversed(), identity)
  const opening: Block<E>[] = []
  const followers = new Map<Block<E>, Block<E>[]>()
  let run = opening
  for (const block of theirs.blocks) {
    const twin = twins.get(identity(block))?.pop()
    if (twin) {
      if (!twin.kept) twin.lead = withCommentsOf(twin.lead, block.lead, lineEnd)
      followers.set(twin, (run = []))
    } else run.push(block)
  }
  const blocks = [
    ...opening,
    ...ours.blocks.flatMap((block) => [block, ...(followers.get(block) ?? [])]),
  ]
  return { head: ours.head, blocks, tail: withCommentsOf(ours.tail, theirs.tail, lineEnd) }
}
