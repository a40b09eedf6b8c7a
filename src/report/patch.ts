import type { FileChange } from '../system/write.js'
import { editsBetween, splitLines, type LineEdit } from './line-edits.js'

const CONTEXT = 3

/** The lines that a hunk covers, without its context, and the edits among them. */
type Hunk = LineEdit & { edits: LineEdit[] }

/** Edits whose context would touch share a hunk. */
function groupIntoHunks(edits: readonly LineEdit[]): Hunk[] {
  const hunks: Hunk[] = []
  for (const edit of edits) {
    const last = hunks.at(-1)
    if (last && edit.oldStart - last.oldEnd <= 2 * CONTEXT) {
      last.oldEnd = edit.oldEnd
      last.newEnd = edit.newEnd
      last.edits.push(edit)
    } else hunks.push({ ...edit, edits: [edit] })
  }
  return hunks
}

function* signed(sign: string, lines: readonly string[]): Generator<string> {
  for (const line of lines) {
    yield line.endsWith('\n') ? sign + line : `${sign}${line}\n\\ No newline at end of file\n`
  }
}

// The library can print a patch too, but for a large file it takes twice as long.
function* hunkLines(change: FileChange): Generator<string> {
  const [before, after] = [splitLines(change.before ?? ''), splitLines(change.after)]
  for (const hunk of groupIntoHunks(editsBetween(before, after))) {
    const above = Math.min(CONTEXT, hunk.oldStart)
    const below = Math.min(CONTEXT, before.length - hunk.oldEnd)
    const range = (start: number, end: number): string => {
      const count = above + end - start + below
      return `${count === 0 ? 0 : start - above + 1},${count}`
    }
    yield `@@ -${range(hunk.oldStart, hunk.oldEnd)} +${range(hunk.newStart, hunk.newEnd)} @@\n`
    let next = hunk.oldStart - above
    for (const { oldStart, oldEnd, newStart, newEnd } of hunk.edits) {
      yield* signed(' ', before.slice(next, oldStart))
      yield* signed('-', before.slice(oldStart, oldEnd))
      yield* signed('+', after.slice(newStart, newEnd))
      next = oldEnd
    }
    yield* signed(' ', before.slice(next, next + below))
  }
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
    yield* hunkLines(change)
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
