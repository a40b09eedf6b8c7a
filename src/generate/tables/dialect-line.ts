// A comment in a Paddle table that gives the table a dialect of its own.
import { error } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import type { SourceText } from '../../diagnostics/source-text.js'
import { choice } from '../../options/types.js'
import { DIALECTS, type Dialect } from '../../project/settings.js'

const LINE = /#[ \t]*cmake-rig[ \t]+dialect:[ \t]*([\w-]*)/i

export function readDialectLine(table: SourceText): Dialect | ReportedFailure | undefined {
  const line = LINE.exec(table.text)
  if (!line) return undefined
  const dialect = choice(DIALECTS).parse(line[1] ?? '')
  if (!(dialect instanceof Failure)) return dialect
  return new ReportedFailure([
    error('bad-table', dialect.about('dialect'), table.place(line.index)),
  ])
}

export function withDialectLine({ text, start, lineEnd }: SourceText, dialect: Dialect): string {
  const line = `# cmake-rig dialect: ${dialect}`
  return LINE.test(text)
    ? text.replace(LINE, line)
    : text.slice(0, start) + line + lineEnd + text.slice(start)
}
