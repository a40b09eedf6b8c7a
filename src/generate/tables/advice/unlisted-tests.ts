// A notice for Paddle test files that nothing runs.
import { compareText } from '../../../collections/collections.js'
import { notice, type Diagnostic } from '../../../diagnostics/diagnostic.js'
import { counted, listed } from '../../../diagnostics/wording.js'
import { child, textOrNothing, type Tree } from '../../../system/tree.js'
import type { TablePair } from '../source.js'

const SUFFIX = '.py'
const IMPORT = /^[ \t]*(?:from|import)[ \t].*/gm

const stem = (name: string): string => name.slice(0, -SUFFIX.length)

/** The names that start with `test_` in these texts, with and without a file's suffix. */
function namesIn(texts: readonly string[]): Set<string> {
  const names = texts.flatMap((text) => text.match(/test_[\w.+-]+/g) ?? [])
  return new Set(names.map((name) => (name.endsWith(SUFFIX) ? stem(name) : name)))
}

/** A helper module has code but no test of its own, or another file imports it. */
function withoutHelpers(names: readonly string[], tree: Tree, folder: string): string[] {
  const codeOf = (name: string): string => textOrNothing(tree, child(folder, name))
  const withTests = names.filter((name) => /^\s*$|def test|__main__/.test(codeOf(name)))
  if (withTests.length === 0) return []
  const modules = [...tree.list(folder).keys()].filter((name) => name.endsWith(SUFFIX))
  const imported = namesIn(modules.flatMap((name) => codeOf(name).match(IMPORT) ?? []))
  return withTests.filter((name) => !imported.has(stem(name)))
}

export function unlistedTests(
  { source: { table }, output }: TablePair,
  tree: Tree,
  isExcluded: (path: string) => boolean,
): Diagnostic[] {
  const withoutRow: string[] = []
  tree.list(table.folder).forEach((_, name) => {
    if (name.startsWith('test_') && name.endsWith(SUFFIX) && !table.names.has(stem(name))) {
      withoutRow.push(name)
    }
  })
  if (withoutRow.length === 0) return []
  const named = namesIn([table.text.text, output.text.text])
  const unnamed = withoutRow.filter(
    (name) => !named.has(stem(name)) && !isExcluded(child(table.folder, name)),
  )
  const files = withoutHelpers(unnamed, tree, table.folder).sort(compareText)
  if (files.length === 0) return []
  const message = `No row or block names ${counted(files.length, 'test file')} in this folder: ${listed(files, 10)}.`
  const hint =
    'Give each a row. If one is not meant to run from here, name it in a # comment of the table.'
  return [notice('unlisted-test', message, { file: table.file, hint })]
}
