// CSV one record at a time, so that a stray quote costs one row and every row keeps its place.
import Papa from 'papaparse'
import { LIMITS } from '../diagnostics/limits.js'
import { memoized } from '../collections/collections.js'

export interface CsvRecord {
  start: number
  /** Before its line end. */
  end: number
  /** After its line end. */
  stop: number
  /** Trimmed. For a comment, the cells that it would have without its `#`. */
  cells: string[]
  isComment: boolean
  fault: string | undefined
}

export interface Span {
  start: number
  end: number
}

const COMMENT_MARK = /^\s*#[\s#]*/
const REST_OF_LINE = /[^\r\n]*/y
/** A quote, a comment mark, or white space that may have to be trimmed. */
const NOT_BARE = /["#]|(?:^|[,;])\s|\s(?:[,;]|$)|\s\s/

const parserFor = memoized((delimiter: string) => new Papa.Parser({ delimiter, newline: '\n' }))
const cellPatternFor = memoized(
  (delimiter: string) => new RegExp(` *"(?:[^"]|"")*" *(?=${delimiter}|$)|[^${delimiter}]*`, 'y'),
)

/** Where each cell of a record's text lies, with its quotes and the spaces round it. */
export function cellSpans(raw: string, delimiter: string): Span[] {
  const pattern = cellPatternFor(delimiter)
  const spans: Span[] = []
  for (let start = 0; start <= raw.length; start = pattern.lastIndex + 1) {
    pattern.lastIndex = start
    pattern.test(raw)
    spans.push({ start, end: pattern.lastIndex })
  }
  return spans
}

export function rawCells(raw: string, delimiter: string): string[] {
  return cellSpans(raw, delimiter).map(({ start, end }) => raw.slice(start, end))
}

export function printCell(value: string, delimiter: string): string {
  return Papa.unparse([[value]], { delimiter })
}

const UNCLOSED = 'A quote opens a cell and is never closed.'

function parseQuoted(raw: string, delimiter: string): Pick<CsvRecord, 'cells' | 'fault'> {
  // The parser sees a quote as opening a cell only when no space stands before it.
  const tight = /^ +"|"\s+$|[,;\t] +"/.test(raw)
    ? rawCells(raw, delimiter)
        .map((cell) => cell.trim())
        .join(delimiter)
    : raw
  const { data, errors } = parserFor(delimiter).parse(tight, 0, false) as Papa.ParseResult<string[]>
  const cells = (data[0] ?? []).map((cell) => cell.trim())
  if (errors.length === 0 && data.length <= 1) return { cells, fault: undefined }
  return {
    cells,
    fault:
      errors[0]?.code === 'MissingQuotes'
        ? UNCLOSED
        : 'A quoted cell goes on after its closing quote.',
  }
}

/** The record from `start` to the end of the line that `lastLine` starts. */
function recordThrough(
  text: string,
  start: number,
  lastLine: number,
  delimiter: string,
): CsvRecord {
  REST_OF_LINE.lastIndex = lastLine
  REST_OF_LINE.test(text)
  const end = REST_OF_LINE.lastIndex
  const stop = Math.min(text.length, end + (text.startsWith('\r\n', end) ? 2 : 1))
  const raw = text.slice(start, end)
  if (raw.length > LIMITS.rowCharacters) {
    const fault = `The row is longer than the limit of ${LIMITS.rowCharacters} characters.`
    return { start, end, stop, cells: [], isComment: false, fault }
  }
  // Most rows need no more than this.
  if (!NOT_BARE.test(raw)) {
    return { start, end, stop, cells: raw.split(delimiter), isComment: false, fault: undefined }
  }
  const isComment = COMMENT_MARK.test(raw)
  const { cells, fault } = parseQuoted(raw.replace(COMMENT_MARK, ''), delimiter)
  return { start, end, stop, cells, isComment, fault: isComment ? undefined : fault }
}

/** The record that starts at `start`. A quoted cell may hold line breaks. */
export function readRecord(text: string, start: number, delimiter: string): CsvRecord {
  const first = recordThrough(text, start, start, delimiter)
  let record = first
  for (
    let lines = 1;
    record.fault === UNCLOSED && lines < LIMITS.rowLines && record.stop < text.length;
    lines++
  ) {
    record = recordThrough(text, start, record.stop, delimiter)
  }
  return record.fault === undefined ? record : first
}

export function* readRecords(text: string, start: number, delimiter: string): Generator<CsvRecord> {
  while (start < text.length) {
    const record = readRecord(text, start, delimiter)
    yield record
    start = record.stop
  }
}
