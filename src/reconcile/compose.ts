// Turns a revision into text. Every byte outside the blocks that change is kept.
import { posix } from 'node:path'
import type { Call } from '../cmake/call.js'
import { nextToken, tokenEnd } from '../cmake/lexer.js'
import type { FileChange } from '../system/write.js'
import { innerComments, textOf, type Block } from './blocks.js'
import { callsOfItem, type Entry, type Format } from './format.js'
import { headerFor } from './markers.js'
import type { Revision } from './revision.js'

export interface Rewrite extends FileChange {
  /** What changes, in words. */
  edits: readonly string[]
}

const isParenthesis = (token: string): boolean => token === '(' || token === ')'

/** The old block with only its changed arguments replaced, if nothing else has to change. */
function patched(old: string, calls: readonly Call[]): string | undefined {
  let [result, copied, at] = ['', 0, 0]
  const next = (): string => {
    const start = nextToken(old, at)
    at = tokenEnd(old, start)
    return old.slice(start, at)
  }
  for (const { name, args } of calls) {
    if (next().toLowerCase() !== name.toLowerCase() || next() !== '(') return undefined
    for (const arg of args) {
      const token = next()
      if (token === arg) continue
      if (isParenthesis(token) || isParenthesis(arg) || arg.includes('\n')) return undefined
      result += old.slice(copied, at - token.length) + arg
      copied = at
    }
    if (next() !== ')') return undefined
  }
  return at === old.length ? result + old.slice(copied) : undefined
}

/** A block that has to be printed afresh has its comments moved above it. */
function blockText(
  old: string,
  calls: readonly Call[],
  format: Pick<Format<Entry>, 'print'>,
  lineEnd: string,
): string {
  const inPlace = old && patched(old, calls)
  if (inPlace) return inPlace
  return [...innerComments(old), format.print(calls).replaceAll('\n', lineEnd)].join(lineEnd)
}

/** For each surviving block (undefined: the end), the comments above the removed ones before it. */
function strandedComments<E extends Entry>(
  revision: Revision<E>,
): Map<Block<E> | undefined, string> {
  const stranded = new Map<Block<E> | undefined, string>()
  let pending = ''
  for (const block of [...revision.output.blocks, undefined]) {
    if (block && revision.removed.has(block)) {
      if (block.lead.includes('#')) pending += block.lead.replace(/(?<![ \t])[ \t]+$/, '')
    } else if (pending) {
      stranded.set(block, pending)
      pending = ''
    }
  }
  return stranded
}

/** Undefined when the file stays as it is. */
export function compose<E extends Entry>(revision: Revision<E>): Rewrite | undefined {
  const { output, format, edits, needsHeader } = revision
  if (edits.length === 0 && !needsHeader) return undefined
  const { source } = output
  const { lineEnd } = source
  const separator = format.blankLineBetween ? lineEnd : ''
  const stranded = strandedComments(revision)
  const parts: string[] = []
  const addLines = (text: string): void => {
    if (text) parts.push(text.endsWith('\n') ? text : text + lineEnd)
  }

  if (needsHeader) addLines(headerFor(posix.basename(revision.sourceFile), lineEnd) + separator)
  if (output.state !== 'empty') addLines(output.head.slice(source.start))
  revision.slots.forEach(({ block, write }, index) => {
    const old = block ? textOf(block) : ''
    const body = write ? blockText(old, callsOfItem(format, write), format, lineEnd) : old
    const gap = index === 0 ? '' : separator
    if (!block) {
      if (body) addLines(gap + body)
      return
    }
    // The first block has no blank line of its own above it.
    const wasFirst = block === output.blocks[0]
    const lead = wasFirst ? gap + block.lead : block.lead
    const isSurplus = index === 0 && !wasFirst && lead === separator
    const rest = block.source.text.slice(block.end, block.stop)
    const whole = (stranded.get(block) ?? '') + (isSurplus ? '' : lead) + body + rest
    if (index === revision.slots.length - 1 && block === output.blocks.at(-1)) parts.push(whole)
    else addLines(whole)
  })
  parts.push(stranded.get(undefined) ?? '', output.tail)

  const after = source.text.slice(0, source.start) + parts.join('')
  return { path: source.file, before: output.exists ? source.text : undefined, after, edits }
}
