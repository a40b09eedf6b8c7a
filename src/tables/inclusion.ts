// Warns of a table whose tests CMake never reaches.
import { posix } from 'node:path'
import { warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { memoized } from '../collections/collections.js'
import { child, withFolders } from '../system/tree.js'
import { KEEP_COMMENT } from '../reconcile/markers.js'
import { PADDLE_OUTPUT, PLAIN_OUTPUT, TABLE_NAME } from '../project/search.js'
import type { Selection } from '../project/selection.js'
import type { CodeOf } from './advice.js'
import type { Tables } from './source.js'
import type { Table } from './table.js'

const INCLUSION = /^[ \t\ufeff]*(?:include|add_subdirectory)[ \t]*\(\s*(?:"([^"]*)"|([^\s)]*))/gim

function foldersAbove(folder: string): string[] {
  return withFolders(folder).slice(1)
}

/** A path may start with any variable, so each of its endings counts as included. */
function includedPaths(code: string): Set<string> {
  const paths = Array.from(code.matchAll(INCLUSION), ([, inQuotes, bare]) =>
    (inQuotes ?? bare ?? '').split('/', 64),
  )
  return new Set(paths.flatMap((parts) => parts.map((_, index) => parts.slice(index).join('/'))))
}

export function notIncluded(
  selected: readonly Table[],
  tables: Tables,
  selection: Selection,
  codeOf: CodeOf,
): Diagnostic[] {
  const { tree } = tables.project
  const includedBy = memoized((file: string) => includedPaths(codeOf(file)))

  const plainRemedy = ({ folder, outputFile }: Table): string | undefined => {
    const beside = [...tree.list(folder).keys()].filter(
      (name) => name.endsWith('.cmake') && name !== PLAIN_OUTPUT,
    )
    const isIncluded =
      [PADDLE_OUTPUT, ...beside].some((name) =>
        includedBy(child(folder, name)).has(PLAIN_OUTPUT),
      ) ||
      foldersAbove(folder).some((above) =>
        includedBy(child(above, PADDLE_OUTPUT)).has(posix.relative(above, outputFile)),
      )
    return isIncluded
      ? undefined
      : `Add include(${PLAIN_OUTPUT}) to the ${PADDLE_OUTPUT} beside it.`
  }

  // Only a generated parent is judged: a hand-written one can add the folder in any way.
  const paddleRemedy = ({ folder }: Table): string | undefined => {
    const above = foldersAbove(folder).find((each) =>
      [TABLE_NAME, PADDLE_OUTPUT].some((name) => tree.list(each).has(name)),
    )
    const parent =
      above !== undefined && tree.list(above).has(TABLE_NAME)
        ? tables.get(child(above, TABLE_NAME))
        : undefined
    if (parent?.layout.kind !== 'paddle') return undefined
    const path = posix.relative(parent.folder, folder)
    const isChild = !path.includes('/')
    if ((isChild && selection.isSelected(parent.file)) || includedBy(parent.outputFile).has(path)) {
      return undefined
    }
    return isChild
      ? `Generate ${parent.file} too.`
      : `Add add_subdirectory(${path}) to ${parent.outputFile}, under "${KEEP_COMMENT}".`
  }

  return selected.flatMap((table) => {
    const hint = table.layout.kind === 'plain' ? plainRemedy(table) : paddleRemedy(table)
    const message = `Nothing includes ${table.outputFile}, so its tests never run.`
    return hint ? warning('not-included', message, { file: table.file, hint }) : []
  })
}
