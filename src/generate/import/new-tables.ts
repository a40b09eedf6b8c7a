// The easy way to start a table: paste `add_test` calls into testslist.cmake, and run import.
import { posix } from 'node:path'
import { SourceText } from '../../diagnostics/source-text.js'
import { child, isListed, textOrNothing, type Tree } from '../../system/tree.js'
import { saysGenerated } from '../outputs/markers.js'
import type { Rewrite } from '../outputs/render.js'
import { PLAIN_OUTPUT, search, TABLE_NAME } from '../sources/search.js'
import type { Selection } from '../sources/selection.js'

/** A table with just its header for each such file. One that says it is generated has lost its table on purpose. */
export function newTables(tree: Tree, selection: Selection): Rewrite[] {
  return search(tree).cmakeFiles.flatMap((file) => {
    const table = child(posix.dirname(file), TABLE_NAME)
    if (
      posix.basename(file) !== PLAIN_OUTPUT ||
      isListed(tree, table) ||
      !selection.isSelected(table)
    ) {
      return []
    }
    const output = new SourceText(file, textOrNothing(tree, file))
    if (saysGenerated(output)) return []
    return { path: table, before: undefined, after: `name,command${output.lineEnd}`, edits: [] }
  })
}
