// A report as JSON.
import { fullMessage } from '../diagnostics/diagnostic.js'
import type { Report } from './report.js'

export function printJson(report: Report, extras: Record<string, unknown> = {}): string {
  const diagnostics = report.diagnostics.map((diagnostic) => {
    const { severity, code, file, line, column, test } = diagnostic
    return { severity, code, message: fullMessage(diagnostic), file, line, column, test }
  })
  const written = report.written.map(({ path }) => path)
  const json = JSON.stringify(
    { diagnostics, stale: report.stale, written, ...extras },
    undefined,
    2,
  )
  // GitHub's runner obeys ##[...] anywhere in a line of the log.
  return `${json.replaceAll('##[', '##\\u005b')}\n`
}
