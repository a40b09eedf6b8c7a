// check and generate: one plan, and a different last step.
import path from 'node:path'
import { compareText, unique } from '../collections/collections.js'
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { counted, listed } from '../diagnostics/wording.js'
import { makePlan } from '../generate/plan/make-plan.js'
import type { Plan } from '../generate/plan/plan.js'
import type { ParsedProject } from '../generate/plan/parsed-project.js'
import type { History } from '../generate/plan/history.js'
import type { Project } from '../project/project.js'
import { nothingToCheck, unusedPaths } from '../generate/sources/selection.js'
import { byPlace, hasErrors, reportOf, type Report } from '../report/report.js'
import { clearIfAbandoned, writeAll } from '../system/write.js'

/** What both commands start from. */
export interface Examined {
  /** It lacks the findings that generate repairs. */
  report: Report
  plan?: Plan
}

/** Errors for a run that covers nothing, or has a path that covers nothing. */
export function coverageErrors(parsed: ParsedProject): Diagnostic[] {
  const { project } = parsed
  const unused = unusedPaths(project, parsed.sources())
  if (unused.length > 0 || parsed.selected().length > 0) return unused
  return [
    nothingToCheck(parsed.sources().length > 0 ? 'that is not excluded' : `under ${project.root}`),
  ]
}

function notesOn(parsed: ParsedProject): string[] {
  const { found, selection } = parsed
  const tally = (
    files: readonly string[],
    fileNoun: string,
    entryNoun: string,
    countIn: (file: string) => number,
  ): string[] => {
    const selected = files.filter((file) => selection.isSelected(file))
    const entries = selected.reduce((sum, file) => sum + countIn(file), 0)
    return selected.length > 0
      ? [`${counted(entries, entryNoun)} in ${counted(selected.length, fileNoun)}`]
      : []
  }
  const parts = [
    ...tally(found.tables, 'table', 'test', (file) => {
      const table = parsed.tables.read(file)
      return table instanceof Failure ? 0 : table.tests.length
    }),
    ...tally(found.manifests, 'manifest', 'rule', (file) => {
      const source = parsed.sourceOf(file)
      return source instanceof Failure ? 0 : source.items.length
    }),
  ]
  const excluded = parsed
    .sources()
    .filter((file) => selection.isNamed(file) && selection.isExcluded(file))
  return [
    ...(parts.length > 0 ? [`Checked ${parts.join(' and ')}.`] : []),
    ...(excluded.length > 0 ? [`Excluded: ${listed(excluded, 50)}.`] : []),
  ]
}

function staleOutputs({ changes }: Plan): string[] {
  const open = changes.filter(({ action }) => action === 'apply' || action === 'stop')
  return unique(open.map(({ pair }) => pair.source.outputFile)).sort(compareText)
}

export async function examine(project: Project, history: History): Promise<Examined> {
  const plan = await makePlan(project, history)
  if (plan instanceof Failure) return { report: reportOf({ diagnostics: plan.findings }) }
  const report = reportOf({
    diagnostics: [...coverageErrors(plan.parsed), ...plan.findings].sort(byPlace),
    notes: notesOn(plan.parsed),
    stale: staleOutputs(plan),
    pending: plan.rewrites,
    base: plan.base?.parsed.project.commit,
  })
  return { report, plan }
}

export function check({ report, plan }: Examined): Report {
  const diagnostics = [...report.diagnostics, ...(plan?.repairs() ?? [])].sort(byPlace)
  return { ...report, diagnostics }
}

/** Writes the stale outputs, unless a finding needs a person. */
export async function generate(examined: Examined, history: History): Promise<Report> {
  const { report, plan } = examined
  if (!plan) return report
  const { project, found } = plan.parsed
  for (const file of found.temporaries) clearIfAbandoned(path.join(project.root, file))
  if (hasErrors(report)) {
    return { ...check(examined), notes: [...report.notes, 'Nothing was written.'] }
  }
  const failure = writeAll(project.root, plan.rewrites)
  if (failure) return { ...report, diagnostics: [...failure.findings, ...report.diagnostics] }
  const { takeNotes } = await import('../generate/plan/noting.js')
  const unapplied = plan.changes.filter(({ action }) => action !== 'apply')
  await takeNotes(plan.parsed, { written: plan.rewrites, remaining: unapplied }, history)
  return { ...report, pending: [], written: plan.rewrites }
}
