// A line diff that stays fast when everything has changed. Lines that each side has exactly once
// anchor it, as in patience diff, and the library compares only the stretches between them.
import { diffArrays } from 'diff'
import { longestRising } from '../collections/collections.js'

export interface DiffLine {
  sign: ' ' | '-' | '+'
  /** With its line end, if it has one. */
  text: string
}

/** A stretch that needs more edits than this is shown as replaced whole. */
const MOST_EDITS = 200

function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? []
}

function anchors(before: readonly string[], after: readonly string[]): [number, number][] {
  const positionsOf = (lines: readonly string[]): Map<string, number> => {
    const positions = new Map<string, number>()
    lines.forEach((line, index) => positions.set(line, positions.has(line) ? -1 : index))
    return positions
  }
  const inAfter = positionsOf(after)
  const pairs: [number, number][] = []
  for (const [line, index] of positionsOf(before)) {
    const other = inAfter.get(line) ?? -1
    if (index >= 0 && other >= 0) pairs.push([index, other])
  }
  return longestRising(pairs, ([, other]) => other)
}

function* signed(sign: DiffLine['sign'], lines: readonly string[]): Generator<DiffLine> {
  for (const text of lines) yield { sign, text }
}

function* diffStretch(before: string[], after: string[]): Generator<DiffLine> {
  const isTrivial = before.length === 0 || after.length === 0
  const parts = isTrivial ? undefined : diffArrays(before, after, { maxEditLength: MOST_EDITS })
  if (parts) {
    for (const { added, removed, value } of parts) {
      yield* signed(added ? '+' : removed ? '-' : ' ', value)
    }
  } else {
    yield* signed('-', before)
    yield* signed('+', after)
  }
}

export function* diffLines(beforeText: string, afterText: string): Generator<DiffLine> {
  const [before, after] = [splitLines(beforeText), splitLines(afterText)]
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && before[head] === after[head]) head++
  while (tail < shortest - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  const old = before.slice(head, before.length - tail)
  const fresh = after.slice(head, after.length - tail)

  yield* signed(' ', before.slice(0, head))
  let [from, to] = [0, 0]
  for (const [index, other] of anchors(old, fresh)) {
    yield* diffStretch(old.slice(from, index), fresh.slice(to, other))
    yield { sign: ' ', text: old[index] ?? '' }
    from = index + 1
    to = other + 1
  }
  yield* diffStretch(old.slice(from), fresh.slice(to))
  yield* signed(' ', before.slice(before.length - tail))
}

/** For each line of `beforeText` that `afterText` has too, its number there. */
export function lineNumbersIn(beforeText: string, afterText: string): Map<number, number> {
  const numbers = new Map<number, number>()
  let [before, after] = [0, 0]
  for (const { sign } of diffLines(beforeText, afterText)) {
    if (sign !== '+') before++
    if (sign !== '-') after++
    if (sign === ' ') numbers.set(before, after)
  }
  return numbers
}
