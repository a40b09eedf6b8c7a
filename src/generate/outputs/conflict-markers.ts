// The markers that git leaves in a file that it could not merge.
import { groupBy } from '../../collections/collections.js'
import { SourceText } from '../../diagnostics/source-text.js'

type Region = 'both' | 'ours' | 'base' | 'theirs'

const REGION_AFTER: Record<string, Region> = {
  '<': 'ours',
  '|': 'base',
  '=': 'theirs',
  '>': 'both',
}
const MARKER = /^([<|=>])\1{6}(?: |\r?$)/m

/** The offset of the first conflict marker, or -1. */
export function findConflict(text: string): number {
  return text.includes('<<<<<<<') ? text.search(/^\ufeff?<{7}(?: |\r?$)/m) : -1
}

/** The lines that are no markers, each with the region that it is in. Undefined if a conflict is not closed. */
function linesOf({ text, start }: SourceText): { line: string; region: Region }[] | undefined {
  let region = 'both' as Region
  const lines = text
    .slice(start)
    .split(/(?<=\n)/)
    .flatMap((line) => {
      const marker = MARKER.exec(line)?.[1]
      if (marker !== '<' && (!marker || region === 'both')) return { line, region }
      region = REGION_AFTER[marker] ?? region
      return []
    })
  return region === 'both' ? lines : undefined
}

/** The text as it would be if one side had won every conflict. */
export function sideOf(conflicted: SourceText, side: 'ours' | 'theirs'): SourceText | undefined {
  const lines = linesOf(conflicted)?.filter(({ region }) => region === 'both' || region === side)
  const byteOrderMark = conflicted.text.slice(0, conflicted.start)
  return (
    lines && new SourceText(conflicted.file, byteOrderMark + lines.map(({ line }) => line).join(''))
  )
}

function distinctLines(text: string): Set<string> {
  return new Set(text.split('\n').map((line) => line.trim()))
}

/** Whether it has no line that both sides lack, and lacks none that both have. */
export function isAsGitLeftIt(
  conflicted: SourceText,
  ours: SourceText,
  theirs: SourceText,
): boolean {
  const lines = linesOf(conflicted)?.filter(({ region }) => region !== 'base') ?? []
  const now = distinctLines(lines.map(({ line }) => line).join(''))
  const [a, b] = [distinctLines(ours.text), distinctLines(theirs.text)]
  return (
    [...now].every((line) => a.has(line) || b.has(line)) &&
    [...a].every((line) => !b.has(line) || now.has(line))
  )
}

/** For each line of the merged text, a line of the conflicted file that reads the same. */
export function lineNumbersIn(conflicted: SourceText, merged: string): number[] {
  const lines = conflicted.text.split('\n').map((line, index) => ({ line, number: index + 1 }))
  const unused = groupBy(lines.reverse(), ({ line }) => line)
  let last = 1
  return merged.split('\n').map((line) => (last = unused.get(line)?.pop()?.number ?? last))
}
