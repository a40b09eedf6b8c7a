// GitHub checks out a merge of the pull request, but draws annotations on the lines of its head.
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { memoized } from '../collections/collections.js'
import { textOrNothing, type Tree } from '../system/tree.js'
import { editsBetween, splitLines } from '../report/line-edits.js'

/** Gives a line's number in `after`, or undefined if only `before` has that line. */
type LineMapper = (line: number) => number | undefined

function lineMapper(before: string, after: string): LineMapper {
  const edits = editsBetween(splitLines(before), splitLines(after))
  return (line) => {
    const nearest = edits.findLast(({ oldStart }) => oldStart < line)
    if (!nearest) return line
    return line <= nearest.oldEnd ? undefined : line - nearest.oldEnd + nearest.newEnd
  }
}

/** A finding on a line that only the base branch has keeps its file, but has no line. */
export function onHeadLines(
  diagnostics: readonly Diagnostic[],
  merge: Tree,
  head: Tree,
): Diagnostic[] {
  const mapperFor = memoized((file: string): LineMapper => {
    // A checkout on Windows has other line ends than the commit.
    const [inMerge = '', inHead = ''] = [merge, head].map((tree) =>
      textOrNothing(tree, file).replace(/\r\n?/g, '\n'),
    )
    return lineMapper(inMerge, inHead)
  })
  return diagnostics.map((diagnostic) => {
    if (!diagnostic.file || !diagnostic.line) return diagnostic
    const line = mapperFor(diagnostic.file)(diagnostic.line)
    return line ? { ...diagnostic, line } : { ...diagnostic, line, column: undefined }
  })
}
