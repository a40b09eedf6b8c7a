// Makes a table say what its output says.
import { posix } from 'node:path'
import { fingerprint } from '../cmake/call.js'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted } from '../diagnostics/wording.js'
import { groupBy } from '../host/collections.js'
import { child, type Tree } from '../host/tree.js'
import { keysOfBlock, textOf, type Block } from '../outputs/blocks.js'
import type { Rewrite } from '../outputs/compose.js'
import { describeChange } from '../outputs/drift.js'
import { Frame, keyOfItem } from '../outputs/format.js'
import { headerFor, KEEP_COMMENT } from '../outputs/markers.js'
import type { Output } from '../outputs/output.js'
import type { Source } from '../outputs/revision.js'
import { PADDLE_OUTPUT } from '../project/search.js'
import { PYTHON_LAUNCHER } from './columns.js'
import type { CsvRecord } from './csv.js'
import { LAUNCHER_FRAME, LAUNCHER_VARIABLE } from './gpu-launcher.js'
import { rewriteTable, type WantedRow } from './import-rows.js'
import { haveSameConditions, Namesakes } from './names.js'
import { subdirectoryFrame } from './paddle.js'
import { parseRow } from './row.js'
import type { Table } from './table.js'
import { blankTest, UNASSIGNED, type Test } from './test.js'

/** An ordinary block of a test. */
interface TestBlock {
  block: Block<Test>
  found: Test
}

/** A row that has the right number of cells. */
interface OldRow {
  record: CsvRecord
  test: Test
}

interface Imported extends WantedRow, TestBlock {
  test: Test
  edit: string | undefined
}

function testBlocks({ blocks }: Output<Test>): TestBlock[] {
  return blocks.flatMap((block) =>
    block.item && !(block.item instanceof Frame) ? { block, found: block.item } : [],
  )
}

function refuseDialect(table: Table, blocks: readonly TestBlock[]): Diagnostic | undefined {
  const { grammar } = table
  const onlyOther = blocks.filter(({ found }) => found.style !== grammar.style)
  const other = onlyOther[0]?.found.style
  if (!other) return undefined
  const onlyThis = blocks.filter(
    ({ found }) => !grammar.areAlike({ ...found, style: other }, found),
  )
  if (onlyOther.length <= onlyThis.length) return undefined
  const message = `${grammar.outputName} has ${counted(onlyOther.length, 'block')} that only the ${other} dialect writes, and ${onlyThis.length} that only ${grammar.style} does.`
  const hint = `Set "dialect: ${other}" in cmake-rig.yml, and import again.`
  return error('wrong-dialect', message, { file: table.outputFile, line: 1, hint })
}

class Importer {
  constructor(private readonly table: Table) {}

  /** Each block's row: its old one if that produces it, else that one corrected, else a new one. */
  rowsFor(blocks: readonly TestBlock[], old: readonly OldRow[]): (Imported | undefined)[] {
    const { grammar } = this.table
    const apartFromPort = (test: Test): string =>
      fingerprint(grammar.callsOf({ ...test, port: test.port && 1 }))
    const byText = groupBy(old.toReversed(), ({ test }) => apartFromPort(test))
    const exact = blocks.map(({ found }) => byText.get(apartFromPort(found))?.pop())
    const taken = new Set(exact)
    const byName = groupBy(old.filter((row) => !taken.has(row)).reverse(), ({ test }) => test.name)
    return blocks.map((block, index) => {
      const row = exact[index] ?? byName.get(block.found.name)?.pop()
      return (
        (row && (this.unchanged(block, row) ?? this.corrected(block, row))) ?? this.added(block)
      )
    })
  }

  private unchanged(block: TestBlock, { record }: OldRow): Imported | undefined {
    return this.ifValid({ ...block, record, cells: record.cells, edit: undefined })
  }

  private corrected(block: TestBlock, { record, test }: OldRow): Imported | undefined {
    const { grammar, layout } = this.table
    const faults = parseRow(
      blankTest(grammar.style, -1),
      grammar.types,
      layout.columns,
      record.cells,
    )
    const wrong = new Set([
      ...grammar.differingColumns(test, block.found),
      ...faults.map(({ column }) => column),
    ])
    const fresh = this.cellsOf(block.found)
    const cells = layout.columns.map(
      (column, at) => (column && wrong.has(column) ? fresh : record.cells)[at] ?? '',
    )
    const differences = layout.columns
      .map((column, at) => ({
        field: column ?? '',
        found: record.cells[at] ?? '',
        wanted: cells[at] ?? '',
      }))
      .filter(({ found, wanted }) => found !== wanted)
    const edit = `changed ${test.name}: ${describeChange(differences)}`
    return this.ifValid({ ...block, record, cells, edit })
  }

  private added(block: TestBlock): Imported | undefined {
    const cells = this.cellsOf(block.found)
    return this.ifValid({ ...block, record: undefined, cells, edit: `added ${block.found.name}` })
  }

  private cellsOf(test: Test): string[] {
    const { grammar, layout } = this.table
    return layout.columns.map((column) =>
      column ? grammar.cell(test, column) || (column === 'launcher' ? PYTHON_LAUNCHER : '') : '',
    )
  }

  /** The row, if it has no fault and prints as its block. */
  private ifValid(row: Omit<Imported, 'test'>): Imported | undefined {
    const { grammar, layout } = this.table
    const test = blankTest(grammar.style, -1)
    if (parseRow(test, grammar.types, layout.columns, row.cells).length > 0) return undefined
    if (this.table.checkFiles(test).length > 0) return undefined
    if (test.num_port > 0) test.port = row.found.port || UNASSIGNED
    return grammar.areAlike(test, row.found) ? { ...row, test } : undefined
  }
}

/** The names that have a block which no row can stand for. All their blocks are kept. */
function namesToKeep(
  output: Output<Test>,
  blocks: readonly TestBlock[],
  rows: readonly (Imported | undefined)[],
): Set<string> {
  const names = new Set(output.blocks.flatMap(({ keys }) => keys))
  const namesakes = new Namesakes()
  blocks.forEach(({ found }, index) => {
    const row = rows[index]
    const isUnfit =
      !row || namesakes.add(row.test).some((test) => haveSameConditions(test, row.test))
    if (isUnfit) names.add(found.name)
  })
  return names
}

/** Frames that generate would remove although CTest would miss them. */
function framesToKeep(
  table: Table,
  tree: Tree,
  source: Source<Test>,
  keepsTests: boolean,
): (frame: Frame) => boolean {
  const wanted = new Set(source.items.map((item) => keyOfItem(source.format, item)))
  const existing = [...tree.list(table.folder)]
    .filter(
      ([name, kind]) =>
        kind === 'folder' && tree.list(child(table.folder, name)).has(PADDLE_OUTPUT),
    )
    .map(([name]) => subdirectoryFrame(name).key)
  const unwanted = new Set(existing.filter((key) => !wanted.has(key) && !source.isHeld(key)))
  // A kept test may need the launcher after the last row that does is gone.
  return ({ key }) => unwanted.has(key) || (keepsTests && key === LAUNCHER_FRAME.key)
}

function withKeepComments(
  output: Output<Test>,
  blocks: readonly Block<Test>[],
  sourceName: string,
): string {
  const { text, start, lineEnd } = output.source
  const header = output.state === 'foreign' ? headerFor(sourceName, lineEnd) + lineEnd : ''
  const parts = [text.slice(0, start), header]
  let position = start
  for (const block of blocks) {
    const indent = /(?<![ \t])[ \t]*$/.exec(block.lead)?.[0] ?? ''
    parts.push(text.slice(position, block.start), KEEP_COMMENT + lineEnd + indent)
    position = block.start
  }
  return parts.join('') + text.slice(position)
}

/** The changes to the table and to its output, or why there can be none. */
export function importTable(
  table: Table,
  tree: Tree,
  source: Source<Test>,
  output: Output<Test>,
): Rewrite[] | Diagnostic {
  if (output.state === 'empty') return []
  if (output.hasConflict) {
    const hint = 'Run `cmake-rig generate` to rebuild it, or resolve the conflict by hand.'
    return error('bad-cmake', `${table.grammar.outputName} has a merge conflict.`, {
      file: table.outputFile,
      hint,
    })
  }
  const blocks = testBlocks(output)
  const refusal = refuseDialect(table, blocks)
  if (refusal) return refusal

  const records = [...table.records()]
  const testAt = new Map([...table.tests, ...table.faulty].map((test) => [test.offset, test]))
  const old = records.flatMap((record) => {
    const test = testAt.get(record.start)
    return test && table.isWellFormed(record) ? { record, test } : []
  })
  const candidates = new Importer(table).rowsFor(blocks, old)
  const keptNames = namesToKeep(output, blocks, candidates)
  const rows = candidates.flatMap((row) => (row && !keptNames.has(row.found.name) ? row : []))
  const usesLauncher = output.blocks.some(
    (block) =>
      !(block.item instanceof Frame) &&
      keysOfBlock(table.grammar, block).some((key) => keptNames.has(key)) &&
      textOf(block).includes(LAUNCHER_VARIABLE),
  )
  const keepsFrame = framesToKeep(table, tree, source, usesLauncher)
  const toKeep = output.blocks.filter(({ kept, item }) =>
    item instanceof Frame ? keepsFrame(item) : !kept && (!item || keptNames.has(item.name)),
  )

  const continued = new Set(rows.map(({ record }) => record?.start))
  const dropped = [...testAt.values()].filter(({ offset }) => !continued.has(offset))
  const rowEdits = [
    ...rows.flatMap(({ edit }) => edit ?? []),
    ...dropped.map(({ name }) => `made a comment of ${name || 'a row without a name'}`),
  ]
  const keepEdits = toKeep.map(
    (block) => `marked ${keysOfBlock(table.grammar, block)[0] ?? 'a block'} to be kept`,
  )
  return [
    {
      path: table.file,
      before: table.source.text,
      after: rewriteTable(table, records, rows),
      edits: rowEdits.length > 0 ? rowEdits : ['put the rows in the order of the blocks'],
    },
    {
      path: table.outputFile,
      before: output.source.text,
      after: withKeepComments(output, toKeep, posix.basename(table.file)),
      edits: output.state === 'foreign' ? ['added the header', ...keepEdits] : keepEdits,
    },
  ].filter(({ before, after }) => before !== after)
}
