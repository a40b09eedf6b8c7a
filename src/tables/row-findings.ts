// What is said about a row with a fault. The table adds the place.
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, listed } from '../diagnostics/wording.js'
import type { ColumnTypes } from './columns.js'
import { printCell, type CsvRecord } from './csv.js'
import type { Layout } from './layout.js'
import { correctedCell, type CellFault } from './row.js'

const QUOTING_HINT = 'Put the whole cell in quotes, and write each quote inside it twice.'
const MISSING_HINT = 'Add the file, correct the cell, or turn the row into a # comment.'

/** Why the record's cells cannot be matched with the columns, if they cannot. */
export function malformed({ cells, fault }: CsvRecord, layout: Layout): Diagnostic | undefined {
  const { columns, delimiter, headerStart } = layout
  const refuse = (message: string, hint?: string): Diagnostic =>
    error('bad-table', message, { hint })
  if (fault) return refuse(fault, fault.includes('quote') ? QUOTING_HINT : undefined)
  const stray = cells.findIndex((cell, index) => cell !== '' && !columns[index])
  if (cells.length >= columns.length && stray < 0) return undefined

  const expected = headerStart < 0 ? 'a table without a header has' : 'the header has'
  const message = `The row has ${counted(cells.length, 'cell')}, but ${expected} ${columns.length}.`
  if (stray < 0) {
    const absent = columns.slice(cells.length).filter((column) => column !== undefined)
    return refuse(message, `It ends before ${listed(absent)}.`)
  }
  if (cells.length <= columns.length) {
    return refuse(`Cell ${stray + 1} has text, but its column has no header.`)
  }
  return refuse(
    message,
    `A cell that holds a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`} must be in quotes.`,
  )
}

function guess({ invalid: { suggestion } }: CellFault): string | undefined {
  return suggestion && `Did you mean "${suggestion}"?`
}

export function badCell(
  fault: CellFault,
  { cells }: CsvRecord,
  layout: Layout,
  types: ColumnTypes,
): Diagnostic {
  const { column, invalid } = fault
  const text = cells[layout.columns.indexOf(column)] ?? ''
  const corrected = text.includes('\n') ? undefined : correctedCell(types, column, text)
  const replacement = corrected && printCell(corrected, layout.delimiter)
  return error('bad-cell', `${column}: ${invalid.reason}.`, { hint: guess(fault), replacement })
}

/** A near file name may well be another test's, so it is mentioned but not offered. */
export function missingFile(fault: CellFault): Diagnostic {
  const message = `${fault.column}: ${fault.invalid.reason}.`
  return error('missing-file', message, { hint: guess(fault) ?? MISSING_HINT })
}
