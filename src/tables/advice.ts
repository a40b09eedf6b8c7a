// Warnings and notices about tables. They fail nothing.
import { notice, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, listed } from '../diagnostics/wording.js'
import { compareText, lazy } from '../collections/collections.js'
import type { Tree } from '../system/tree.js'
import { Namesakes, sharedName } from './names.js'
import type { Table } from './table.js'

/** The text of a CMake file, or nothing if it cannot be read. */
export type CodeOf = (file: string) => string

export function unlistedTests(table: Table, tree: Tree, codeOf: CodeOf): Diagnostic[] {
  const stem = (name: string): string => name.slice(0, -'.py'.length)
  const withoutRow: string[] = []
  tree.list(table.folder).forEach((_, name) => {
    if (name.startsWith('test_') && name.endsWith('.py') && !table.names.has(stem(name))) {
      withoutRow.push(name)
    }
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
