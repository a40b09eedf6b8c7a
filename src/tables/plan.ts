import { LIMITS } from '../diagnostics/limits.js'
import { lazy, memoized } from '../collections/collections.js'
import { compose, type Rewrite } from '../reconcile/compose.js'
import { revise, type Revision } from '../reconcile/revision.js'
import type { Policy } from '../reconcile/source.js'
import type { Project } from '../project/project.js'
import type { Found } from '../project/search.js'
import type { Selection } from '../project/selection.js'
import { namesAcrossTables, unlistedTests, type CodeOf } from './advice.js'
import { notIncluded } from './inclusion.js'
import { PortLedger } from './ports/ledger.js'
import { outputOf, Tables, tableSource, type Surroundings } from './source.js'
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

const depthOf = (file: string): number => file.split('/').length

/** One pool serves the whole root, so the tables and CMake files that were not asked for count too. */
function collectPorts(
  all: Tables,
  found: Found,
  revisions: ReadonlyMap<Table, Revision<Test>>,
  surroundings: Surroundings,
  codeOf: CodeOf,
): PortLedger {
  const ledger = new PortLedger()
  const accounted = new Set<string>()
  for (const table of found.tables.map((file) => all.read(file))) {
    if (!(table instanceof Table)) continue
    const revision = revisions.get(table)
    const output =
      revision?.output ?? outputOf(table, all.project, tableSource(table, surroundings))
    if (!('blocks' in output)) continue
    accounted.add(table.outputFile)
    if (revision) ledger.addRevised(table, revision)
    else ledger.addUntouched(table, output.blocks, surroundings.isExcluded(table.file))
  }
  for (const file of found.cmakeFiles) if (!accounted.has(file)) ledger.addFile(file, codeOf(file))
  return ledger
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

  const created = new Set<string>()
  const surroundings = {
    project,
    isExcluded: selection.isExcluded,
    isCreated: (file: string) => created.has(file),
    base: tablesAtBase,
  }
  const revisions = new Map<Table, Revision<Test>>()
  // Children come first, since a parent adds only those that will exist.
  for (const table of tables.toSorted((a, b) => depthOf(b.file) - depthOf(a.file))) {
    const source = tableSource(table, surroundings)
    const output = outputOf(table, project, source)
    if (!('blocks' in output)) {
      findings.add(output)
      continue
    }
    const revision = await revise(source, output, policy)
    revisions.set(table, revision)
    if (revision.needsHeader) created.add(table.outputFile)
  }
  const usesPorts = tables.some(({ tests }) => tests.some(({ num_port }) => num_port > 0))
  const ledger = usesPorts
    ? collectPorts(all, found, revisions, surroundings, codeOf)
    : new PortLedger()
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
    rewrites: tables
      .flatMap((table) => revisions.get(table) ?? [])
      .flatMap((revision) => compose(revision) ?? []),
  }
}
