// check and generate: one plan, and a different last step.
import path from 'node:path'
import { isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, listed } from '../diagnostics/wording.js'
import { compareText, unique } from '../collections/collections.js'
import { clearIfAbandoned, writeAll } from '../system/write.js'
import { foldStaleFiles } from '../reconcile/drift.js'
import type { Project } from '../project/project.js'
import { nothingToCheck, unusedPaths } from '../project/selection.js'
import { byPlace, hasErrors, reportOf, type Report } from '../report/report.js'
import { History } from '../project/history.js'
import { makePlan, type Plan } from './plan.js'

export interface Checked {
  report: Report
  plan?: Plan
}

/** Errors for a run that covers nothing, or has a path that covers nothing. */
export function coverageErrors(
  project: Project,
  { found, selection }: Pick<Plan, 'found' | 'selection'>,
): Diagnostic[] {
  const sources = [...found.tables, ...found.manifests]
  const unused = unusedPaths(project, sources)
  if (unused.length > 0 || sources.some((file) => selection.isSelected(file))) return unused
  return [nothingToCheck(sources.length > 0 ? 'that is not excluded' : `under ${project.root}`)]
}

function notesOn({ found, selection, tables, rules }: Plan): string[] {
  const manifests = found.manifests.filter((file) => selection.isSelected(file)).length
  const tests = tables.tables.reduce(
    (sum, table) => sum + table.tests.length + table.faulty.length,
    0,
  )
  const tableCount = tables.tables.length + tables.unreadable.length
  const parts = [
    ...(tableCount > 0 ? [`${counted(tests, 'test')} in ${counted(tableCount, 'table')}`] : []),
    ...(manifests > 0 ? [`${counted(rules, 'rule')} in ${counted(manifests, 'manifest')}`] : []),
  ]
  const excluded = [...found.tables, ...found.manifests].filter(
    (file) => selection.isNamed(file) && selection.isExcluded(file),
  )
  return [
    ...(parts.length > 0 ? [`Checked ${parts.join(' and ')}.`] : []),
    ...(excluded.length > 0 ? [`Excluded: ${listed(excluded, 50)}.`] : []),
  ]
}

function staleOutputs({ rewrites, findings }: Plan): string[] {
  const stuck = findings.flatMap((finding) =>
    isError(finding) && (finding.code === 'test-not-in-table' || finding.code === 'hand-written')
      ? (finding.file ?? [])
      : [],
  )
  return unique([...rewrites.map((rewrite) => rewrite.path), ...stuck]).sort(compareText)
}

export async function check(project: Project, history = new History(project)): Promise<Checked> {
  const plan = await makePlan(project, history)
  if (!('findings' in plan)) return { report: reportOf({ diagnostics: [plan] }) }
  const diagnostics = [...coverageErrors(project, plan), ...foldStaleFiles(plan.findings)].sort(
    byPlace,
  )
  const report = reportOf({
    diagnostics,
    notes: notesOn(plan),
    stale: staleOutputs(plan),
    pending: plan.rewrites,
  })
  return { report, plan }
}

/** Writes what check found to be stale, unless a finding needs a person. */
export function generate(project: Project, { report, plan }: Checked): Report {
  if (!plan) return report
  for (const file of plan.found.temporaries) clearIfAbandoned(path.join(project.root, file))
  const remaining = report.diagnostics.filter(({ repairable }) => !repairable)
  if (hasErrors({ diagnostics: remaining })) {
    return { ...report, notes: [...report.notes, 'Nothing was written.'] }
  }
  const failure = writeAll(project.root, plan.rewrites)
  if (failure) return { ...report, diagnostics: [failure, ...remaining] }
  return { ...report, diagnostics: remaining, pending: [], written: plan.rewrites }
}
