// check and generate: one plan, and a different last step.
import path from 'node:path'
import { compareText, unique } from '../collections/collections.js'
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, type ReportedFailure } from '../diagnostics/failure.js'
import { counted, listed } from '../diagnostics/wording.js'
import { findingsLeft, findingsRepaired, type Plan } from '../generate/plan/plan.js'
import type { ParsedProject } from '../generate/plan/parsed-project.js'
import type { History } from '../generate/plan/history.js'
import { nothingToCheck, unusedPaths } from '../generate/sources/selection.js'
import { byPlace, hasErrors, reportOf, type Report } from '../report/report.js'
import { clearIfAbandoned, writeAll } from '../system/write.js'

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

/** The report without the findings that generate repairs. */
function reportOn(plan: Plan): Report {
  return reportOf({
    diagnostics: [...coverageErrors(plan.parsed), ...findingsLeft(plan)].sort(byPlace),
    notes: notesOn(plan.parsed),
    stale: staleOutputs(plan),
    pending: plan.rewrites,
    base: plan.base?.parsed.project.commit,
  })
}

function withRepairable(report: Report, plan: Plan): Report {
  return {
    ...report,
    diagnostics: [...report.diagnostics, ...findingsRepaired(plan)].sort(byPlace),
  }
}

export function check(plan: Plan | ReportedFailure): Report {
  return plan instanceof Failure
    ? reportOf({ diagnostics: plan.findings })
    : withRepairable(reportOn(plan), plan)
}

/** Writes the stale outputs, unless a finding needs a person. With `alsoChecks`, what it repairs still fails. */
export async function generate(
  plan: Plan | ReportedFailure,
  history: History,
  { alsoChecks = false } = {},
): Promise<Report> {
  if (plan instanceof Failure) return check(plan)
  const { project, found } = plan.parsed
  for (const file of found.temporaries) clearIfAbandoned(path.join(project.root, file))
  const left = reportOn(plan)
  const isBlocked = hasErrors(left)
  const report = isBlocked || alsoChecks ? withRepairable(left, plan) : left
  if (isBlocked) return { ...report, notes: [...report.notes, 'Nothing was written.'] }
  const failure = writeAll(project.root, plan.rewrites)
  if (failure) return { ...report, diagnostics: [...failure.findings, ...report.diagnostics] }
  const { takeNotes } = await import('../generate/plan/noting.js')
  const unapplied = plan.changes.filter(({ action }) => action !== 'apply')
  await takeNotes(plan.parsed, { written: plan.rewrites, remaining: unapplied }, history)
  return { ...report, pending: [], written: plan.rewrites }
}
