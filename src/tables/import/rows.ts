// Finds the row that produces each block.
import { fingerprint } from '../../cmake/call.js'
import { groupBy } from '../../collections/collections.js'
import { describeChange } from '../../reconcile/drift.js'
import { PYTHON_LAUNCHER } from '../columns.js'
import type { CsvRecord } from '../csv.js'
import { parseRow } from '../row.js'
import type { Table } from '../table.js'
import { blankTest, UNASSIGNED, type Test } from '../test.js'
import type { WantedRow } from './table-text.js'

/** A row that has the right number of cells, with what could be read of them. */
export interface OldRow {
  record: CsvRecord
  test: Test
}

export interface ImportedRow extends WantedRow {
  test: Test
  /** What changes, in words. */
  edit: string | undefined
}

function cellsOf({ grammar, layout }: Table, test: Test): string[] {
  return layout.columns.map((column) =>
    column ? grammar.cell(test, column) || (column === 'launcher' ? PYTHON_LAUNCHER : '') : '',
  )
}

/** The test of these cells, if they have no fault and produce the block that says `found`. */
function producing(table: Table, cells: readonly string[], found: Test): Test | undefined {
  const { grammar, layout } = table
  const test = blankTest(grammar.style, -1)
  if (parseRow(test, grammar.types, layout.columns, cells).length > 0) return undefined
  if (test.num_port > 0) test.port = found.port || UNASSIGNED
  return grammar.areAlike(test, found) && table.checkFiles(test).length === 0 ? test : undefined
}

/** The old row, with the block's value in each cell that differs or has a fault. */
function corrected(
  table: Table,
  { record, test: old }: OldRow,
  found: Test,
): ImportedRow | undefined {
  const { grammar, layout } = table
  const asItIs = producing(table, record.cells, found)
  if (asItIs) return { record, cells: record.cells, test: asItIs, edit: undefined }

  const faults = parseRow(blankTest(grammar.style, -1), grammar.types, layout.columns, record.cells)
  const wrong = new Set([
    ...grammar.differingColumns(old, found),
    ...faults.map(({ column }) => column),
  ])
  const fresh = cellsOf(table, found)
  const cells = layout.columns.map(
    (column, at) => (column && wrong.has(column) ? fresh : record.cells)[at] ?? '',
  )
  const differences = layout.columns
    .map((column, at) => ({
      field: column ?? '',
      found: record.cells[at] ?? '',
      wanted: cells[at] ?? '',
    }))
    .filter((each) => each.found !== each.wanted)
  const test = producing(table, cells, found)
  return (
    test && { record, cells, test, edit: `changed ${test.name}: ${describeChange(differences)}` }
  )
}

function added(table: Table, found: Test): ImportedRow | undefined {
  const cells = cellsOf(table, found)
  const test = producing(table, cells, found)
  return test && { record: undefined, cells, test, edit: `added ${test.name}` }
}

/** For what each block says: its old row, corrected if need be, else a new row, else nothing. */
export function rowsFor(
  table: Table,
  blocks: readonly Test[],
  old: readonly OldRow[],
): (ImportedRow | undefined)[] {
  const apartFromPort = (test: Test): string =>
    fingerprint(table.grammar.callsOf({ ...test, port: test.port && 1 }))
  const alike = groupBy(old.toReversed(), ({ test }) => apartFromPort(test))
  const exact = blocks.map((found) => alike.get(apartFromPort(found))?.pop())
  const taken = new Set(exact)
  const byName = groupBy(old.filter((row) => !taken.has(row)).reverse(), ({ test }) => test.name)
  return blocks.map((found, index) => {
    const row = exact[index] ?? byName.get(found.name)?.pop()
    return (
      (row && corrected(table, row, table.grammar.seenFrom(row.test, found))) ?? added(table, found)
    )
  })
}
