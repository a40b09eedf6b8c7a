// A report for a terminal or a log.
import { styleText } from 'node:util'
import { positionOf, repeatAdvice, type Diagnostic } from '../diagnostics/diagnostic.js'
import { visible } from '../diagnostics/wording.js'
import type { Rewrite } from '../generate/outputs/render.js'
import type { Advice } from './advice.js'
import { byUrgency, tally, type Listing, type Report } from './report.js'
import { timelineLines } from './timeline.js'

export interface TextOptions {
  advice?: readonly Advice[]
  colour?: boolean
  /** Cut nothing short. */
  verbose?: boolean
}

export type Style = Extract<Parameters<typeof styleText>[0], string>
export type Paint = (style: Style, text: string) => string

export function painter(hasColour: boolean): Paint {
  return (style, text) => (hasColour ? styleText(style, text) : text)
}

const SEVERITY_STYLES = { error: 'red', warning: 'yellow', notice: 'cyan' } as const
const DIFF_STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'cyan' }
const MOST = { findings: 1000, edits: 200, diffLines: 120 }
const EXCERPT_WIDTH = 140

/** The line with the place underlined, cut to the part around it. */
function excerptLines(
  { excerpt, line, column = 1, endColumn = column, severity }: Diagnostic,
  paint: Paint,
): string[] {
  if (!excerpt || line === undefined) return []
  const skipped = column > EXCERPT_WIDTH - 20 ? column - 40 : 0
  const part = (start: number, end: number): string =>
    visible(excerpt.slice(start, Math.min(end, skipped + EXCERPT_WIDTH))).replaceAll('\t', ' ')
  const before = (skipped > 0 ? '…' : '') + part(skipped, column - 1)
  const marked = part(column - 1, endColumn - 1)
  const after =
    part(endColumn - 1, Infinity) + (excerpt.length > skipped + EXCERPT_WIDTH ? '…' : '')
  const underline = paint(SEVERITY_STYLES[severity], '^'.repeat(Math.max(1, marked.length)))
  const gutter = (label: string): string => paint('dim', `${label.padStart(5)} |`)
  return [
    `${gutter(String(line))} ${before}${marked}${after}`,
    `${gutter('')} ${' '.repeat(before.length)}${underline}`,
  ]
}

function findingLines(diagnostic: Diagnostic, paint: Paint): string[] {
  const { severity, code, message, hint, output, command } = diagnostic
  const position = visible(positionOf(diagnostic))
  const label = paint(SEVERITY_STYLES[severity], `${severity}:`)
  return [
    `${position && `${paint('bold', `${position}:`)} `}${label} ${visible(message)} ${paint('dim', `[${code}]`)}`,
    ...(severity === 'notice' ? [] : excerptLines(diagnostic, paint)),
    ...(hint ? [`      ${paint('dim', '=')} ${visible(hint)}`] : []),
    ...(output
      ? visible(output)
          .split('\n')
          .map((line) => `      ${paint('dim', '>')} ${line}`)
      : []),
    ...(command ? [visible(repeatAdvice(command))] : []),
  ]
}

function listingLines({ title, columns, rows }: Listing, paint: Paint): string[] {
  const cells = [columns, ...rows].map((row) => row.map(visible))
  const widths = columns.map((_, index) =>
    Math.min(
      60,
      cells.reduce((most, row) => Math.max(most, row[index]?.length ?? 0), 0),
    ),
  )
  const [header = '', ...lines] = cells.map((row) =>
    `  ${row.map((cell, index) => cell.padEnd(widths[index] ?? 0)).join('  ')}`.trimEnd(),
  )
  return [paint('bold', title), paint('dim', header), ...lines]
}

function cut<T>(items: readonly T[], limit: number, print: (item: T) => string[]): string[] {
  const rest = items.length - limit
  const more = rest > 0 ? [`… and ${rest} more. --verbose shows all.`] : []
  return [...items.slice(0, limit).flatMap(print), ...more]
}

async function diffLines(
  pending: readonly Rewrite[],
  limit: number,
  paint: Paint,
): Promise<string[]> {
  const changes = pending.filter(({ before }) => before)
  if (changes.length === 0) return []
  const { patchExcerpt } = await import('./patch.js')
  const { lines, isWhole } = patchExcerpt(changes, limit, () => 1)
  const painted = lines.map((line) => paint(DIFF_STYLES[line.charAt(0)] ?? 'reset', visible(line)))
  return isWhole ? painted : [...painted, '… --format patch prints the whole diff.']
}

export async function printText(
  report: Report,
  { advice = [], colour = false, verbose }: TextOptions = {},
): Promise<string> {
  const paint = painter(colour)
  const most = (limit: number): number => (verbose ? Infinity : limit)
  const counts = tally(report)
  const paragraphs = [
    ...report.listings.map((listing) => listingLines(listing, paint)),
    ...report.timelines.map(timelineLines),
    cut(report.diagnostics.toSorted(byUrgency), most(MOST.findings), (each) =>
      findingLines(each, paint),
    ),
    await diffLines(report.pending, most(MOST.diffLines), paint),
    report.written.flatMap(({ path, edits, before }) => [
      `${before === undefined ? 'Created' : 'Updated'} ${visible(path)}`,
      ...cut(edits, most(MOST.edits), (edit) => [`  ${visible(edit)}`]),
    ]),
    [
      ...report.notes.map(visible),
      ...(counts ? [paint('bold', `${counts}.`)] : []),
      ...advice.map(({ text, command }) => `${text} ${visible(command)}`),
    ],
  ]
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n')
}
