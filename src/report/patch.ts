import type { FileChange } from '../system/write.js'
import { diffLines, type DiffLine } from './line-diff.js'

const CONTEXT = 3

function* printHunk(lines: readonly DiffLine[], oldEnd: number, newEnd: number): Generator<string> {
  const range = (end: number, without: DiffLine['sign']): string => {
    const count = lines.filter(({ sign }) => sign !== without).length
    return `${count === 0 ? end : end - count + 1},${count}`
  }
  yield `@@ -${range(oldEnd, '+')} +${range(newEnd, '-')} @@\n`
  for (const { sign, text } of lines) {
    yield text.endsWith('\n') ? sign + text : `${sign}${text}\n\\ No newline at end of file\n`
  }
}

function* hunks({ before = '', after }: FileChange): Generator<string> {
  let lines: DiffLine[] = []
  let [oldLine, newLine, unchanged] = [0, 0, 0]
  let isOpen = false
  const close = (): Generator<string> => {
    const surplus = Math.max(0, unchanged - CONTEXT)
    return printHunk(lines.slice(0, lines.length - surplus), oldLine - surplus, newLine - surplus)
  }
  for (const line of diffLines(before, after)) {
    lines.push(line)
    if (line.sign !== '+') oldLine++
    if (line.sign !== '-') newLine++
    unchanged = line.sign === ' ' ? unchanged + 1 : 0
    isOpen ||= line.sign !== ' '
    if (isOpen && unchanged > 2 * CONTEXT) {
      yield* close()
      isOpen = false
    }
    if (!isOpen && lines.length > CONTEXT) lines = lines.slice(-CONTEXT)
  }
  if (isOpen) yield* close()
}

/** Git reads a path with odd characters in C's quotes, and one with spaces up to a tab. */
function pathLine(mark: string, path: string): string {
  if (/["\\\t\n]/.test(path)) return `${mark} ${JSON.stringify(path)}\n`
  return `${mark} ${path}${path.includes(' ') ? '\t' : ''}\n`
}

/** The lines of a patch that `git apply` takes. They are computed as they are asked for. */
export function* patchLines(changes: readonly FileChange[]): Generator<string> {
  for (const change of changes) {
    yield pathLine('---', change.before === undefined ? '/dev/null' : `a/${change.path}`)
    yield pathLine('+++', `b/${change.path}`)
    yield* hunks(change)
  }
}

/** The start of the patch, at most `limit` long by `sizeOf`, and whether that is all of it. */
export function patchExcerpt(
  changes: readonly FileChange[],
  limit: number,
  sizeOf: (line: string) => number,
): { lines: string[]; isWhole: boolean } {
  const lines: string[] = []
  for (const line of patchLines(changes)) {
    limit -= sizeOf(line)
    if (limit < 0) return { lines, isWhole: false }
    lines.push(line.replace(/\r?\n$/, ''))
  }
  return { lines, isWhole: true }
}
