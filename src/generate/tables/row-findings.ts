// What is said about a row with a fault. The table adds the place.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { counted, listed } from '../../diagnostics/wording.js'
import type { CellFault } from './column.js'
import { printCell, type CsvRecord } from './csv.js'
import { NOTE_COLUMNS, type Header } from './header.js'
import { correctedCell } from './row.js'

const QUOTING_HINT = 'Put the whole cell in quotes, and write each quote inside it twice.'
const MISSING_HINT = 'Add the file, correct the cell, or turn the row into a # comment.'

function refuse(message: string, hint?: string): Diagnostic {
  return error('bad-table', message, { hint })
}

/** Why the record's cells cannot be matched with the columns, if they cannot. */
export function malformed({ cells, fault }: CsvRecord, header: Header): Diagnostic | undefined {
  const { columns, delimiter, start } = header
  if (fault) return refuse(fault, fault.includes('quote') ? QUOTING_HINT : undefined)
  const stray = cells.findIndex((cell, index) => cell !== '' && !columns[index])
  if (cells.length >= columns.length && stray < 0) return undefined

  const expected = start < 0 ? 'a table without a header has' : 'the header has'
  const message = `The row has ${counted(cells.length, 'cell')}, but ${expected} ${columns.length}.`
  if (stray < 0) {
    const absent = columns
      .slice(cells.length)
      .filter((name) => name && !NOTE_COLUMNS.includes(name))
    return absent.length > 0 ? refuse(message, `It ends before ${listed(absent)}.`) : undefined
  }
  if (cells.length <= columns.length) {
    return refuse(`Cell ${stray + 1} has text, but its column has no header.`)
  }
  return refuse(
    message,
    `A cell that holds a ${delimiter === '\t' ? 'tab' : `"${delimiter}"`} must be in quotes.`,
  )
}

function guess({ failure: { suggestion } }: CellFault): string | undefined {
  return suggestion && `Did you mean "${suggestion}"?`
}

/** `text` is that of the cell. */
export function badCell(fault: CellFault, text: string, { kind, delimiter }: Header): Diagnostic {
  const column = kind.columns.find(({ name }) => name === fault.column)
  const corrected = column && !text.includes('\n') ? correctedCell(column, text) : undefined
  const replacement = corrected && printCell(corrected, delimiter)
  return error('bad-cell', `${fault.column}: ${fault.failure.reason}.`, {
    hint: guess(fault),
    replacement,
  })
}

/** A near file name may well be another test's, so it is mentioned but not offered. */
export function missingFile(fault: CellFault): Diagnostic {
  const hint = [guess(fault), MISSING_HINT].filter(Boolean).join(' ')
  return error('missing-file', `${fault.column}: ${fault.failure.reason}.`, { hint })
}
