// Splits an output into blocks, and reads each back into the entry that it stands for.
import { matchAt } from '../cmake/match.js'
import { commentsIn, nextToken, restOfLine, tokenize } from '../cmake/lexer.js'
import { readStatement, type Command } from '../cmake/parser.js'
import type { SourceText } from '../diagnostics/source-text.js'
import { lazy } from '../collections/collections.js'
import { keyOfItem, callsOfItem, type Entry, type Format, type Item } from './format.js'
import { headerEnd, KEEP_MARKER } from './markers.js'

export interface Block<E extends Entry> {
  source: SourceText
  /** The white space and comments before it. */
  lead: string
  start: number
  /** After its last parenthesis. */
  end: number
  /** After the line that it ends on. */
  stop: number
  kept: boolean
  /** What it says. Undefined if it is kept or hand-written. */
  item: Item<E> | undefined
  /** For a block without an item: the keys of what it defines. */
  keys: readonly string[]
  /** For a block without an item: the keys of what it has to follow. */
  uses: readonly string[]
  /** The index of the expected item that it was found to be, or -1. */
  match: number
}

export interface Blocks<E extends Entry> {
  head: string
  blocks: Block<E>[]
  tail: string
}

const NO_KEYS: readonly string[] = []
const PROPERTIES = /set_tests_properties\b/iy

export function textOf({ source, start, end }: Block<Entry>): string {
  return source.text.slice(start, end)
}

export function innerComments(text: string): string[] {
  return text.includes('#') ? tokenize(text).flatMap(({ gap }) => commentsIn(gap)) : []
}

function startsProperties(text: string, at: number): boolean {
  PROPERTIES.lastIndex = at
  return PROPERTIES.test(text)
}

/** A statement. A bare command that adds a test takes that test's properties along. */
function readBlock(text: string, start: number): Command[] {
  const commands = readStatement(text, start)
  const [only] = commands
  if (!only || commands.length > 1 || startsProperties(text, start)) return commands
  const next = nextToken(text, restOfLine(text, only.end))
  if (!startsProperties(text, next) || KEEP_MARKER.test(text.slice(only.end, next))) return commands
  const properties = readStatement(text, next)
  const test = only.args[only.args[0] === 'NAME' ? 1 : 0]
  return properties[0]?.args[0] === test ? [only, ...properties] : commands
}

/** Where the opening comments end and the first block's own begin. */
function headEnd({ text, start }: SourceText): number {
  const first = nextToken(text, start)
  if (first === text.length) return first
  const opening = text.slice(0, first)
  const marker = opening.search(KEEP_MARKER)
  const lineStart = Math.max(start, text.lastIndexOf('\n', marker < 0 ? first : marker) + 1)
  const own = headerEnd(opening)
  if (own === undefined) return lineStart
  // Below our own header, comments that touch the first block are about it.
  const blankLine = Math.max(opening.lastIndexOf('\n\n') + 2, opening.lastIndexOf('\n\r\n') + 3)
  return Math.min(lineStart, Math.max(own, blankLine))
}

/**
 * Each block is first matched against the item expected next. It is parsed only when that
 * fails, so a file that is up to date is never parsed.
 */
export function readBlocks<E extends Entry>(
  source: SourceText,
  format: Format<E>,
  expected: readonly Item<E>[],
): Blocks<E> {
  const { text } = source
  const indexOfKey = lazy(() => new Map(expected.map((item, at) => [keyOfItem(format, item), at])))
  const head = text.slice(0, headEnd(source))
  const blocks: Block<E>[] = []
  let position = head.length
  let cursor = 0

  const matched = (lead: string, start: number): Block<E> | undefined => {
    const item = expected[cursor]
    const end = item && matchAt(text, start, callsOfItem(format, item))
    if (end === undefined) return undefined
    const stop = restOfLine(text, end)
    if (stop - end > 2 || startsProperties(text, nextToken(text, stop))) return undefined
    if (lead.includes('#') && KEEP_MARKER.test(lead)) return undefined
    return {
      source,
      lead,
      start,
      end,
      stop,
      kept: false,
      item,
      keys: NO_KEYS,
      uses: NO_KEYS,
      match: cursor++,
    }
  }

  const parsed = (lead: string, start: number): Block<E> => {
    const commands = readBlock(text, start)
    const end = commands.at(-1)?.end ?? start
    const stop = restOfLine(text, end)
    const comments = [lead, ...innerComments(text.slice(start, end)), text.slice(end, stop)]
    const kept = KEEP_MARKER.test(comments.join('\n'))
    const item = kept ? undefined : format.read(commands)
    if (item) cursor = (indexOfKey().get(keyOfItem(format, item)) ?? cursor - 1) + 1
    const keys = item ? NO_KEYS : format.keysIn(commands)
    const uses = item ? NO_KEYS : format.keysUsedIn(commands)
    return { source, lead, start, end, stop, kept, item, keys, uses, match: -1 }
  }

  for (let start = nextToken(text, position); start < text.length;) {
    const lead = text.slice(position, start)
    const block = matched(lead, start) ?? parsed(lead, start)
    blocks.push(block)
    position = block.stop
    start = nextToken(text, position)
  }
  return { head, blocks, tail: text.slice(position) }
}

export function keysOfBlock<E extends Entry>(
  format: Format<E>,
  block: Block<E>,
): readonly string[] {
  return block.item ? [keyOfItem(format, block.item)] : block.keys
}
