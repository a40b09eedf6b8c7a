// Edits the text of a table. Rows that do not change keep their bytes.
import { insertMissing, outOfOrder } from '../../collections/order.js'
import { printCell, rawCells, type CsvRecord } from '../csv.js'
import type { Table } from '../table.js'

/** A row as it is to be. */
export interface WantedRow {
  /** The record that it continues, if any. */
  record: CsvRecord | undefined
  cells: readonly string[]
}

/** A row with the comments above it, which move with it. */
interface Line {
  text: string
}

function printRow(table: Table, { record, cells }: WantedRow): string {
  const { delimiter } = table.layout
  if (!record) return cells.map((cell) => printCell(cell, delimiter)).join(delimiter)
  const raw = table.source.text.slice(record.start, record.end)
  if (cells.every((cell, index) => cell === record.cells[index])) return raw
  return rawCells(raw, delimiter)
    .map((old, index) => {
      const cell = cells[index] ?? ''
      return cell === record.cells[index] ? old : printCell(cell, delimiter)
    })
    .join(delimiter)
}

/** The table with exactly these rows, in this order. Its other rows become comments. */
export function rewriteTable(
  table: Table,
  records: readonly CsvRecord[],
  rows: readonly WantedRow[],
): string {
  const { text, start, lineEnd } = table.source
  const rowOf = new Map(rows.map((row) => [row.record, row]))
  const lineOf = new Map<WantedRow, Line>()
  const current: Line[] = []
  // Comments above the header, or at the top of a table that has none, belong to no row.
  const { headerStart } = table.layout
  const top =
    headerStart >= 0 ? headerStart : (records.find((each) => table.isRow(each))?.start ?? Infinity)
  let above = ''
  for (const record of records) {
    const raw = text.slice(record.start, record.end)
    const end = text.slice(record.end, record.stop) || lineEnd
    const row = rowOf.get(record)
    if (row) {
      const line = { text: above + printRow(table, row) + end }
      lineOf.set(row, line)
      current.push(line)
      above = ''
    } else if (table.isRow(record)) {
      current.push({ text: `${above}# ${raw.replace(/\r\n?|\n/g, '$&# ')}${end}` })
      above = ''
    } else if (record.start > top) above += raw + end
    else current.push({ text: raw + end })
  }

  const wanted = rows.map((row) => lineOf.get(row) ?? { text: printRow(table, row) + lineEnd })
  const moving = outOfOrder(current, wanted)
  const lines = insertMissing(
    current.filter((line) => !moving.has(line)),
    wanted,
  )
  const result = text.slice(0, start) + lines.map((line) => line.text).join('') + above
  return result === text + lineEnd ? text : result
}
