// A finding: its severity, its code, its place and its words.

export type Severity = 'error' | 'warning' | 'notice'

/** Every kind of finding, most important first. */
export const CODES = [
  'bad-usage',
  'bad-config',
  'bad-base',
  'nothing-to-check',
  'write-failed',
  'bad-table',
  'bad-cell',
  'bad-rule',
  'missing-file',
  'duplicate-test',
  'ports-exhausted',
  'bad-cmake',
  'hand-written',
  'output-edited',
  'test-not-in-table',
  'test-not-generated',
  'test-differs',
  'port-overlap',
  'stale-file',
  'bad-environment',
  'too-few-gpus',
  'script-failed',
  'bad-archive',
  'bad-build',
  'bad-report',
  'not-tested',
  'tests-lost',
  'gpu-faulty',
  'test-failed',
  'not-sanitized',
  'test-flaky',
  'test-skipped',
  'gpu-busy',
  'unused-rule',
  'bad-timings',
  'probe-failed',
  'doubtful-environment',
  'github-api',
  'overridden-cell',
  'orphan-output',
  'not-included',
  'shared-name',
  'unlisted-test',
] as const

export type Code = (typeof CODES)[number]

export interface Place {
  /** Relative to the root, with forward slashes. */
  file: string
  line?: number
  column?: number
  /** The column after the last character meant. */
  endColumn?: number
  /** The text of the line. */
  excerpt?: string
}

export interface Diagnostic extends Partial<Place> {
  severity: Severity
  code: Code
  /** What is wrong. */
  message: string
  /** What to do about it. */
  hint?: string
  /** The end of a failed test's output. */
  output?: string
  /** A shell command that runs a failed test in the same way. */
  command?: string
  test?: string
  /** The one clear correction for the text from `column` to `endColumn`. */
  replacement?: string
  /** With `code` and `test`, what `only-new` knows it by. Without it, that is the marked text or the file. */
  facts?: string
  /** Whether generate repairs it, with the options of this run. */
  repairable?: boolean
  /**
   * The command to advise. With the last two a person has to choose: for `either` only generate
   * needs `force`, and for `force` both commands do.
   */
  fix?: 'generate' | 'import' | 'either' | 'force'
}

type Details = Partial<Omit<Diagnostic, 'severity' | 'code' | 'message'>>

const withSeverity =
  (severity: Severity) =>
  (code: Code, message: string, details: Details = {}): Diagnostic => ({
    severity,
    code,
    message,
    ...details,
  })

export const error = withSeverity('error')
export const warning = withSeverity('warning')
export const notice = withSeverity('notice')

export function isError(diagnostic: Diagnostic): boolean {
  return diagnostic.severity === 'error'
}

export function repeatAdvice(command: string): string {
  return `To repeat it, run: ${command}`
}

export function fullMessage({ message, hint, command, output }: Diagnostic): string {
  const lines = [hint ? `${message} ${hint}` : message, command && repeatAdvice(command), output]
  return lines.filter(Boolean).join('\n')
}

/** `file:line:column`, as far as they are known. */
export function positionOf({ file, line, column }: Partial<Place>): string {
  return [file, line, column].filter((part) => part !== undefined).join(':')
}
