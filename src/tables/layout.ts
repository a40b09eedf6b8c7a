// Finds a table's header, and with it the delimiter and the order of the columns.
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import type { SourceText } from '../diagnostics/source-text.js'
import { closest, listed, quoted } from '../diagnostics/wording.js'
import { cellSpans, readRecord, readRecords, type CsvRecord } from './csv.js'
import { COLUMNS, type Column, type TableKind } from './test.js'

export interface Layout {
  kind: TableKind
  delimiter: string
  /** The column at each position. Undefined where the header's cell is empty. */
  columns: readonly (Column | undefined)[]
  /** Where the header starts, or -1 if there is none. */
  headerStart: number
}

const DELIMITERS = [',', ';', '\t']
const KNOWN = new Set<string>([...COLUMNS.paddle, ...COLUMNS.plain])
/** How many lines with text may stand above the header. */
const HEADER_SEARCH = 20

export function columnName(cell: string): string {
  return cell.toLowerCase().replace(/[\s-]+/g, '_')
}

function isHeader({ cells }: CsvRecord): boolean {
  const names = cells.map(columnName)
  return names.filter((name) => KNOWN.has(name)).length > 1 || (names[0] === 'name' && !!names[1])
}

/** A header in a comment counts when there is no other, since its order is what the rows have. */
function findHeader({ text, start }: SourceText): [CsvRecord, string] | undefined {
  let commented: [CsvRecord, string] | undefined
  let searched = 0
  for (const line of readRecords(text, start, ',')) {
    for (const delimiter of DELIMITERS) {
      const record = readRecord(text, line.start, delimiter)
      if (record.fault !== undefined || !isHeader(record)) continue
      if (!record.isComment) return [record, delimiter]
      const isExact = record.cells.every((cell) => !cell || KNOWN.has(columnName(cell)))
      if (searched === 0 && isExact) commented = [record, delimiter]
    }
    if (!line.isComment && line.cells.some(Boolean) && ++searched > HEADER_SEARCH) break
  }
  return commented
}

function readHeader(
  source: SourceText,
  header: CsvRecord,
  delimiter: string,
): Layout | Diagnostic[] {
  const names = header.cells.map(columnName)
  const meant = names.map((name) => (KNOWN.has(name) || !name ? name : closest(name, KNOWN)))
  const kind = meant.includes('command') ? 'plain' : 'paddle'
  const allowed = COLUMNS[kind]
  const spans = cellSpans(source.text.slice(header.start, header.end), delimiter)
  const problems: Diagnostic[] = []
  const seen = new Set<Column>()

  const columns = names.map((name, index) => {
    const column = allowed.find((each) => each === name)
    if (name && (!column || seen.has(column))) {
      const guess = column ? undefined : closest(name, allowed)
      const reason = column ? 'is there twice' : `is not one of ${listed(allowed)}`
      const fault = new Failure(`${quoted(header.cells[index] ?? '')} ${reason}`, guess)
      const { start = 0, end = 0 } = spans[index] ?? {}
      const place = source.place(header.start + start, header.start + end)
      problems.push(error('bad-table', fault.about('Header'), { ...place, replacement: guess }))
    }
    if (column) seen.add(column)
    return column
  })

  const required = kind === 'plain' ? ['name'] : allowed
  const missing = required.filter((column) => !meant.includes(column))
  if (missing.length > 0) {
    const hint = "A table has either a name and a command column, or all ten of Paddle's."
    const place = source.place(header.start)
    problems.push(error('bad-table', `The header lacks ${listed(missing)}.`, { ...place, hint }))
  }
  if (problems.length > 0) return problems
  const width = columns.findLastIndex(Boolean) + 1
  return { kind, delimiter, columns: columns.slice(0, width), headerStart: header.start }
}

export function findLayout(source: SourceText): Layout | Diagnostic[] {
  const header = findHeader(source)
  if (header) return readHeader(source, ...header)
  const delimiter = /^[\ufeff "]*test_[^,;\t\r\n]*([,;\t])/m.exec(source.text)?.[1] ?? ','
  return { kind: 'paddle', delimiter, columns: COLUMNS.paddle, headerStart: -1 }
}
