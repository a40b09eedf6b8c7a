import { posix } from 'node:path'
import { error, type Diagnostic, type Place } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { SourceText } from '../diagnostics/source-text.js'
import { child, readSource, type Tree } from '../system/tree.js'
import { findConflict } from '../reconcile/conflict.js'
import { cellSpans, readRecord, readRecords, type CsvRecord } from './csv.js'
import type { Grammar, Grammars } from './grammar.js'
import { columnName, findLayout, type Layout } from './layout.js'
import { duplicateTest, haveSameConditions, Namesakes, sharedName } from './names.js'
import { badCell, malformed, missingFile } from './row-findings.js'
import { parseRow } from './row.js'
import { fileCheck, type FileCheck } from './test-files.js'
import { blankTest, type Test } from './test.js'

function unusable(source: SourceText): Diagnostic | undefined {
  // A failed export leaves an empty file, and it must not read as "remove every test".
  if (!/\S/.test(source.text)) {
    const hint = 'Give it at least its header.'
    return error('bad-table', 'The table is empty.', { file: source.file, line: 1, hint })
  }
  const conflict = findConflict(source.text)
  if (conflict < 0) return undefined
  const hint = 'Resolve it here. Generate then rebuilds the output from both sides.'
  return error('bad-table', 'The table has a merge conflict.', { ...source.place(conflict), hint })
}

/** A `testslist.csv`, read and validated row by row. */
export class Table {
  /** The rows without a fault. */
  readonly tests: Test[] = []
  /** The rows with one, as far as they could be read. */
  readonly faulty: Test[] = []
  readonly names = new Namesakes()
  readonly commentedOut = new Set<string>()
  readonly problems: Diagnostic[] = []
  readonly checkFiles: FileCheck
  private readonly nameIndex: number

  private constructor(
    tree: Tree,
    readonly source: SourceText,
    readonly layout: Layout,
    readonly grammar: Grammar,
  ) {
    this.checkFiles = layout.kind === 'paddle' ? fileCheck(tree, this.folder) : () => []
    this.nameIndex = layout.columns.indexOf('name')
  }

  /** The table, or why none of its rows can be read. */
  static read(tree: Tree, file: string, grammars: Grammars): Table | Diagnostic[] {
    const source = readSource(tree, file, LIMITS.sourceBytes, 'bad-table')
    if (!(source instanceof SourceText)) return [source]
    const refusal = unusable(source)
    if (refusal) return [refusal]
    const layout = findLayout(source)
    if (Array.isArray(layout)) return layout
    const table = new Table(tree, source, layout, grammars(layout.kind))
    for (const record of table.records()) {
      if (table.isRow(record)) table.addRow(record)
      else table.commentedOut.add((record.cells[table.nameIndex] ?? '').replace(/^#[\s#]*/, ''))
      if (table.tests.length + table.faulty.length > LIMITS.tableRows) {
        const message = `The table has more than the limit of ${LIMITS.tableRows} rows.`
        return [error('bad-table', message, { ...source.place(record.start), hint: 'Split it.' })]
      }
    }
    return table
  }

  get file(): string {
    return this.source.file
  }

  get folder(): string {
    return posix.dirname(this.file)
  }

  get outputFile(): string {
    return child(this.folder, this.grammar.outputName)
  }

  /** Every row, those with a fault last. */
  rows(): Test[] {
    return [...this.tests, ...this.faulty]
  }

  records(): Iterable<CsvRecord> {
    return readRecords(this.source.text, this.source.start, this.layout.delimiter)
  }

  /** False for the header, a title above it, comments and empty rows. */
  isRow({ start, cells, isComment, fault }: CsvRecord): boolean {
    const { columns, headerStart } = this.layout
    const name = cells[this.nameIndex] ?? ''
    if (isComment || name.startsWith('#') || cells[0]?.startsWith('#')) return false
    if (fault !== undefined) return true
    if (start < headerStart) return cells.filter(Boolean).length > 1
    if (name.toLowerCase() !== 'name') return cells.some(Boolean)
    return !columns.every((column, index) => columnName(cells[index] ?? '') === (column ?? ''))
  }

  isWellFormed(record: CsvRecord): boolean {
    return malformed(record, this.layout) === undefined
  }

  /** The place of a test's cell, or of its name if the table has no such column. */
  placeOf({ offset }: Test, column = 'name'): Place {
    const { text } = this.source
    const { columns, delimiter } = this.layout
    const raw = text.slice(offset, readRecord(text, offset, delimiter).end)
    const index = columns.findIndex((each) => each === column)
    const { start = 0, end = 0 } =
      cellSpans(raw, delimiter)[index < 0 ? this.nameIndex : index] ?? {}
    const cell = raw.slice(start, end)
    const first = offset + start + cell.length - cell.trimStart().length
    return this.source.place(first, first + cell.trim().length)
  }

  private addRow(record: CsvRecord): void {
    const { style, types } = this.grammar
    const test = blankTest(style, record.start)
    const flaw = malformed(record, this.layout)
    const faults = flaw ? [] : parseRow(test, types, this.layout.columns, record.cells)
    const canLocate =
      !flaw && !faults.some(({ column }) => column === 'name' || column === 'launcher')
    const missing = canLocate ? this.checkFiles(test) : []
    if (!flaw && faults.length + missing.length === 0) {
      this.addTest(test)
      return
    }
    test.name ||= record.cells[this.nameIndex] ?? ''
    this.faulty.push(test)
    const report = (finding: Diagnostic, place: Place): void => {
      this.problems.push({ ...finding, ...place, test: test.name || undefined })
    }
    if (flaw) report(flaw, this.source.place(record.start))
    for (const fault of faults) {
      report(badCell(fault, record, this.layout, types), this.placeOf(test, fault.column))
    }
    for (const fault of missing) report(missingFile(fault), this.placeOf(test, fault.column))
  }

  private addTest(test: Test): void {
    const rivals = this.names.add(test)
    const twin = rivals.find((rival) => haveSameConditions(test, rival))
    const rival = twin ?? rivals[0]
    if (rival) {
      const finding = twin ? duplicateTest : sharedName
      this.problems.push(finding(test, this.placeOf(test), this.placeOf(rival)))
    }
    if (twin) this.faulty.push(test)
    else this.tests.push(test)
  }
}

export interface Row {
  table: Table
  test: Test
}

export function rowsOf(tables: readonly Table[]): Row[] {
  return tables.flatMap((table) => table.rows().map((test) => ({ table, test })))
}
