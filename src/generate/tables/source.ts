// A table as the source of its output: its tests, and the support blocks around them.
import { parseCommands } from '../../cmake/parser.js'
import { testNamedBy } from '../../cmake/test-commands.js'
import { lazy } from '../../collections/collections.js'
import { isSearched, PADDLE_OUTPUT, TABLE_NAME } from '../sources/search.js'
import type { Selection } from '../sources/selection.js'
import { agree } from '../outputs/codec.js'
import type { Pair } from '../outputs/pair.js'
import type { GoneFile, Source } from '../outputs/source.js'
import { child } from '../../system/tree.js'
import { subdirectoryBlock } from './paddle/support.js'
import { rowWith } from './row-text.js'
import type { Table } from './table.js'
import type { Tables } from './tables.js'
import type { Test } from './test.js'

export interface TableSource extends Source<Test> {
  readonly table: Table
}

/** A table with its output. */
export interface TablePair extends Pair<Test> {
  readonly source: TableSource
}

export function isTablePair(pair: Pair): pair is TablePair {
  return 'table' in pair.source
}

function goneFileIn(table: Table, code: string): GoneFile | undefined {
  for (const call of parseCommands(code)) {
    const file = table.files.goneFileOf(call)
    if (file !== undefined) return { test: testNamedBy(call), file }
  }
  return undefined
}

/** A test whose file is gone has nothing to lose. */
function isCommentedOut({ switchedOff, codec, files }: Table, test: Test): boolean {
  const row = switchedOff().get(test.name)
  return row !== undefined && (agree(codec, row, test) || files.faultsOf(test).length > 0)
}

export function tableSource(table: Table, tables: Tables, selection: Selection): TableSource {
  const { tree } = tables.project
  const { file, folder, outputFile, codec, problems, tests } = table
  const testsCreatedIn = (path: string): string[] | undefined => {
    const below = selection.isSelected(child(path, TABLE_NAME))
      ? tables.get(child(path, TABLE_NAME))
      : undefined
    return below?.outputFile === child(path, PADDLE_OUTPUT)
      ? below.tests.map(({ name }) => name)
      : undefined
  }
  const { before, after } = codec.kind.supportFor(tests, {
    tree,
    folder,
    isExcluded: selection.isExcluded,
    testsCreatedIn,
  })
  const faulty = new Set([...table.faulty].map(({ name }) => name))
  // Whether a submodule or a linked folder is added is for the project to say.
  const unsearched = lazy(() => {
    const names = [...tree.list(folder)].filter(
      ([name, kind]) => kind !== 'file' && !isSearched(tree, folder, name),
    )
    return new Set(names.map(([name]) => subdirectoryBlock(name).name))
  })
  return {
    table,
    file,
    text: table.text.text,
    outputFile,
    codec,
    problems,
    items: [...before, ...tests, ...after],
    placeOf: (test, column) => table.placeOf(test, column),
    hasFault: (name) => faulty.has(name),
    isCommentedOut: (test) => isCommentedOut(table, test),
    hasSubfolder: (name) => tree.list(child(folder, name)).has(PADDLE_OUTPUT),
    tolerates: (name) => unsearched().has(name),
    goneFileIn: (code) => goneFileIn(table, code),
    spell: (test, found, fields) =>
      fields.includes('dialect') ? undefined : rowWith(table, test, found, fields),
  }
}
