// The descriptor of a column.
import type { Failure } from '../../diagnostics/failure.js'
import type { ValueType } from '../../options/types.js'
import type { Definition } from './definition.js'
import type { Test } from './test.js'

/** Everything about one column of a table: how a cell is parsed, printed as CMake, and read back. */
export interface Column {
  readonly name: string
  /** Parses a cell that is not blank into items, and spells items as a cell. */
  readonly type: ValueType<readonly string[]>
  /** The items as CMake: arguments, or for a guard the conditions of its `if()`s. */
  print(items: readonly string[]): readonly string[]
  /** The cell that a block stands for. `row` is the table's row of that name, if it has one. */
  read(block: Definition, row: Test | undefined): string
  /** Whether a block may have this text although a cell may not. */
  mayBeInBlock?(text: string): boolean
}

/** What is wrong with one cell of a row. */
export interface CellFault {
  readonly column: string
  readonly failure: Failure
}
