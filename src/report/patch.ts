// File changes as a patch.
import { structuredPatch, type StructuredPatchHunk } from 'diff'
import type { FileChange } from '../system/write.js'
import { DIFF_LIMITS, splitLines } from './line-edits.js'

/** One hunk that replaces the whole text, for a change that is too large to compare. */
function replacingAll(before: string, after: string): StructuredPatchHunk {
  const [old, now] = [splitLines(before), splitLines(after)]
  const signed = (sign: string, lines: readonly string[]): string[] =>
    lines.flatMap((line) =>
      line.endsWith('\n')
        ? sign + line.slice(0, -1)
        : [sign + line, '\\ No newline at end of file'],
    )
  const lines = [...signed('-', old), ...signed('+', now)]
  return { oldStart: 1, oldLines: old.length, newStart: 1, newLines: now.length, lines }
}

function* hunkLines({ before = '', after }: FileChange): Generator<string> {
  const patch = structuredPatch('', '', before, after, '', '', { ...DIFF_LIMITS, context: 3 })
  const range = (start: number, count: number): string => `${count === 0 ? 0 : start},${count}`
  for (const hunk of patch?.hunks ?? [replacingAll(before, after)]) {
    yield `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@\n`
    for (const line of hunk.lines) yield `${line}\n`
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
