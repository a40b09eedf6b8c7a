// What is said about a row with a fault. The table adds the place.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { counted, listed } from '../../diagnostics/wording.js'
import type { CellFault } from './column.js'
import { printCell, type CsvRecord } from './csv.js'
import { NOTE_COLUMNS, type Header } from './header.js'
import { findLookAlike } from './look-alikes.js'
import { correctedCell } from './row.js'

const QUOTING_HINT = 'Put the whole cell in quotes, and write each quote inside it twice.'
const DELIMITER_NAMES: Record<string, string> = { ',': 'comma', ';': 'semicolon', '\t': 'tab' }
const MISSING_HINT = 'Add the file, correct the cell, or turn the row into a # comment.'

function refuse(message: string, hint?: string): Diagnostic {
  return error('bad-table', message, { hint })
}

/** In a row that leaves out its last cell, the unquoted comma of `GPUS=0,1` gives the right count. */
function isCutNumberList(cells: readonly string[], { columns, delimiter }: Header): boolean {
  return (
    delimiter === ',' &&
    columns.some(
      (column, index) =>
        (column === 'conditions' || NOTE_COLUMNS.includes(column)) &&
        /^\d\d?(?:;|$)/.test(cells[index] ?? '') &&
        /[= ]\d+$/.test(cells[index - 1] ?? ''),
    )
  )
}

/** Why the record's cells cannot be matched with the columns, if they cannot. */
export function malformed({ cells, fault }: CsvRecord, header: Header): Diagnostic | undefined {
  const { columns, width, delimiter, start } = header
  if (fault) return refuse(fault, fault.includes('quote') ? QUOTING_HINT : undefined)
  const miscount = (expected: number): string =>
    `The row has ${counted(cells.length, 'cell')}, but ${start < 0 ? 'a table without a header' : 'the header'} has ${expected}.`
  const quoting = (): string =>
    `A cell that holds a ${DELIMITER_NAMES[delimiter] ?? delimiter} must be in quotes.`

  // Even if the last cells are blank, all after the extra delimiter are in the wrong column.
  if (cells.length > width) return refuse(miscount(width), quoting())
  const stray = cells.findIndex((cell, index) => cell !== '' && !columns[index])
  if (stray >= 0)
    {return refuse(`Cell ${stray + 1} has text, but its column has no header.`, quoting())}
  if (isCutNumberList(cells, header))
    {return refuse('A list of numbers seems to be cut into two cells.', quoting())}

  const absent = columns.slice(cells.length).filter((name) => name && !NOTE_COLUMNS.includes(name))
  if (absent.length === 0) return undefined
  const cause = findLookAlike(cells.join(delimiter), 'words')?.about('The likely cause')
  return refuse(miscount(columns.length), cause ?? `It ends before ${listed(absent)}.`)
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
