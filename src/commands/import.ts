import { isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { diskTree } from '../system/disk-tree.js'
import { writeAll } from '../system/write.js'
import type { Rewrite } from '../reconcile/compose.js'
import type { Project } from '../project/project.js'
import { search } from '../project/search.js'
import { select } from '../project/selection.js'
import { reportOf, type Report } from '../report/report.js'
import { importTable } from '../tables/import/import-table.js'
import { outputOf, Tables, tableSource } from '../tables/source.js'
import { Table } from '../tables/table.js'
import { check, coverageErrors } from './regenerate.js'

const HOOK_NOTE =
  "Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: " +
  'replace its pre-commit hook in the same commit.'

/** What check says now, with what generate will repair as notices. */
async function whatRemains(project: Project): Promise<Report> {
  const fresh = { ...project, tree: diskTree(project.root) }
  const { report } = await check(fresh)
  const diagnostics = report.diagnostics.map((finding): Diagnostic =>
    isError(finding) && finding.repairable ? { ...finding, severity: 'notice' } : finding,
  )
  const notes = report.pending.length > 0 ? ['Next, run `cmake-rig generate`.'] : []
  return reportOf({ diagnostics, notes, stale: report.stale })
}

/** Makes each selected table say what its output says. */
export async function importTables(project: Project): Promise<Report> {
  const found = search(project.tree)
  const selection = await select(project)
  const tables = new Tables(project)
  const problems = coverageErrors(project, { found, selection })
  const surroundings = {
    project,
    isExcluded: selection.isExcluded,
    isCreated: () => false,
    base: () => Promise.resolve(undefined),
  }
  const rewrites: Rewrite[] = []
  let touchesPaddle = false

  for (const file of found.tables.filter((each) => selection.isSelected(each))) {
    const table = tables.read(file)
    if (!(table instanceof Table)) {
      problems.push(...table)
      continue
    }
    const source = tableSource(table, surroundings)
    const output = outputOf(table, project, source)
    const result = 'blocks' in output ? importTable(table, project.tree, source, output) : output
    if (!Array.isArray(result)) problems.push(result)
    else {
      rewrites.push(...result)
      touchesPaddle ||= result.length > 0 && table.layout.kind === 'paddle'
    }
  }
  if (problems.length > 0) {
    return reportOf({ diagnostics: problems, notes: ['Nothing was written.'] })
  }
  const failure = writeAll(project.root, rewrites)
  if (failure) return reportOf({ diagnostics: [failure] })

  const remaining = await whatRemains(project)
  const notes = [
    ...(rewrites.length === 0 ? ['There is nothing to import.'] : []),
    ...(touchesPaddle ? [HOOK_NOTE] : []),
    ...remaining.notes,
  ]
  return { ...remaining, notes, written: rewrites }
}
