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
  const column = columns[cells.length - 1] ?? ''
  return (
    /^\d\d?(?:;|$)/.test(cells.at(-1) ?? '') &&
    /[= ]\d+$/.test(cells.at(-2) ?? '') &&
    delimiter === ',' &&
    (column === 'conditions' || NOTE_COLUMNS.includes(column))
  )
}

function miscount(cells: readonly string[], expected: number, { start }: Header): string {
  const model = start < 0 ? 'a table without a header' : 'the header'
  return `The row has ${counted(cells.length, 'cell')}, but ${model} has ${expected}.`
}

/** Why the row seems to have a delimiter inside a cell, if it does. */
function extraDelimiter(cells: readonly string[], header: Header): string | undefined {
  // Even if the last cells are blank, all after the extra delimiter are in the wrong column.
  if (cells.length > header.width) return miscount(cells, header.width, header)
  const stray = cells.findIndex((cell, index) => cell !== '' && !header.columns[index])
  if (stray >= 0) return `Cell ${stray + 1} has text, but its column has no header.`
  return isCutNumberList(cells, header)
    ? 'A list of numbers seems to be cut into two cells.'
    : undefined
}

/** Why the record's cells cannot be matched with the columns, if they cannot. */
export function malformed({ cells, fault }: CsvRecord, header: Header): Diagnostic | undefined {
  const { columns, delimiter } = header
  if (fault) return refuse(fault, fault.includes('quote') ? QUOTING_HINT : undefined)
  const extra = extraDelimiter(cells, header)
  if (extra) {
    return refuse(
      extra,
      `A cell that holds a ${DELIMITER_NAMES[delimiter] ?? delimiter} must be in quotes.`,
    )
  }
  if (cells.length >= columns.length) return undefined

  const absent = columns.slice(cells.length).filter((name) => name && !NOTE_COLUMNS.includes(name))
  if (absent.length === 0) return undefined
  const cause = findLookAlike(cells.join(delimiter), 'words')?.about('The likely cause')
  return refuse(
    miscount(cells, columns.length, header),
    cause ?? `It ends before ${listed(absent)}.`,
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
