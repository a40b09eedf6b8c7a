// One row's cells as a test, with every fault in them.
import { joinItems } from '../../cmake/arguments.js'
import { Failure } from '../../diagnostics/failure.js'
import { itemsOfCell } from './cell-types.js'
import type { TableCodec } from './codec.js'
import type { CellFault, Column } from './column.js'
import { findLookAlike } from './look-alikes.js'
import { BLANK, type Test } from './test.js'

export interface Row {
  readonly test: Test
  readonly faults: readonly CellFault[]
}

export type RowParser = (texts: readonly string[], offset: number) => Row

const NO_NAME = new Failure('it is blank, but every test needs one')

/** A parser for the rows of a table that has these columns. */
export function rowParser(codec: TableCodec, columns: readonly string[]): RowParser {
  const { kind, dialect } = codec
  const nameIndex = columns.indexOf('name')
  const parsers = columns.flatMap((column, index) => {
    const parse = codec.parsers.get(column)
    return parse ? { column, index, parse } : []
  })
  return (texts, offset) => {
    const name = texts[nameIndex] ?? ''
    const checked =
      name === '' ? NO_NAME : (findLookAlike(name, 'words') ?? kind.nameType.parse(name))
    let faults: CellFault[] =
      checked instanceof Failure ? [{ column: 'name', failure: checked }] : []
    const cells = codec.blankCells()
    for (const { column, index, parse } of parsers) {
      const text = texts[index] ?? ''
      if (text === '') continue
      const cell = parse(text)
      if (cell instanceof Failure) faults.push({ column, failure: cell })
      cells[column] = cell instanceof Failure ? codec.faultyCell(column, text) : cell
    }
    const unused = kind.unusedColumn(cells)
    if (unused !== undefined) {
      cells[unused] = BLANK
      if (faults.length > 0) faults = faults.filter(({ column }) => column !== unused)
    }
    const test = { name, cells, dialect, offset, port: undefined }
    for (const fault of kind.faultsOf(test)) faults.push(fault)
    return { test, faults }
  }
}

/** The whole cell as it was probably meant, if that is certain and valid. */
export function correctedCell({ type }: Column, text: string): string | undefined {
  const correct = (item: string, typed: string): string => {
    const value = type.parse(typed)
    return value instanceof Failure ? (value.suggestion ?? item) : item
  }
  const corrected = type.isList
    ? joinItems(itemsOfCell(text).map((item) => correct(item, joinItems([item]))))
    : correct(text, text)
  return corrected === text || type.parse(corrected) instanceof Failure ? undefined : corrected
}
