// Compares two texts line by line, within limits that keep very large changes fast.
import { diffArrays } from 'diff'

/** A range of old lines and the new lines that replace it. Indexes start at 0, and exclude the end. */
export interface LineEdit {
  oldStart: number
  oldEnd: number
  newStart: number
  newEnd: number
}

/**
 * The library's work grows with the square of the number of added and removed lines. The time limit,
 * in milliseconds, is reached only by a huge file in which most lines are alike.
 */
export const DIFF_LIMITS = { maxEditLength: 1000, timeout: 5000 }

/** Each line keeps its line end, if it has one. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

/** Past the limits, one edit replaces everything from the first line that differs to the last. */
export function editsBetween(before: readonly string[], after: readonly string[]): LineEdit[] {
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && before[head] === after[head]) head++
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const [oldEnd, newEnd] = [before.length - tail, after.length - tail]
  const parts = diffArrays(before.slice(head, oldEnd), after.slice(head, newEnd), DIFF_LIMITS)
  if (!parts) return [{ oldStart: head, oldEnd, newStart: head, newEnd }]

  const edits: LineEdit[] = []
  let [oldStart, newStart] = [head, head]
  for (const { added, removed, count } of parts) {
    const ends = {
      oldEnd: oldStart + (added ? 0 : count),
      newEnd: newStart + (removed ? 0 : count),
    }
    if (added || removed) edits.push({ oldStart, newStart, ...ends })
    oldStart = ends.oldEnd
    newStart = ends.newEnd
  }
  return edits
}
