// Finds a table's header, and with it the kind of table, the delimiter and the order of the columns.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import type { SourceText } from '../../diagnostics/source-text.js'
import { closest, listed, quoted } from '../../diagnostics/wording.js'
import { cellSpans, readRecord, readRecords, type CsvRecord } from './csv.js'
import type { TableKind } from './kind.js'
import { findLookAlike } from './look-alikes.js'

export interface Header {
  readonly kind: TableKind
  readonly delimiter: string
  /** The column at each position. It is empty where the header's cell is. */
  readonly columns: readonly string[]
  /** How many cells it has, with the empty ones at its end. */
  readonly width: number
  /** Where the header starts, or -1 if there is none. */
  readonly start: number
}

export interface Kinds {
  readonly plain: TableKind
  readonly paddle: TableKind
}

/** These columns are for people. Any table may have them, and they change nothing. */
export const NOTE_COLUMNS = [
  ...['comment', 'note', 'remark', 'owner'].flatMap((name) => [name, `${name}s`]),
  'description',
]

const DELIMITERS = [',', ';', '\t']
/** How many lines with text may stand above the header. */
const HEADER_SEARCH = 20

export function columnName(cell: string): string {
  return cell.toLowerCase().replace(/[\s-]+/g, '_')
}

function columnsOf({ columns }: TableKind): string[] {
  return ['name', ...columns.map(({ name }) => name), ...NOTE_COLUMNS]
}

/** A header in a comment counts when there is no other, since its order is what the rows have. */
function findHeader(
  { text, start }: SourceText,
  known: ReadonlySet<string>,
): [CsvRecord, string] | undefined {
  let commented: [CsvRecord, string] | undefined
  let searched = 0
  for (const line of readRecords(text, start, ',')) {
    for (const delimiter of DELIMITERS) {
      const record = readRecord(text, line.start, delimiter)
      const names = record.cells.map(columnName)
      const isHeader =
        names.filter((name) => known.has(name)).length > 1 || (names[0] === 'name' && !!names[1])
      if (record.fault !== undefined || !isHeader) continue
      if (!record.isComment) return [record, delimiter]
      if (searched === 0 && names.every((name) => !name || known.has(name))) {
        commented = [record, delimiter]
      }
    }
    if (!line.isComment && line.cells.some(Boolean) && ++searched > HEADER_SEARCH) break
  }
  return commented
}

function columnProblems(
  source: SourceText,
  header: CsvRecord,
  delimiter: string,
  allowed: readonly string[],
): Diagnostic[] {
  const names = header.cells.map(columnName)
  const spans = cellSpans(source.text, header, delimiter)
  return names.flatMap((name, index) => {
    const isKnown = allowed.includes(name)
    if (!name || NOTE_COLUMNS.includes(name) || (isKnown && names.indexOf(name) === index)) {
      return []
    }
    const guess = isKnown ? undefined : closest(name, allowed)
    const reason = isKnown ? 'is there twice' : `is not one of ${listed(allowed)}`
    const fault =
      findLookAlike(header.cells[index] ?? '', 'words') ??
      new Failure(`${quoted(header.cells[index] ?? '')} ${reason}`, guess)
    const { start = header.start, end } = spans[index] ?? {}
    return error('bad-table', fault.about('Header'), {
      ...source.place(start, end),
      replacement: guess,
    })
  })
}

export function readHeader(source: SourceText, { plain, paddle }: Kinds): Header | ReportedFailure {
  const known = new Set([...columnsOf(plain), ...columnsOf(paddle)])
  const [record, delimiter] = findHeader(source, known) ?? []
  if (!record || !delimiter) {
    const guessed = /^[\ufeff "]*test_[^,;\t\r\n]*([,;\t])/m.exec(source.text)?.[1] ?? ','
    return {
      kind: paddle,
      delimiter: guessed,
      columns: paddle.requiredColumns,
      width: paddle.requiredColumns.length,
      start: -1,
    }
  }

  const names = record.cells.map(columnName)
  const meant = names.map((name) => (known.has(name) || !name ? name : closest(name, known)))
  const kind = meant.includes('command') ? plain : paddle
  const problems = columnProblems(source, record, delimiter, columnsOf(kind))
  const missing = kind.requiredColumns.filter((column) => !meant.includes(column))
  if (missing.length > 0) {
    const hint = "A table has either a name and a command column, or all ten of Paddle's."
    problems.push(
      error('bad-table', `The header lacks ${listed(missing)}.`, {
        ...source.place(record.start),
        hint,
      }),
    )
  }
  if (problems.length > 0) return new ReportedFailure(problems)
  return {
    kind,
    delimiter,
    columns: names.slice(0, names.findLastIndex(Boolean) + 1),
    width: names.length,
    start: record.start,
  }
}
