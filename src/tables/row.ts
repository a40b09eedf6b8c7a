// One row's cells as a test, with every fault in them.
import { Failure } from '../diagnostics/failure.js'
import { splitList } from '../options/types.js'
import type { ColumnTypes } from './columns.js'
import { PORT_VARIABLE, UNASSIGNED, type Cells, type Column, type Test } from './test.js'

export interface CellFault {
  column: Column
  invalid: Failure
}

const DEVICE_MASK = /^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES$/

function setCell<C extends Column>(
  cells: Pick<Cells, C>,
  column: C,
  types: ColumnTypes,
  text: string,
): Failure | undefined {
  const value = types[column].parse(text)
  if (value instanceof Failure) return value
  cells[column] = value
  return undefined
}

/** Fills a blank test from the cells that are valid, and returns the faults of the others. */
export function parseCells(
  test: Test,
  types: ColumnTypes,
  columns: readonly (Column | undefined)[],
  cells: readonly string[],
): CellFault[] {
  const faults: CellFault[] = []
  for (let index = 0; index < columns.length; index++) {
    const column = columns[index]
    const text = cells[index]
    const invalid = column && text ? setCell(test, column, types, text) : undefined
    if (column && invalid) faults.push({ column, invalid })
  }
  return faults
}

function blankColumns({ name, style, command, launcher, run_type }: Test): Column[] {
  const blank: Column[] = name ? [] : ['name']
  if (style === 'plain' && command.length === 0) blank.push('command')
  if (launcher && !run_type) blank.push('run_type')
  return blank
}

function typedByHand({ style, envs, num_port, gpus }: Test): Failure | undefined {
  if (num_port === 0 && gpus === 0) return undefined
  const port = PORT_VARIABLE[style === 'plain' ? 'plain' : 'paddle']
  for (const item of envs) {
    const name = item.slice(0, item.indexOf('='))
    const column =
      num_port > 0 && name === port ? 'num_port' : gpus > 0 && DEVICE_MASK.test(name) ? 'gpus' : ''
    if (column) return new Failure(`${name} is given here and by ${column}; remove one of them`)
  }
  return undefined
}

/** As `parseCells`, with the rules that span columns. */
export function parseRow(
  test: Test,
  types: ColumnTypes,
  columns: readonly (Column | undefined)[],
  cells: readonly string[],
): CellFault[] {
  let faults = parseCells(test, types, columns, cells)
  const clash = typedByHand(test)
  if (clash) faults.push({ column: 'envs', invalid: clash })
  if (test.style !== 'plain' && !test.launcher) {
    // Paddle gives a Python test no port, whatever the cell says, and many real rows fill it.
    test.num_port = 0
    if (faults.length > 0) faults = faults.filter(({ column }) => column !== 'num_port')
  }
  if (test.num_port > 0) test.port = UNASSIGNED
  for (const column of blankColumns(test)) {
    const invalid = new Failure(
      `it is blank, but ${column === 'run_type' ? 'a shell row' : 'every test'} needs one`,
    )
    if (!faults.some((fault) => fault.column === column)) faults.push({ column, invalid })
  }
  return faults
}

/** The whole cell as it was probably meant, if that is certain and valid. */
export function correctedCell(
  types: ColumnTypes,
  column: Column,
  text: string,
): string | undefined {
  const type = types[column]
  const items = (type.isList ? splitList(text, ';') : [text]).map((item) => {
    const value = type.parse(item)
    return value instanceof Failure ? (value.suggestion ?? item) : item
  })
  const corrected = items.join(';')
  return corrected === text || type.parse(corrected) instanceof Failure ? undefined : corrected
}
