// The interface behind which plain tables and Paddle tables differ.
import type { Call } from '../../cmake/call.js'
import type { ValueType } from '../../options/types.js'
import type { Dialect } from '../../project/settings.js'
import type { SupportBlock } from '../outputs/codec.js'
import type { Tree } from '../../system/tree.js'
import type { CellFault, Column } from './column.js'
import type { Definition } from './definition.js'
import type { Cell, Test } from './test.js'

/** A table's folder, and what the run does with the folders below it. */
export interface TableContext {
  readonly tree: Tree
  readonly folder: string
  isExcluded(path: string): boolean
  /** The tests of a folder's CMakeLists.txt that this run creates. Undefined if it creates none. */
  testsCreatedIn(folder: string): readonly string[] | undefined
}

/** The files that the tests of one folder run. */
export interface TestFiles {
  faultsOf(test: Test): CellFault[]
  /** The file that a block runs, if it is certain that the file is gone. */
  goneFileOf(call: Call): string | undefined
}

/** All that differs between a plain table and a Paddle table. */
export interface TableKind {
  readonly outputName: string
  readonly nameType: ValueType<string>
  /** Every column but the name. */
  readonly columns: readonly Column[]
  /** Those that a header must have. */
  readonly requiredColumns: readonly string[]
  /** The ways in which its CMake can be written. */
  readonly dialects: readonly (Dialect | undefined)[]
  /** A column whose cell does not count in a row that has these cells. */
  unusedColumn(cells: Test['cells']): string | undefined
  /** The faults that involve more than one cell. */
  faultsOf(test: Test): CellFault[]
  filesIn(tree: Tree, folder: string): TestFiles
  callsOf(test: Test): readonly Call[]
  print(calls: readonly Call[]): string
  /** The commands that add a test, each with its keywords. */
  readonly commands: Readonly<Record<string, readonly string[]>>
  /** The definition without the parts that do not change its meaning. */
  simplify(block: Definition): Definition
  /** If a value was edited in one of its two places: the block with that edit in both. */
  completeEdit?(block: Definition, row: Test): Definition | undefined
  /** Whether the code of a block is as an earlier release wrote it. */
  hasOldForm?(code: string): boolean
  /** Whether an earlier release wrote a row's cell in a way that now reads as `found`. */
  wasWrittenAs?(column: string, cell: Cell, found: Cell): boolean
  portOf(block: Definition, row: Test | undefined): number | undefined
  /** The support blocks that stand before and after the tests. */
  supportFor(
    tests: readonly Test[],
    context: TableContext,
  ): Record<'before' | 'after', SupportBlock[]>
  /** The support block that these calls are, in whichever form a release wrote it. */
  readSupport(calls: readonly Call[]): SupportBlock | undefined
  /** The names of the support blocks whose job these hand-written calls do. */
  supportNamesIn(calls: readonly Call[]): string[]
}
