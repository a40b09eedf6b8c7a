// Spells rows. A cell that does not change keeps its bytes.
import { cellSpans, printCell, type CsvRecord } from './csv.js'
import type { Table } from './table.js'
import { cellOf, type Test } from './test.js'

/** A test's cell as a table spells it. It is empty for a column that is no part of a test. */
export function cellText({ codec }: Table, test: Test, column: string): string {
  if (column === 'name') return test.name
  const cell = cellOf(test, column)
  return (
    cell.text || (codec.kind.columns.find(({ name }) => name === column)?.type.format([]) ?? '')
  )
}

/** The table's columns, and after them those that these tests need and the table lacks. */
export function columnsFor({ header, codec }: Table, tests: readonly Test[]): string[] {
  const isNeeded = (name: string): boolean =>
    !header.columns.includes(name) && tests.some((test) => cellOf(test, name).text)
  return [...header.columns, ...codec.kind.columns.map(({ name }) => name).filter(isNeeded)]
}

/** A record's text with some cells replaced, and with empty cells added until it has `width`. */
export function withCells(
  table: Table,
  record: CsvRecord,
  cells: ReadonlyMap<number, string>,
  width: number,
): string {
  const { text } = table.text
  const { delimiter } = table.header
  const spans = cellSpans(text, record, delimiter)
  const parts = Array.from({ length: Math.max(width, spans.length) }, (_, index) => {
    const [cell, span] = [cells.get(index), spans[index]]
    return cell === undefined
      ? text.slice(span?.start ?? 0, span?.end ?? 0)
      : printCell(cell, delimiter)
  })
  return text.slice(record.start, spans[0]?.start ?? record.start) + parts.join(delimiter)
}

/** The row of `test`, with these fields as `found` has them. */
export function rowWith(
  table: Table,
  test: Test,
  found: Test,
  fields: readonly string[],
  columns: readonly string[] = columnsFor(table, [found]),
): string {
  const cells = new Map(
    fields.map((field) => [columns.indexOf(field), cellText(table, found, field)]),
  )
  return withCells(table, table.recordOf(test), cells, columns.length)
}

export function newRow(table: Table, test: Test, columns: readonly string[]): string {
  const { delimiter } = table.header
  return columns
    .map((column) => printCell(cellText(table, test, column), delimiter))
    .join(delimiter)
}
