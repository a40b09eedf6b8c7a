// Turns the cells of a row into a test and its CMake, and a block back into cells.
import { areSameCalls, type Call } from '../../cmake/call.js'
import { addsTest, testNamedBy, testsChangedBy } from '../../cmake/test-commands.js'
import { areSame, memoized } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import type { Dialect } from '../../project/settings.js'
import type { Codec, Difference, Item } from '../outputs/codec.js'
import type { Column } from './column.js'
import { firstMismatch, readDefinition, type Definition } from './definition.js'
import type { TableKind } from './kind.js'
import { findLookAlike, type TextKind } from './look-alikes.js'
import { BLANK, cellOf, hasFault, portCountOf, type Cell, type Test } from './test.js'

const FIRST_PORT = /_PORT=([1-9]\d{0,8})/
/** How far into a block its port is looked for. If it is further, the block is parsed. */
const PORT_SEARCH = 2000

const TEXT_KINDS: Partial<Record<string, TextKind>> = {
  command: 'code',
  conditions: 'code',
  envs: 'values',
  properties: 'values',
  working_directory: 'values',
}

export type CellParser = (text: string) => Cell | Failure

/** Tables repeat their cells, so each distinct text is parsed and printed once. */
function parserFor(column: Column): CellParser {
  const { type } = column
  return memoized((text: string) => {
    const items =
      text === ''
        ? []
        : (findLookAlike(text, TEXT_KINDS[column.name] ?? 'words') ?? type.parse(text))
    if (items instanceof Failure) return items
    return items.length === 0
      ? BLANK
      : { text: type.format(items), items, args: column.print(items) }
  })
}

function meanTheSame(a: Cell, b: Cell): boolean {
  if (a === b) return true
  return hasFault(a) || hasFault(b) ? a.text === b.text : areSame(a.args, b.args)
}

export class TableCodec implements Codec<Test> {
  readonly noun = 'row'
  readonly blankLineBetween = false
  /** By column. */
  readonly parsers: ReadonlyMap<string, CellParser>
  private readonly blanks: Readonly<Record<string, Cell>>

  constructor(
    readonly kind: TableKind,
    readonly dialect: Dialect | undefined,
  ) {
    this.parsers = new Map(kind.columns.map((column) => [column.name, parserFor(column)]))
    this.blanks = Object.fromEntries(kind.columns.map(({ name }) => [name, BLANK]))
  }

  /** The cells of a new test, to be filled in. */
  blankCells(): Record<string, Cell> {
    return { ...this.blanks }
  }

  keyOf({ name }: Test): string {
    return name
  }

  callsOf(test: Test): readonly Call[] {
    return this.kind.callsOf(test)
  }

  print(calls: readonly Call[]): string {
    return this.kind.print(calls)
  }

  withPortAt(test: Test, text: string, start: number): Test {
    if (portCountOf(test) === 0) return test
    const port = FIRST_PORT.exec(text.slice(start, start + PORT_SEARCH))?.[1]
    return port === undefined ? test : { ...test, port: Number(port) }
  }

  keysIn(calls: readonly Call[]): string[] {
    return [...calls.filter(addsTest).map(testNamedBy), ...this.kind.supportNamesIn(calls)]
  }

  keysUsedIn(calls: readonly Call[]): string[] {
    return calls.flatMap(testsChangedBy)
  }

  mayRepeat(): boolean {
    return false
  }

  /** A block is read as a row only if printing that row says the same as the block. */
  read(calls: readonly Call[], rowNamed: (name: string) => Test | undefined): Item<Test> | Failure {
    const support = this.kind.readSupport(calls)
    if (support) return support
    const written = this.define(calls)
    if (written instanceof Failure) return written
    const row = rowNamed(written.name)
    const block = (row && this.kind.completeEdit?.(written, row)) ?? written
    const cells = this.readCells(block, row)
    if (cells instanceof Failure) return cells
    const test = block === written ? cells : { ...cells, isHalfEdited: true }

    const mismatch = this.compare(test, calls, block)
    if (!mismatch) return test
    const inOtherDialect = this.otherDialects().map((dialect) => ({ ...test, dialect }))
    return inOtherDialect.find((each) => !this.compare(each, calls, block)) ?? mismatch
  }

  differences(from: Test, to: Test): Difference[] {
    const differences: Difference[] = []
    for (const { name: field } of this.kind.columns) {
      const [a, b] = [cellOf(from, field), cellOf(to, field)]
      if (meanTheSame(a, b)) continue
      const shown =
        field === 'num_port' && from.port !== undefined ? `from port ${from.port}` : a.text
      differences.push({ field, from: shown, to: b.text })
    }
    if (from.dialect !== to.dialect) {
      differences.push({ field: 'dialect', from: from.dialect ?? '', to: to.dialect ?? '' })
    }
    return differences
  }

  hasOldForm(code: string): boolean {
    return this.kind.hasOldForm?.(code) ?? false
  }

  isOtherForm(field: string, row: Test, found: Test): boolean {
    if (
      field === 'dialect' ||
      this.kind.wasWrittenAs?.(field, cellOf(row, field), cellOf(found, field))
    ) {
      return true
    }
    const withCell = this.withField(found, field, row)
    return this.otherDialects().some((dialect) => this.writesAlike({ ...withCell, dialect }, found))
  }

  withField(test: Test, field: string, other: Test): Test {
    if (field === 'dialect') return { ...test, dialect: other.dialect }
    return { ...test, cells: { ...test.cells, [field]: cellOf(other, field) } }
  }

  styleHint(row: Test, found: Test): string | undefined {
    const dialect = this.otherDialects().find((each) =>
      this.writesAlike({ ...row, dialect: each }, found),
    )
    return (
      dialect &&
      `The block is in the ${dialect} dialect. To keep that form, run \`cmake-rig import\`, or set "dialect: ${dialect}" in cmake-rig.yml.`
    )
  }

  otherDialects(): (Dialect | undefined)[] {
    return this.kind.dialects.filter((dialect) => dialect !== this.dialect)
  }

  /** Whether the two have the same block, ports aside. */
  writesAlike(a: Test, b: Test): boolean {
    return areSameCalls(this.callsOf({ ...a, port: b.port }), this.callsOf(b))
  }

  /** A cell that has a fault, as it was typed. */
  faultyCell(column: string, text: string): Cell {
    // Its CMake is only compared, and must not break the lexer.
    const harmless = text.replace(/[^\w .-]/g, '_')
    const args = this.kind.columns.find(({ name }) => name === column)?.print([harmless]) ?? []
    return { text, items: [], args }
  }

  private define(calls: readonly Call[]): Definition | Failure {
    const block = readDefinition(calls, this.kind.commands)
    return block instanceof Failure ? block : this.kind.simplify(block)
  }

  private readCells(block: Definition, row: Test | undefined): Test | Failure {
    const name = this.kind.nameType.parse(block.name)
    if (name instanceof Failure) return new Failure(`as a name, ${name.reason}`)
    const cells = this.blankCells()
    for (const column of this.kind.columns) {
      const text = column.read(block, row)
      const cell = this.parsers.get(column.name)?.(text) ?? BLANK
      if (!(cell instanceof Failure)) cells[column.name] = cell
      else if (column.mayBeInBlock?.(text)) cells[column.name] = this.faultyCell(column.name, text)
      else return new Failure(`in the ${column.name} column, ${cell.reason}`)
    }
    return { name, cells, dialect: this.dialect, offset: -1, port: this.kind.portOf(block, row) }
  }

  private compare(test: Test, calls: readonly Call[], block: Definition): Failure | undefined {
    const own = this.callsOf(test)
    if (areSameCalls(own, calls)) return undefined
    const printed = this.define(own)
    return printed instanceof Failure ? printed : firstMismatch(block, printed)
  }
}
