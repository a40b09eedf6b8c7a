// A test as a table describes it.
import type { Dialect } from '../../project/settings.js'
import type { Entry } from '../outputs/codec.js'

/** A cell that has been parsed. Rows that have the same text in a column share one. */
export interface Cell {
  /** Its text, spelled the regular way. */
  readonly text: string
  /** Its value: one item, or one for each item of a list. */
  readonly items: readonly string[]
  /** What it becomes in CMake. Two cells mean the same if these are equal. */
  readonly args: readonly string[]
}

export const BLANK: Cell = { text: '', items: [], args: [] }

/** A row of a table, or a block that has been read back into one. */
export interface Test extends Entry {
  /** By column. One that is absent is blank. */
  readonly cells: Readonly<Record<string, Cell | undefined>>
  /** Undefined in a plain table. */
  readonly dialect: Dialect | undefined
  /** Whether it was read from a block that has a value in two places, of which one was edited. */
  readonly isHalfEdited?: boolean
  /** Where its row starts in the table, or -1 if it was read from a block. */
  readonly offset: number
}

/** A cell that could not be parsed keeps its text, and has no items. */
export function hasFault({ text, items }: Cell): boolean {
  return text !== '' && items.length === 0
}

export function cellOf(test: Test, column: string): Cell {
  return test.cells[column] ?? BLANK
}

export function portCountOf({ cells }: Test): number {
  const count = cells.num_port?.items
  return count?.length ? Number(count[0]) : 0
}

/** The first port as CMake text. A row's own block cannot be known in full, as it has no port yet. */
export function portText(test: Test): string {
  return portCountOf(test) === 0 ? '0' : String(test.port ?? '<port>')
}
