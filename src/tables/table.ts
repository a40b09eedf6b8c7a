import { posix } from 'node:path'
import { error, type Code, type Diagnostic, type Place } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { SourceText } from '../diagnostics/source-text.js'
import { counted, listed } from '../diagnostics/wording.js'
import { child, readSource, type Tree } from '../host/tree.js'
import { findConflict } from '../outputs/conflict.js'
import { cellSpans, printCell, readRecord, readRecords, type CsvRecord } from './csv.js'
import type { Grammar, Grammars } from './grammar.js'
import { columnName, findLayout, type Layout } from './layout.js'
import { duplicateTest, haveSameConditions, Namesakes, sharedName } from './names.js'
import { correctedCell, parseRow, type CellFault } from './row.js'
import { fileCheck, type FileCheck } from './test-files.js'
import { blankTest, type Test } from './test.js'

const QUOTING_HINT = 'Put the whole cell in quotes, and write each quote inside it twice.'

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
    if (!/\S/.test(source.text)) {
      // A failed export leaves such a file, and it must not read as "remove every test".
      return [
        error('bad-table', 'The table is empty.', {
          file,
          line: 1,
          hint: 'Give it at least its header.',
        }),
      ]
    }
    const conflict = findConflict(source.text)
    if (conflict >= 0) {
      const hint = 'Resolve it here. Generate then rebuilds the output from both sides.'
      return [
        error('bad-table', 'The table has a merge conflict.', { ...source.place(conflict), hint }),
      ]
    }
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
    if (name.length !== 'name'.length) return name !== '' || cells.some(Boolean)
    return !columns.every((column, index) => columnName(cells[index] ?? '') === (column ?? ''))
  }

  isWellFormed(record: CsvRecord): boolean {
    return this.malformed(record) === undefined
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
    const malformed = this.malformed(record)
    if (malformed) {
      test.name = record.cells[this.nameIndex] ?? ''
      this.problems.push({
        ...malformed,
        ...this.source.place(record.start),
        test: test.name || undefined,
      })
      this.faulty.push(test)
      return
    }
    const faults = parseRow(test, types, this.layout.columns, record.cells)
    const canLocate = !faults.some(({ column }) => column === 'name' || column === 'launcher')
    const missing = canLocate ? this.checkFiles(test) : []
    if (faults.length + missing.length === 0) {
      this.addTest(test)
      return
    }
    test.name ||= record.cells[this.nameIndex] ?? ''
    this.faulty.push(test)
    for (const fault of faults) this.report('bad-cell', test, record, fault)
    for (const fault of missing) this.report('missing-file', test, record, fault)
  }

  private addTest(test: Test): void {
    const rivals = this.names.add(test)
    const twin = rivals.find((rival) => haveSameConditions(test, rival))
    const rival = twin ?? rivals[0]
    if (rival) {
      const finding = twin ? duplicateTest : sharedName
      this.problems.push(finding(test, this.placeOf(test), this.placeOf(rival)))
    }
    ;(twin ? this.faulty : this.tests).push(test)
  }

  private malformed({ cells, fault }: CsvRecord): Diagnostic | undefined {
    const { columns, delimiter, headerStart } = this.layout
    if (fault)
      return error('bad-table', fault, { hint: fault.includes('quote') ? QUOTING_HINT : undefined })
    const stray = cells.findIndex((cell, index) => cell !== '' && !columns[index])
    if (cells.length >= columns.length && stray < 0) return undefined
    const expected = headerStart < 0 ? 'a table without a header has' : 'the header has'
    const message = `The row has ${counted(cells.length, 'cell')}, but ${expected} ${columns.length}.`
    if (stray < 0) {
      const absent = columns.slice(cells.length).filter((column) => column !== undefined)
      return error('bad-table', message, { hint: `It ends before ${listed(absent)}.` })
    }
    const name = delimiter === '\t' ? 'tab' : `"${delimiter}"`
    return cells.length > columns.length
      ? error('bad-table', message, { hint: `A cell that holds a ${name} must be in quotes.` })
      : error('bad-table', `Cell ${stray + 1} has text, but its column has no header.`)
  }

  private report(
    code: Code,
    test: Test,
    { cells }: CsvRecord,
    { column, invalid }: CellFault,
  ): void {
    const text = cells[this.layout.columns.indexOf(column)] ?? ''
    // A near file name may well be another test's, so it is mentioned but not offered.
    const corrected =
      code === 'bad-cell' ? correctedCell(this.grammar.types, column, text) : undefined
    this.problems.push(
      error(code, `${column}: ${invalid.reason}.`, {
        ...this.placeOf(test, column),
        test: test.name || undefined,
        hint:
          invalid.suggestion === undefined ? HINTS[code] : `Did you mean "${invalid.suggestion}"?`,
        replacement:
          corrected && !text.includes('\n')
            ? printCell(corrected, this.layout.delimiter)
            : undefined,
      }),
    )
  }
}

const HINTS: Partial<Record<Code, string>> = {
  'missing-file': 'Add the file, correct the cell, or turn the row into a # comment.',
}
