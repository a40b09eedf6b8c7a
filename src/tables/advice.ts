// Warnings and notices about tables. They fail nothing.
import { posix } from 'node:path'
import { notice, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, listed } from '../diagnostics/wording.js'
import { compareText, lazy } from '../host/collections.js'
import { child, type Tree } from '../host/tree.js'
import { PADDLE_OUTPUT, PLAIN_OUTPUT, TABLE_NAME } from '../project/search.js'
import type { Selection } from '../project/selection.js'
import { Namesakes, sharedName } from './names.js'
import type { Tables } from './source.js'
import type { Table } from './table.js'

/** The text of a CMake file, or nothing if it cannot be read. */
export type CodeOf = (file: string) => string

export function unlistedTests(table: Table, tree: Tree, codeOf: CodeOf): Diagnostic[] {
  const stem = (name: string): string => name.slice(0, -'.py'.length)
  const withoutRow: string[] = []
  tree.list(table.folder).forEach((_, name) => {
    if (name.startsWith('test_') && name.endsWith('.py') && !table.names.has(stem(name)))
      withoutRow.push(name)
  })
  if (withoutRow.length === 0) return []
  const texts = [table.source.text, codeOf(table.outputFile)]
  const named = new Set(texts.flatMap((text) => text.match(/test_[\w.+-]+/g) ?? []))
  const files = withoutRow.filter((name) => !named.has(name) && !named.has(stem(name)))
  if (files.length === 0) return []
  const message = `No row or block names ${counted(files.length, 'test file')} in this folder.`
  const hint = `Not run from here: ${listed(files.sort(compareText), 10)}.`
  return [notice('unlisted-test', message, { file: table.file, hint })]
}

/** Names that rows of different tables share. CTest then has two tests that it cannot tell apart. */
export function namesAcrossTables(tables: readonly Table[]): Diagnostic[] {
  if (tables.length < 2) return []
  const namesakes = new Namesakes()
  const tableOf = lazy(
    () => new Map(tables.flatMap((table) => table.tests.map((test) => [test, table]))),
  )
  const warnings: Diagnostic[] = []
  for (const table of tables) {
    for (const test of table.tests) {
      const rival = namesakes.add(test).find((each) => tableOf().get(each) !== table)
      const other = rival && tableOf().get(rival)
      if (other) warnings.push(sharedName(test, table.placeOf(test), other.placeOf(rival)))
    }
  }
  return warnings
}

/** The first argument of each call that is not commented out. */
function callsOf(command: string, code: string): string[] {
  const call = new RegExp(`^[ \\t\\ufeff]*${command}[ \\t]*\\(\\s*(?:"([^"]*)"|([^\\s)]*))`, 'gim')
  return Array.from(code.matchAll(call), ([, inQuotes, bare]) => inQuotes ?? bare ?? '')
}

function foldersAbove(folder: string): string[] {
  return folder === '.' ? [] : [posix.dirname(folder), ...foldersAbove(posix.dirname(folder))]
}

function isIncluded({ folder, outputFile }: Table, tree: Tree, codeOf: CodeOf): boolean {
  const beside = [...tree.list(folder).keys()].filter((name) => name.endsWith('.cmake'))
  const includes = (file: string, path: string): boolean =>
    file !== outputFile && callsOf('include', codeOf(file)).some((each) => each.endsWith(path))
  return (
    [PADDLE_OUTPUT, ...beside].some((name) => includes(child(folder, name), PLAIN_OUTPUT)) ||
    foldersAbove(folder).some((above) =>
      includes(child(above, PADDLE_OUTPUT), posix.relative(above, outputFile)),
    )
  )
}

/** A table whose tests CMake never reaches. */
export function notIncluded(
  table: Table,
  tables: Tables,
  selection: Selection,
  codeOf: CodeOf,
): Diagnostic[] {
  const { tree } = tables.project
  const warn = (hint: string): Diagnostic[] => [
    warning('not-included', `Nothing includes ${table.outputFile}, so its tests never run.`, {
      file: table.file,
      hint,
    }),
  ]
  if (table.layout.kind === 'plain') {
    const hint = `Add include(${PLAIN_OUTPUT}) to the ${PADDLE_OUTPUT} beside it.`
    return isIncluded(table, tree, codeOf) ? [] : warn(hint)
  }
  // Only a generated parent is judged: a hand-written one can add the folder in any way.
  const above = foldersAbove(table.folder).find((folder) =>
    [TABLE_NAME, PADDLE_OUTPUT].some((name) => tree.list(folder).has(name)),
  )
  const parent = above === undefined ? undefined : tables.get(child(above, TABLE_NAME))
  if (parent?.layout.kind !== 'paddle') return []
  const path = posix.relative(parent.folder, table.folder)
  const isChild = !path.includes('/')
  if (isChild && selection.isSelected(parent.file)) return []
  if (callsOf('add_subdirectory', codeOf(parent.outputFile)).includes(path)) return []
  return warn(
    isChild
      ? `Generate ${parent.file} too.`
      : `Add add_subdirectory(${path}) to ${parent.outputFile}, under "# cmake-rig: keep".`,
  )
}
