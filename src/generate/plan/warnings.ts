// Warnings and notices about the project as a whole. They fail nothing.
import { posix } from 'node:path'
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { SourceText } from '../../diagnostics/source-text.js'
import { outputsOf, TABLE_NAME } from '../sources/search.js'
import { saysGenerated } from '../outputs/markers.js'
import { textOrNothing } from '../../system/tree.js'
import { notIncluded } from '../tables/advice/not-included.js'
import { overriddenCells } from '../tables/advice/overridden-cells.js'
import { namesAcrossTables } from '../tables/advice/shared-names.js'
import { unlistedTests } from '../tables/advice/unlisted-tests.js'
import type { ParsedProject } from './parsed-project.js'

/** The files that say they are generated, while no table or manifest generates them. */
export function orphanOutputs(parsed: ParsedProject): SourceText[] {
  const { found, selection, project } = parsed
  const outputOf = new Map(parsed.pairs().map(({ source }) => [source.file, source.outputFile]))
  const owned = new Set(parsed.sources().flatMap((file) => outputOf.get(file) ?? outputsOf(file)))
  return found.cmakeFiles
    .filter((file) => !owned.has(file) && selection.isSelected(file))
    .flatMap((file) =>
      [new SourceText(file, textOrNothing(project.tree, file))].filter(saysGenerated),
    )
}

function orphanWarning({ file }: SourceText): Diagnostic {
  const message = `${posix.basename(file)} says that it is generated, but it has no ${TABLE_NAME} or manifest.`
  const hint =
    'CMake may still use it. To keep it as a hand-written file, remove its header. To remove its tests, delete it.'
  return warning('orphan-output', message, { file, line: 1, hint })
}

export function warningsOf(parsed: ParsedProject): Diagnostic[] {
  const { selection, project } = parsed
  const tables = parsed.tablePairs().map(({ source }) => source.table)
  return [
    ...notIncluded(tables, parsed.tables, selection),
    ...parsed
      .tablePairs()
      .flatMap((pair) => unlistedTests(pair, project.tree, selection.isExcluded)),
    ...parsed.tablePairs().flatMap(overriddenCells),
    ...namesAcrossTables(tables),
    ...orphanOutputs(parsed).map(orphanWarning),
  ]
}
