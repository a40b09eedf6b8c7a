// Hands a report to the runner: as a log, as annotations, as outputs and as the job summary.
import * as core from '@actions/core'
import { isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { WorkflowEvent } from '../github/event.js'
import { adviceFor, type Advice } from '../report/advice.js'
import { printMarkdown } from '../report/markdown.js'
import { hasErrors, reportOf, type Report } from '../report/report.js'
import { printText } from '../report/text.js'
import { annotate } from './annotations.js'
import type { Outputs } from './interface.js'
import type { Run } from './run.js'
import { breakUpCommands } from '../report/workflow-commands.js'

/** GitHub drops a summary of more than 1 MiB whole. */
const SUMMARY_LIMIT = 1_000_000

/** The lines may hold text from the repository. */
function log(lines: string): void {
  process.stdout.write(breakUpCommands(lines))
}

async function writeSummary(
  report: Report,
  advice: readonly Advice[],
  { filesUrl }: WorkflowEvent,
): Promise<void> {
  if (!process.env.GITHUB_STEP_SUMMARY) return
  const summary = await printMarkdown(report, { advice, filesUrl, limit: SUMMARY_LIMIT })
  await core.summary.addRaw(summary).write()
}

export async function deliver(
  { report, outputs, invocation }: Run,
  event: WorkflowEvent,
): Promise<void> {
  const advice = adviceFor(report, invocation)
  log(await printText(report, { advice }))
  annotate(report.diagnostics, advice)
  const all: Outputs = { ...outputs, errors: report.diagnostics.filter(isError).length }
  for (const [name, value] of Object.entries(all)) core.setOutput(name, value)
  await writeSummary(report, advice, event)
}

/** Delivers a report that comes from no task, and returns the exit status. */
export async function deliverReport(
  report: Report,
  isAnnotated: (finding: Diagnostic) => boolean = () => true,
): Promise<number> {
  log(await printText(report))
  annotate(report.diagnostics.filter(isAnnotated), [])
  await writeSummary(report, [], new WorkflowEvent())
  return hasErrors(report) ? 1 : 0
}

/** The same for findings alone. Without any, it prints nothing. */
export async function deliverFindings(diagnostics: readonly Diagnostic[]): Promise<number> {
  return diagnostics.length > 0 ? deliverReport(reportOf({ diagnostics })) : 0
}
