// GitHub checks out a merge of the pull request, but draws annotations on the lines of its head.
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { memoized } from '../collections/collections.js'
import type { Tree } from '../system/tree.js'
import { lineNumbersIn } from '../report/line-diff.js'

/** A finding on a line that only the base branch has keeps its file, but has no line. */
export function onHeadLines(
  diagnostics: readonly Diagnostic[],
  merge: Tree,
  head: Tree,
): Diagnostic[] {
  const mapperFor = memoized((file: string): ((line: number) => number | undefined) => {
    const [inMerge = '', inHead = ''] = [merge, head].map((tree) => {
      const text = tree.read(file, LIMITS.outputBytes)
      // A checkout on Windows has other line ends than the commit.
      return text instanceof Failure ? '' : text?.replace(/\r\n?/g, '\n')
    })
    if (inMerge === inHead) return (line) => line
    const numbers = lineNumbersIn(inMerge, inHead)
    return (line) => numbers.get(line)
  })
  return diagnostics.map((diagnostic) => {
    if (!diagnostic.file || !diagnostic.line) return diagnostic
    const line = mapperFor(diagnostic.file)(diagnostic.line)
    return line ? { ...diagnostic, line } : { ...diagnostic, line, column: undefined }
  })
}
