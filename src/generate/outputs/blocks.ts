// Splits an output into blocks, and reads each back into the item that it stands for.
import { commentsIn, nextToken, restOfLine, tokenize } from '../../cmake/lexer.js'
import { matchAt } from '../../cmake/match.js'
import { readStatement, type Command } from '../../cmake/parser.js'
import { testNamedBy } from '../../cmake/test-commands.js'
import { areSame, groupBy, lazy } from '../../collections/collections.js'
import { Failure, ParseError } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import type { SourceText } from '../../diagnostics/source-text.js'
import { asEntry, callsOfItem, keyOfItem, type Codec, type Entry, type Item } from './codec.js'
import { headEnd, KEEP_MARKER } from './markers.js'

/** One top-level command, or a whole `if()` to `endif()`. Its numbers are offsets in the text. */
export interface Block<E extends Entry = Entry> {
  /** Where the white space and comments before it start. */
  readonly leadStart: number
  readonly start: number
  /** After its last parenthesis. */
  readonly end: number
  /** After the line that it ends on. */
  readonly stop: number
  /** What it says. Undefined if it is kept or hand-written. */
  readonly item: Item<E> | undefined
  /** The item of the source that it was found to be, without being parsed. */
  readonly matched?: Item<E>
  /** Set exactly when `item` is not. */
  readonly handWritten: HandWritten | undefined
}

export interface HandWritten {
  readonly isKept: boolean
  /** Which part of it no entry can express. */
  readonly reason: string
  /** The keys of what it defines. */
  readonly keys: readonly string[]
  /** The keys of what it has to follow. */
  readonly uses: readonly string[]
}

export interface Blocks<E extends Entry = Entry> {
  readonly text: SourceText
  /** The opening comments. */
  readonly head: string
  readonly blocks: readonly Block<E>[]
  /** The comments after the last block. */
  readonly tail: string
}

const SETS_PROPERTY = /set_(?:tests_properties|property)\b/iy

export function codeOf({ text }: Blocks, { start, end }: Block): string {
  return text.text.slice(start, end)
}

export function leadOf({ text }: Blocks, { leadStart, start }: Block): string {
  return text.text.slice(leadStart, start)
}

/** The rest of the block's last line. */
export function trailerOf({ text }: Blocks, { end, stop }: Block): string {
  return text.text.slice(end, stop)
}

export function commentsInCode(code: string): string[] {
  return code.includes('#') ? tokenize(code).flatMap(({ gap }) => commentsIn(gap)) : []
}

/** The block's tokens, which are the same in any layout. */
export function tokensOf(output: Blocks, block: Block): string {
  return tokenize(codeOf(output, block))
    .map(({ text }) => text)
    .join(' ')
}

export function keysOfBlock<E extends Entry>(codec: Codec<E>, block: Block<E>): readonly string[] {
  return block.item ? [keyOfItem(codec, block.item)] : (block.handWritten?.keys ?? [])
}

function setsPropertyAt(text: string, at: number): boolean {
  SETS_PROPERTY.lastIndex = at
  return SETS_PROPERTY.test(text)
}

/** A statement. A bare command that adds a test takes the properties that follow it along. */
function readCommands(text: string, start: number): Command[] {
  const commands = readStatement(text, start)
  let [last] = commands
  if (!last || commands.length > 1 || setsPropertyAt(text, start)) return commands
  const test = testNamedBy(last)
  for (;;) {
    const next = nextToken(text, restOfLine(text, last.end))
    if (!setsPropertyAt(text, next) || KEEP_MARKER.test(text.slice(last.end, next))) break
    last = readStatement(text, next)[0]
    if (!last || testNamedBy(last) !== test) break
    commands.push(last)
  }
  return commands
}

/**
 * The block at `start`, if it is exactly `item` and has no comment. This spares parsing the blocks
 * that are up to date, and changes no result.
 */
function matchBlock<E extends Entry>(
  text: string,
  leadStart: number,
  start: number,
  codec: Codec<E>,
  matched: Item<E>,
): Block<E> | undefined {
  const entry = asEntry(matched)
  const item = (entry && codec.withPortAt?.(entry, text, start)) ?? matched
  const end = matchAt(text, start, callsOfItem(codec, item))
  if (end === undefined) return undefined
  const stop = restOfLine(text, end)
  if (stop - end > 2 || setsPropertyAt(text, nextToken(text, stop))) return undefined
  if (start > leadStart && KEEP_MARKER.test(text.slice(leadStart, start))) return undefined
  return { leadStart, start, end, stop, item, matched, handWritten: undefined }
}

/** `expected` are the items of the source. It throws a `ParseError` for text that is not CMake. */
export function readBlocks<E extends Entry>(
  source: SourceText,
  codec: Codec<E>,
  expected: readonly Item<E>[],
): Blocks<E> {
  const { text } = source
  const positions = lazy(() => groupBy(expected.entries(), ([, item]) => keyOfItem(codec, item)))
  const entryWithKey = (key: string): E | undefined => asEntry(positions().get(key)?.[0]?.[1])
  let argumentCount = 0

  const parseBlock = (leadStart: number, start: number): Block<E> => {
    const commands = readCommands(text, start)
    for (const { args } of commands) argumentCount += args.length + 1
    if (argumentCount > LIMITS.outputArguments) {
      throw new ParseError(`an output is limited to ${LIMITS.outputArguments} arguments`, start)
    }
    const end = commands.at(-1)?.end ?? start
    const stop = restOfLine(text, end)
    const comments = [
      text.slice(leadStart, start),
      ...commentsInCode(text.slice(start, end)),
      text.slice(end, stop),
    ]
    const isKept = KEEP_MARKER.test(comments.join('\n'))
    const item = isKept ? new Failure('it is kept') : codec.read(commands, entryWithKey)
    if (!(item instanceof Failure)) {
      return { leadStart, start, end, stop, item, handWritten: undefined }
    }
    const [keys, uses] = [codec.keysIn(commands), codec.keysUsedIn(commands)]
    const handWritten = { isKept, reason: item.reason, keys, uses }
    return { leadStart, start, end, stop, item: undefined, handWritten }
  }

  const head = text.slice(0, headEnd(source))
  const blocks: Block<E>[] = []
  let [position, cursor] = [head.length, 0]
  for (
    let start = nextToken(text, position);
    start < text.length;
    start = nextToken(text, position)
  ) {
    const next = expected[cursor]
    const block =
      (next && matchBlock(text, position, start, codec, next)) ?? parseBlock(position, start)
    if (blocks.push(block) > LIMITS.outputBlocks) {
      throw new ParseError(`an output is limited to ${LIMITS.outputBlocks} blocks`, start)
    }
    position = block.stop
    // After a block, the item that follows its own in the source is the most likely one.
    const key = block.item && keyOfItem(codec, block.item)
    if (next && key === keyOfItem(codec, next)) cursor++
    else if (key !== undefined) cursor = (positions().get(key)?.[0]?.[0] ?? cursor - 1) + 1
  }
  return { text: source, head, blocks, tail: text.slice(position) }
}

/** Whether the blocks are exactly these items, in this order. */
export function matchesAll(blocks: readonly Block[], items: readonly Item[]): boolean {
  return areSame(blocks, items, ({ matched }, item) => matched === item)
}
