// One table: its rows, their faults and their places.
import { posix } from 'node:path'
import { lazy } from '../../collections/collections.js'
import { type Diagnostic, type Place } from '../../diagnostics/diagnostic.js'
import { LIMITS } from '../../diagnostics/limits.js'
import type { SourceText } from '../../diagnostics/source-text.js'
import { child, type Tree } from '../../system/tree.js'
import type { TableCodec } from './codec.js'
import type { CellFault } from './column.js'
import { cellSpans, COMMENT_MARK, readRecord, readRecords, type CsvRecord } from './csv.js'
import { columnName, NOTE_COLUMNS, type Header } from './header.js'
import type { TestFiles } from './kind.js'
import { duplicateTest, haveSameConditions, TestsByName, sharedName } from './names.js'
import { badCell, malformed, missingFile } from './row-findings.js'
import { rowParser, type RowParser } from './row.js'
import type { Test } from './test.js'

/** A `testslist.csv`, read and checked row by row. */
export class Table {
  /** Every row. One that has a fault is here as far as it could be read. */
  readonly tests: Test[] = []
  readonly faulty = new Set<Test>()
  /** The rows that are comments, by name. */
  readonly switchedOff = lazy(
    () => new Map(this.comments.flatMap((record) => this.parseComment(record))),
  )
  readonly names = new TestsByName()
  readonly problems: Diagnostic[] = []
  readonly files: TestFiles
  readonly parseRow: RowParser
  private readonly nameIndex: number
  private readonly comments: CsvRecord[] = []

  /** It stops reading after one row more than the limit. */
  constructor(
    tree: Tree,
    readonly text: SourceText,
    readonly header: Header,
    readonly codec: TableCodec,
  ) {
    this.files = header.kind.filesIn(tree, this.folder)
    this.parseRow = rowParser(codec, header.columns)
    this.nameIndex = header.columns.indexOf('name')
    for (const record of this.records()) {
      if (this.isRow(record)) this.addRow(record)
      else if (this.isComment(record)) this.comments.push(record)
      if (this.tests.length > LIMITS.tableRows) break
    }
  }

  get file(): string {
    return this.text.file
  }

  get folder(): string {
    return posix.dirname(this.file)
  }

  get outputFile(): string {
    return child(this.folder, this.header.kind.outputName)
  }

  records(): Iterable<CsvRecord> {
    return readRecords(this.text.text, this.text.start, this.header.delimiter)
  }

  recordOf({ offset }: Test): CsvRecord {
    return readRecord(this.text.text, offset, this.header.delimiter)
  }

  /** Whether the record is the header, or a copy of it further down. */
  isHeader({ start, cells }: CsvRecord): boolean {
    if (cells[this.nameIndex]?.toLowerCase() !== 'name') return false
    const { columns } = this.header
    return (
      start === this.header.start ||
      columns.every((column, index) => columnName(cells[index] ?? '') === column)
    )
  }

  /** False for the header, a title above it, comments and empty rows. */
  isRow(record: CsvRecord): boolean {
    const { start, cells, fault } = record
    if (this.isComment(record)) return false
    if (fault !== undefined) return true
    if (start < this.header.start) return cells.filter(Boolean).length > 1
    return cells.some(Boolean) && !this.isHeader(record)
  }

  /** The place of a test's cell, or of its name if the table has no such column. */
  placeOf(test: Test, column = 'name'): Place {
    const { text } = this.text
    const { columns, delimiter } = this.header
    const spans = cellSpans(text, this.recordOf(test), delimiter)
    const { start = test.offset, end = start } =
      spans[columns.indexOf(column)] ?? spans[this.nameIndex] ?? {}
    const cell = text.slice(start, end)
    const first = start + cell.length - cell.trimStart().length
    return this.text.place(first, first + cell.trim().length)
  }

  private isComment({ start, end, cells, isComment }: CsvRecord): boolean {
    if (cells[this.nameIndex]?.startsWith('#')) return true
    if (!isComment && !cells[0]?.startsWith('#')) return false
    // A note in the first column may start with a number such as #12, which switches nothing off.
    const startsWithNote = NOTE_COLUMNS.includes(this.header.columns[0] ?? '')
    return !(startsWithNote && /^[\s"]*#\d/.test(this.text.text.slice(start, end)))
  }

  private parseComment({ cells, start }: CsvRecord): [string, Test][] {
    const name = cells[this.nameIndex]?.replace(COMMENT_MARK, '')
    return name ? [[name, this.parseRow(cells.with(this.nameIndex, name), start).test]] : []
  }

  private addRow(record: CsvRecord): void {
    const flaw = malformed(record, this.header)
    const { test, faults } = this.parseRow(record.cells, record.start)
    this.tests.push(test)
    if (flaw) {
      this.addFault(test, { ...flaw, ...this.text.place(record.start) })
      return
    }
    const canLocate = !faults.some(({ column }) => column === 'name' || column === 'launcher')
    const missing = canLocate ? this.files.faultsOf(test) : []
    if (faults.length + missing.length === 0) {
      this.checkName(test)
      return
    }
    const textOf = ({ column }: CellFault): string =>
      record.cells[this.header.columns.indexOf(column)] ?? ''
    for (const fault of [...faults, ...missing]) {
      const finding = missing.includes(fault)
        ? missingFile(fault)
        : badCell(fault, textOf(fault), this.header)
      this.addFault(test, {
        ...finding,
        ...this.placeOf(test, fault.column),
        facts: `${fault.column} ${textOf(fault)}`,
      })
    }
  }

  private addFault(test: Test, finding: Diagnostic): void {
    this.faulty.add(test)
    this.problems.push({ ...finding, test: test.name || undefined })
  }

  private checkName(test: Test): void {
    const rivals = this.names.add(test)
    const twin = rivals.find((rival) => haveSameConditions(test, rival))
    if (twin) this.addFault(test, duplicateTest(test, this.placeOf(test), this.placeOf(twin)))
    else if (rivals[0]) {
      this.problems.push(sharedName(test, this.placeOf(test), this.placeOf(rivals[0])))
    }
  }
}
