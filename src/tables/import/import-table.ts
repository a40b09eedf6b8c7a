// Makes a table say what its output says.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { counted } from '../../diagnostics/wording.js'
import type { Tree } from '../../system/tree.js'
import type { Rewrite } from '../../reconcile/compose.js'
import type { Output } from '../../reconcile/output.js'
import type { Source } from '../../reconcile/source.js'
import { haveSameConditions, Namesakes } from '../names.js'
import type { Table } from '../table.js'
import { asTest, type Test } from '../test.js'
import { markToKeep } from './keep.js'
import { rowsFor, type ImportedRow } from './rows.js'
import { rewriteTable } from './table-text.js'

function refusal(
  { grammar, outputFile }: Table,
  output: Output<Test>,
  blocks: readonly Test[],
): Diagnostic | undefined {
  const place = { file: outputFile, line: 1 }
  if (output.hasConflict) {
    const hint = 'Run `cmake-rig generate` to rebuild it, or resolve the conflict by hand.'
    return error('bad-cmake', `${grammar.outputName} has a merge conflict.`, { ...place, hint })
  }
  const onlyOther = blocks.filter(({ style }) => style !== grammar.style)
  const other = onlyOther[0]?.style
  if (!other) return undefined
  const onlyThis = blocks.filter((found) => !grammar.areAlike({ ...found, style: other }, found))
  if (onlyOther.length <= onlyThis.length) return undefined
  const message = `${grammar.outputName} has ${counted(onlyOther.length, 'block')} that only the ${other} dialect writes, and ${onlyThis.length} that only ${grammar.style} does.`
  return error('wrong-dialect', message, {
    ...place,
    hint: `Set "dialect: ${other}" in cmake-rig.yml, and import again.`,
  })
}

/** The names that have a block which no row can stand for. All their blocks are kept. */
function namesToKeep(
  output: Output<Test>,
  blocks: readonly Test[],
  rows: readonly (ImportedRow | undefined)[],
): Set<string> {
  const names = new Set(output.blocks.flatMap(({ keys }) => keys))
  const namesakes = new Namesakes()
  blocks.forEach(({ name }, index) => {
    const test = rows[index]?.test
    if (!test || namesakes.add(test).some((rival) => haveSameConditions(rival, test))) {
      names.add(name)
    }
  })
  return names
}

/** The changes to the table and to its output, or why there can be none. */
export function importTable(
  table: Table,
  tree: Tree,
  source: Source<Test>,
  output: Output<Test>,
): Rewrite[] | Diagnostic {
  if (output.state === 'empty') return []
  const blocks = output.blocks.flatMap(({ item }) => asTest(item) ?? [])
  const refused = refusal(table, output, blocks)
  if (refused) return refused

  const records = [...table.records()]
  const testAt = new Map(table.rows().map((test) => [test.offset, test]))
  const old = records.flatMap((record) => {
    const test = testAt.get(record.start)
    return test && table.isWellFormed(record) ? { record, test } : []
  })
  const candidates = rowsFor(table, blocks, old)
  const keptNames = namesToKeep(output, blocks, candidates)
  const rows = candidates.flatMap((row) => (row && !keptNames.has(row.test.name) ? row : []))

  const continued = new Set(rows.map(({ record }) => record?.start))
  const dropped = [...testAt.values()].filter(({ offset }) => !continued.has(offset))
  const edits = [
    ...rows.flatMap(({ edit }) => edit ?? []),
    ...dropped.map(({ name }) => `made a comment of ${name || 'a row without a name'}`),
  ]
  const rewritten = {
    path: table.file,
    before: table.source.text,
    after: rewriteTable(table, records, rows),
    edits: edits.length > 0 ? edits : ['put the rows in the order of the blocks'],
  }
  return [rewritten, markToKeep(tree, source, output, keptNames)].filter(
    ({ before, after }) => before !== after,
  )
}
