// A warning for a table whose tests CMake never reaches.
import { posix } from 'node:path'
import { memoized } from '../../../collections/collections.js'
import { warning, type Diagnostic } from '../../../diagnostics/diagnostic.js'
import { PADDLE_OUTPUT, PLAIN_OUTPUT, TABLE_NAME } from '../../sources/search.js'
import type { Selection } from '../../sources/selection.js'
import { KEEP_COMMENT } from '../../outputs/markers.js'
import { child, textOrNothing, withFolders } from '../../../system/tree.js'
import type { Table } from '../table.js'
import type { Tables } from '../tables.js'

const INCLUSION = /^[ \t\ufeff]*(?:include|add_subdirectory)[ \t]*\(\s*(?:"([^"]*)"|([^\s)]*))/gim
const FOLDER_FROM_VARIABLE = /^[^#\n]*add_subdirectory[ \t]*\(\s*"?[^\s")]*\}\/?["\s)]/im

/** A path may start with any variable, so each of its endings counts as included. */
function includedPaths(code: string): Set<string> {
  const paths = Array.from(code.matchAll(INCLUSION), ([, inQuotes, bare]) =>
    (inQuotes ?? bare ?? '').replace(/\/$/, '').split('/', 64),
  )
  return new Set(paths.flatMap((parts) => parts.map((_, index) => parts.slice(index).join('/'))))
}

/** The words of CMake code, outside its comments. */
function wordsIn(code: string): Set<string> {
  return new Set(code.replace(/#.*/g, '').split(/[\s()";]+/))
}

export function notIncluded(
  selected: readonly Table[],
  tables: Tables,
  selection: Selection,
): Diagnostic[] {
  const { tree } = tables.project
  const codeOf = memoized((file: string) => textOrNothing(tree, file))
  const includedBy = memoized((file: string) => includedPaths(codeOf(file)))
  const wordsOf = memoized((file: string) => wordsIn(codeOf(file)))
  const addsAnyFolder = memoized((file: string) => FOLDER_FROM_VARIABLE.test(codeOf(file)))
  const cmakeFilesIn = memoized((folder: string) =>
    [...tree.list(folder).keys()]
      .filter(
        (name) => name === PADDLE_OUTPUT || (name.endsWith('.cmake') && name !== PLAIN_OUTPUT),
      )
      .map((name) => child(folder, name)),
  )
  const isIncludedFrom = (folders: readonly string[], path: string): boolean =>
    folders.some((folder) =>
      cmakeFilesIn(folder).some((file) => includedBy(file).has(posix.relative(folder, path))),
    )

  const fileRemedy = ({ folder, outputFile }: Table): string | undefined =>
    isIncludedFrom(withFolders(folder), outputFile)
      ? undefined
      : `Add include(${PLAIN_OUTPUT}) to the ${PADDLE_OUTPUT} beside it.`

  const folderRemedy = ({ folder }: Table): string | undefined => {
    const above = withFolders(folder).slice(1)
    const parent = above.find(
      (each) => tree.list(each).has(TABLE_NAME) || tree.list(each).has(PADDLE_OUTPUT),
    )
    if (parent === undefined) return undefined
    const path = posix.relative(parent, folder)
    const parentFile = child(parent, PADDLE_OUTPUT)
    const parentTable = tree.list(parent).has(TABLE_NAME)
      ? tables.get(child(parent, TABLE_NAME))
      : undefined
    const isGenerated = parentTable?.outputFile === parentFile
    const isAddedByGenerate = isGenerated && !path.includes('/')
    if (
      (isAddedByGenerate && selection.isSelected(parentTable.file)) ||
      isIncludedFrom(above, folder)
    ) {
      return undefined
    }
    if (isAddedByGenerate) return `Generate ${parentTable.file} too.`
    // Hand-written code can add a folder through a loop or a function of its own.
    if (addsAnyFolder(parentFile) || wordsOf(parentFile).has(path)) return undefined
    return `Add add_subdirectory(${path}) to ${parentFile}${isGenerated ? `, under "${KEEP_COMMENT}"` : ''}.`
  }

  return selected.flatMap((table) => {
    const hint =
      table.header.kind.outputName === PADDLE_OUTPUT ? folderRemedy(table) : fileRemedy(table)
    const message = `Nothing includes ${table.outputFile}, so its tests never run.`
    return hint ? warning('not-included', message, { file: table.file, hint }) : []
  })
}
