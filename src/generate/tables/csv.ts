// CSV one record at a time, so that a stray quote costs one row and every row keeps its place.
import Papa from 'papaparse'
import { memoized } from '../../collections/collections.js'
import { LIMITS } from '../../diagnostics/limits.js'

export interface CsvRecord {
  readonly start: number
  /** Before its line end. */
  readonly end: number
  /** After its line end. */
  readonly stop: number
  /** Trimmed. For a comment, the cells that it would have without its `#`. */
  readonly cells: readonly string[]
  readonly isComment: boolean
  readonly fault: string | undefined
}

export interface Span {
  start: number
  end: number
}

export const COMMENT_MARK = /^\s*#[\s#]*/
const REST_OF_LINE = /[^\r\n]*/y
const UNCLOSED = 'A quote opens a cell and is never closed.'
/** No table has more columns than this, so more of them need not be repaired. */
const MOST_REPAIRS = 64

const parserFor = memoized((delimiter: string) => new Papa.Parser({ delimiter, newline: '\n' }))

/** Where the cells that the parser found lie in `raw`, with their quotes and the spaces around them. */
function spansOf(raw: string, cells: readonly string[], delimiter: string): Span[] {
  let start = 0
  return cells.map((cell) => {
    const length = raw[start] === '"' ? cell.length + cell.split('"').length + 1 : cell.length
    const next = raw.indexOf(delimiter, start + length)
    const span = { start, end: next < 0 ? raw.length : next }
    start = span.end + 1
    return span
  })
}

/** The parser's result, and the text that gave it, which is as long as `raw`. */
function parse(
  raw: string,
  delimiter: string,
  repairs = 0,
): Pick<Papa.ParseResult<string[]>, 'data' | 'errors'> & { text: string } {
  // Starting the parser costs more than the rest of a row, and most rows have no quote for it to read.
  if (!raw.includes('"')) return { data: [raw.split(delimiter)], errors: [], text: raw }
  const text = raw.endsWith(' ') ? raw.trimEnd() : raw
  const { data, errors } = parserFor(delimiter).parse(text, 0, false) as Papa.ParseResult<string[]>
  if (!text.includes(' "') || repairs > MOST_REPAIRS) return { data, errors, text }
  // The parser sees a quote as opening a cell only when no space stands before it.
  const padded = spansOf(text, data[0] ?? [], delimiter).find(({ start, end }) =>
    /^ +"/.test(text.slice(start, end)),
  )
  if (!padded) return { data, errors, text }
  const repaired = text.slice(0, padded.start) + text.slice(padded.start).replace(/^( +)"/, '"$1')
  return parse(repaired, delimiter, repairs + 1)
}

/** Where each cell of a record lies in the table's text. */
export function cellSpans(table: string, { start, end }: Span, delimiter: string): Span[] {
  const raw = table.slice(start, end)
  const first = COMMENT_MARK.exec(raw)?.[0].length ?? 0
  const { text, data } = parse(raw.slice(first), delimiter)
  const offset = start + first
  return spansOf(text, data[0] ?? [], delimiter).map((span) => ({
    start: offset + span.start,
    end: offset + span.end,
  }))
}

export function printCell(value: string, delimiter: string): string {
  return Papa.unparse([[value]], { delimiter })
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
  if (end - start > LIMITS.rowCharacters) {
    const fault = `The row is longer than the limit of ${LIMITS.rowCharacters} characters.`
    return { start, end, stop, cells: [], isComment: false, fault }
  }
  const raw = text.slice(start, end)
  const isComment = COMMENT_MARK.test(raw)
  const line = isComment ? raw.replace(COMMENT_MARK, '') : raw
  const { data, errors } = parse(line, delimiter)
  const cells = (data[0] ?? []).map((cell) => cell.trim())
  if (isComment || (errors.length === 0 && data.length <= 1)) {
    return { start, end, stop, cells, isComment, fault: undefined }
  }
  const fault =
    errors[0]?.code === 'MissingQuotes'
      ? UNCLOSED
      : 'A quoted cell goes on after its closing quote.'
  return { start, end, stop, cells, isComment, fault }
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
