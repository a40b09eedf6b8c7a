// A report as a job summary or a comment. Nothing from the repository can become markup.
import { positionOf, repeatAdvice, type Diagnostic } from '../diagnostics/diagnostic.js'
import { shorten, visible } from '../diagnostics/wording.js'
import type { Advice } from './advice.js'
import { byImportance, hasErrors, tally, type Report } from './report.js'
import { timelineDiagram } from './timeline.js'

export interface MarkdownOptions {
  /** In bytes. */
  limit: number
  advice: readonly Advice[]
  /** What a file's path is appended to, to make a link. */
  filesUrl?: string
}

const ICONS = { error: '❌', warning: '⚠️', notice: 'ℹ️' }
const LONGEST_CELL = 1000
const LONGEST_DIFF = 100_000
/** Room for the line that says what was cut. */
const RESERVE = 200

function ticksFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0)
  return '`'.repeat(Math.max(least, longest + 1))
}

export function fenced(text: string, language = ''): string {
  const fence = ticksFor(text, 3)
  return `${fence}${language}\n${text}\n${fence}`
}

function cellText(text: string): string {
  return visible(shorten(text, LONGEST_CELL)).replaceAll('\n', ' ')
}

function code(text: string): string {
  const ticks = ticksFor(text, 1)
  const padding = text.includes('`') ? ' ' : ''
  return text.trim() && ticks + padding + cellText(text) + padding + ticks
}

/** Punctuation becomes entities. An empty element breaks up mentions, references and links. */
function escaped(text: string): string {
  return text
    .replace(/[\\`*[\]<>&~$|]|(?<![a-z\d])_|_(?![a-z\d])/gi, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/(?:@|(?<!&)#|:|www)(?=\S)/gi, '$&<!---->')
}

/** A sentence, with its quoted values and its commands as code. */
export function prose(text: string): string {
  return cellText(text)
    .split(/("[^"]+"|`[^`]+`)/)
    .map((part, index) => (index % 2 === 0 ? escaped(part) || '<!---->' : code(part.slice(1, -1))))
    .join('')
    .replace(/^<!---->|<!---->$/g, '')
}

function row(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |\n`
}

class Page {
  text = ''

  constructor(public room: number) {}

  add(text: string): boolean {
    const size = Buffer.byteLength(text)
    if (size > this.room - RESERVE) return false
    this.text += text
    this.room -= size
    return true
  }

  paragraph(text: string): boolean {
    return this.add(`${text}\n\n`)
  }

  /** As many whole rows as fit into that share of the room that is left. */
  table<T>(
    columns: readonly string[],
    items: readonly T[],
    cellsOf: (item: T) => string[],
    share: number,
  ): void {
    if (items.length === 0 || !this.add(row(columns) + row(columns.map(() => '---')))) return
    const floor = this.room * (1 - share)
    const shown = items.findIndex((item) => this.room < floor || !this.add(row(cellsOf(item))))
    const end =
      shown < 0 ? '\n' : `\n… and ${items.length - shown} more, for which there is no room.\n\n`
    this.text += end
    this.room -= Buffer.byteLength(end)
  }
}

function findingCells(diagnostic: Diagnostic, filesUrl: string | undefined): string[] {
  const { severity, file, line, test = '', message, hint = '' } = diagnostic
  const where = code(positionOf(diagnostic))
  const path = file?.split('/').map(encodeURIComponent).join('/')
  const link =
    filesUrl && path && `[${where}](<${filesUrl}/${path}${line ? `?plain=1#L${line}` : ''}>)`
  return [
    `${ICONS[severity]} ${code(diagnostic.code)}`,
    link || where,
    code(test),
    `${prose(message)} ${prose(hint)}`,
  ]
}

function details(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
}

async function addDiff(page: Page, { pending, written }: Report): Promise<void> {
  const changes = [...pending, ...written]
  if (changes.length === 0) return
  const { patchExcerpt } = await import('./patch.js')
  const room = Math.min(LONGEST_DIFF, page.room - 4 * RESERVE)
  const { lines, isWhole } = patchExcerpt(changes, room, (line) => Buffer.byteLength(visible(line)))
  const title = pending.length > 0 ? 'What generate would change' : 'What generate changed'
  const diff = fenced(visible(lines.join('\n')), 'diff')
  page.paragraph(details(isWhole ? title : `${title} (the start of it)`, diff))
}

export async function printMarkdown(
  report: Report,
  { limit, advice, filesUrl }: MarkdownOptions,
): Promise<string> {
  const page = new Page(limit)
  page.paragraph(
    `### ${hasErrors(report) ? ICONS.error : '✅'} cmake-rig: ${tally(report) || 'all is well'}`,
  )
  for (const note of report.notes) page.paragraph(prose(note))
  for (const { text, command } of advice) {
    page.paragraph(`${text}\n\n${fenced(visible(command), 'sh')}`)
  }

  const findings = report.diagnostics.toSorted(byImportance)
  page.table(
    ['Finding', 'Where', 'Test', 'What is wrong'],
    findings,
    (each) => findingCells(each, filesUrl),
    0.75,
  )
  for (const timeline of report.timelines) {
    page.paragraph(fenced(timelineDiagram(timeline), 'mermaid'))
  }
  for (const { title, columns, rows } of report.listings) {
    if (page.paragraph(`#### ${prose(title)}`)) {
      page.table(columns, rows, (cells) => cells.map(code), 0.5)
    }
  }
  for (const { test = '', output, command } of findings
    .filter((each) => each.output || each.command)
    .slice(0, 50)) {
    const text = [output, command && repeatAdvice(command)].filter(Boolean).join('\n\n')
    page.paragraph(details(`Output of ${escaped(cellText(test))}`, fenced(visible(text))))
  }
  await addDiff(page, report)
  return page.text
}
