import { LIMITS } from '../diagnostics/limits.js'
import { lazy, memoized } from '../host/collections.js'
import { compose, type Rewrite } from '../outputs/compose.js'
import { revise, type Policy, type Revision } from '../outputs/revision.js'
import type { Project } from '../project/project.js'
import type { Found } from '../project/search.js'
import type { Selection } from '../project/selection.js'
import { namesAcrossTables, unlistedTests } from './advice.js'
import { notIncluded } from './inclusion.js'
import { PortLedger } from './ports/ledger.js'
import { outputOf, Tables, tableSource } from './source.js'
import { Table } from './table.js'
import type { Test } from './test.js'

export interface TablesPlan {
  /** The selected tables whose rows could be read. */
  tables: Table[]
  unreadable: string[]
  /** The rows that get another port than their output has. */
  newPorts: ReadonlyMap<Test, number>
  rewrites: Rewrite[]
}

export async function planTables(
  project: Project,
  found: Found,
  selection: Selection,
  policy: Policy,
  base: () => Promise<Project | undefined>,
): Promise<TablesPlan> {
  const { findings } = policy
  const all = new Tables(project)
  const tablesAtBase = lazy(async () => {
    const then = await base()
    return then && new Tables(then)
  })
  const codeOf = memoized((file: string) => {
    const text = project.tree.read(file, LIMITS.outputBytes)
    return typeof text === 'string' ? text : ''
  })

  const tables: Table[] = []
  const unreadable: string[] = []
  for (const file of found.tables.filter((each) => selection.isSelected(each))) {
    const table = all.read(file)
    for (const problem of table instanceof Table ? table.problems : table) findings.add(problem)
    if (table instanceof Table) tables.push(table)
    else unreadable.push(file)
  }

  // One pool serves the whole root, so where ports matter the other tables are read too.
  const usesPorts = tables.some(({ tests }) => tests.some(({ num_port }) => num_port > 0))
  const ledger = new PortLedger()
  const revisions: Revision<Test>[] = []
  const accounted = new Set<string>()
  for (const table of usesPorts ? found.tables.map((file) => all.read(file)) : tables) {
    if (!(table instanceof Table)) continue
    const isSelected = selection.isSelected(table.file)
    const source = tableSource(table, all, selection, tablesAtBase)
    const output = outputOf(table, project, source)
    if (!('blocks' in output)) {
      if (isSelected) findings.add(output)
      continue
    }
    accounted.add(table.outputFile)
    if (isSelected) {
      const revision = await revise(source, output, policy)
      revisions.push(revision)
      if (usesPorts) ledger.addRevised(table, revision)
    } else ledger.addUntouched(table, output.blocks, selection.isExcluded(table.file))
  }
  for (const file of usesPorts ? found.cmakeFiles : []) {
    if (!accounted.has(file)) ledger.addFile(file, codeOf(file))
  }
  const newPorts = ledger.settle(project.config.ports, findings)

  const advice = [
    ...notIncluded(tables, all, selection, codeOf),
    ...tables.flatMap((table) => unlistedTests(table, project.tree, codeOf)),
    ...namesAcrossTables(tables),
  ]
  for (const finding of advice) findings.add(finding)
  return {
    tables,
    unreadable,
    newPorts,
    rewrites: revisions.flatMap((revision) => compose(revision) ?? []),
  }
}
