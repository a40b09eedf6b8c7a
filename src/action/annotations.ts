// Shows findings as annotations.
import * as core from '@actions/core'
import { fullMessage, positionOf, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, visible } from '../diagnostics/wording.js'
import type { Advice } from '../report/advice.js'
import { byImportance, SEVERITIES } from '../report/report.js'

/** Of each severity, a step. GitHub drops the rest. */
const MOST_ANNOTATIONS = 10

function annotateOne(diagnostic: Diagnostic, advice: readonly Advice[]): void {
  const { severity, code, file, line, column, endColumn = 0, fix } = diagnostic
  const commands = fix ? advice.map((each) => `${each.text} ${each.command}`) : []
  const text = [fullMessage(diagnostic), ...commands].join('\n')
  // The log shows an annotation without its file and line, so the message repeats them.
  core[severity](visible(file ? `${positionOf(diagnostic)}: ${text}` : text), {
    title: `cmake-rig: ${code}`,
    file,
    startLine: line,
    startColumn: column,
    endColumn: column && Math.max(column, endColumn - 1),
  })
}

/** The most important first. When there are too many, the last says so. */
export function annotate(diagnostics: readonly Diagnostic[], advice: readonly Advice[]): void {
  for (const severity of SEVERITIES) {
    const all = diagnostics.filter((each) => each.severity === severity).sort(byImportance)
    const shown = all.length > MOST_ANNOTATIONS ? all.slice(0, MOST_ANNOTATIONS - 1) : all
    for (const diagnostic of shown) annotateOne(diagnostic, advice)
    const rest = all.length - shown.length
    if (rest > 0) {
      core[severity](`${counted(rest, `more ${severity}`)}: see the job summary.`, {
        title: 'cmake-rig',
      })
    }
  }
}
