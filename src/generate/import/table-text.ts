// Makes the new text of a table. Rows that do not change keep their bytes.
import { insertMissing, outOfOrder } from '../../collections/order.js'
import { SourceText } from '../../diagnostics/source-text.js'
import type { Dialect } from '../../project/settings.js'
import type { Block } from '../outputs/blocks.js'
import { asEntry, describeDifferences } from '../outputs/codec.js'
import type { Rewrite } from '../outputs/render.js'
import type { CsvRecord } from '../tables/csv.js'
import { withDialectLine } from '../tables/dialect-line.js'
import { cellText, columnsFor, newRow, rowWith, withCells } from '../tables/row-text.js'
import type { TablePair } from '../tables/source.js'
import type { Table } from '../tables/table.js'
import type { Test } from '../tables/test.js'
import type { Decisions } from './decisions.js'

/** A row with the comments above it, which move with it. */
interface Line {
  text: string
}

export interface TableOptions {
  /** Whether the rows are to follow the order of the blocks. */
  reorders: boolean
  /** The dialect that the table gets as its own. */
  dialect: Dialect | undefined
}

function asComment(row: string): string {
  return `# ${row.replace(/\r\n?|\n/g, '$&# ')}`
}

/** A record's text, with a cell for each column that the table gains. */
function widened(table: Table, record: CsvRecord, columns: readonly string[]): string {
  const { length } = table.header.columns
  const isLikeRow = table.isRow(record) || (record.isComment && record.cells.length === length)
  if (columns.length === length || !(isLikeRow || table.isHeader(record))) {
    return table.text.text.slice(record.start, record.end)
  }
  const names = table.isHeader(record) ? [...columns.entries()].slice(length) : []
  return withCells(table, record, new Map(names), columns.length)
}

/** The table's lines with their cells changed, the line of each row that stays, and the last comments. */
function editLines(
  table: Table,
  { updates, switchedOff }: Decisions,
  columns: readonly string[],
): [Line[], Map<Test, Line>, string] {
  const { text, lineEnd } = table.text
  const rowAt = new Map(table.tests.map((row) => [row.offset, row]))
  // Comments above the header, or at the top of a table that has none, belong to no row.
  const top = table.header.start >= 0 ? table.header.start : (table.tests[0]?.offset ?? Infinity)
  const lines: Line[] = []
  const lineOf = new Map<Test, Line>()
  let above = ''
  for (const record of table.records()) {
    const row = rowAt.get(record.start)
    const update = row && updates.get(row)
    const own = update
      ? rowWith(table, row, update.test, update.fields, columns)
      : widened(table, record, columns)
    const whole =
      (row && switchedOff.has(row) ? asComment(own) : own) +
      (text.slice(record.end, record.stop) || lineEnd)
    if (!row && record.start > top) {
      above += whole
      continue
    }
    const line = { text: above + whole }
    lines.push(line)
    if (row && !switchedOff.has(row)) lineOf.set(row, line)
    above = ''
  }
  return [lines, lineOf, above]
}

function describe(table: Table, { updates, additions, switchedOff }: Decisions): string[] {
  const changed = [...updates].map(([row, { test, fields }]) => {
    const differences = fields.map((field) => ({
      field,
      from: cellText(table, row, field),
      to: cellText(table, test, field),
    }))
    return `changed ${row.name}: ${describeDifferences(differences)}`
  })
  return [
    ...changed,
    ...additions.map(({ test, goneFile }) =>
      goneFile
        ? `added ${test.name} as a comment: there is no ${goneFile}, so generate removes its block`
        : `added ${test.name}`,
    ),
    ...[...switchedOff].map(
      ([{ name }, reason]) => `commented out ${name || 'a row without a name'}: ${reason}`,
    ),
  ]
}

/** Undefined if the table stays as it is. */
export function rewriteTable(
  pair: TablePair,
  decisions: Decisions,
  { reorders, dialect }: TableOptions,
): Rewrite | undefined {
  const { table, items } = pair.source
  const { text, start, lineEnd } = table.text
  const written = [...decisions.updates.values(), ...decisions.additions].map(({ test }) => test)
  const columns = columnsFor(table, written)
  const edits = [
    ...(dialect ? [`gave the table the ${dialect} dialect, in which its output is written`] : []),
    ...columns.slice(table.header.columns.length).map((column) => `added the column ${column}`),
    ...describe(table, decisions),
    ...(reorders ? ['put the rows in the order of the blocks'] : []),
  ]
  if (edits.length === 0) return undefined

  const [lines, lineOf, lastComments] = editLines(table, decisions, columns)
  const lineOfBlock = new Map<Block | undefined, Line | undefined>()
  items.forEach((item, index) => {
    const row = asEntry(item)
    if (row) lineOfBlock.set(pair.blockOf[index], lineOf.get(row))
  })
  for (const { test, block, goneFile } of decisions.additions) {
    const row = newRow(table, test, columns)
    lineOfBlock.set(block, { text: (goneFile ? asComment(row) : row) + lineEnd })
  }
  const wanted = pair.output.blocks.flatMap((block) => lineOfBlock.get(block) ?? [])
  const moving = reorders ? outOfOrder(lines, wanted) : new Set()
  const ordered = insertMissing(
    lines.filter((line) => !moving.has(line)),
    wanted,
  )
  const edited = text.slice(0, start) + ordered.map((line) => line.text).join('') + lastComments
  const after = dialect ? withDialectLine(new SourceText(table.file, edited), dialect) : edited
  return { path: table.file, before: text, after, edits }
}
