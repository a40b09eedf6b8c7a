// An output with merge conflict markers, read as the blocks of both sides.
import { CMakeSyntaxError, commentsIn, tokenize } from '../cmake/lexer.js'
import { SourceText } from '../diagnostics/source-text.js'
import { groupBy } from '../collections/collections.js'
import { innerComments, textOf, type Block, type Blocks } from './blocks.js'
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

function commentsOf(block: Block<Entry>): string[] {
  const rest = block.source.text.slice(block.end, block.stop)
  return [...commentsIn(block.lead), ...innerComments(textOf(block)), ...commentsIn(rest)]
}

/** Their comments that we lack, as lines. */
function missingComments(
  ours: readonly string[],
  theirs: readonly string[],
  lineEnd: string,
): string {
  const known = new Set(ours)
  return theirs.map((comment) => (known.has(comment) ? '' : comment + lineEnd)).join('')
}

/** Both versions of a kept test would define it twice, and only a person can choose. */
function refuseTwoVersions(ours: readonly Block<Entry>[], theirs: readonly Block<Entry>[]): void {
  const keys = new Set(theirs.flatMap((block) => (block.kept ? block.keys : [])))
  for (const block of ours) {
    const key = block.kept ? block.keys.find((each) => keys.has(each)) : undefined
    if (key) {
      throw new CMakeSyntaxError(
        `both sides of the merge changed the kept block of ${key}`,
        block.start,
      )
    }
  }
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
      twin.lead = missingComments(commentsOf(twin), commentsOf(block), lineEnd) + twin.lead
      followers.set(twin, (run = []))
    } else run.push(block)
  }
  refuseTwoVersions([...twins.values()].flat(), [...opening, ...[...followers.values()].flat()])
  const blocks = [
    ...opening,
    ...ours.blocks.flatMap((block) => [block, ...(followers.get(block) ?? [])]),
  ]
  const added = (part: 'head' | 'tail'): string => {
    const [own = [], other = []] = [ours, theirs].map((side) =>
      commentsIn(side[part].replace(/^\ufeff/, '')),
    )
    return missingComments(own, other, lineEnd)
  }
  return { head: ours.head + added('head'), blocks, tail: added('tail') + ours.tail }
}
