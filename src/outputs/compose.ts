// Turns a revision into text. Every byte outside the blocks that change is kept.
import { posix } from 'node:path'
import { tokenize } from '../cmake/lexer.js'
import type { FileChange } from '../host/write.js'
import { innerComments, textOf, type Block } from './blocks.js'
import { callsOfItem, type Entry } from './format.js'
import { headerFor } from './markers.js'
import type { Revision } from './revision.js'

export interface Rewrite extends FileChange {
  /** What changes, in words. */
  edits: readonly string[]
}

const isParenthesis = (token: string): boolean => token === '(' || token === ')'

/** The old block with only its changed arguments replaced, if nothing else has to change. */
function patched(old: string, text: string): string | undefined {
  const [before, after] = [tokenize(old), tokenize(text)]
  if (before.length !== after.length) return undefined
  let [result, depth] = ['', 0]
  for (const [index, { gap, text: token }] of before.entries()) {
    const wanted = after[index]?.text ?? ''
    const isSame = token === wanted || (depth === 0 && token.toLowerCase() === wanted)
    if (!isSame && (depth === 0 || isParenthesis(token) || isParenthesis(wanted))) return undefined
    if (isParenthesis(token)) depth += token === '(' ? 1 : -1
    result += gap + (isSame ? token : wanted)
  }
  return result
}

/** A block that is printed afresh has its comments moved above it. */
function rewritten(old: string, text: string, lineEnd: string): string {
  return (
    patched(old, text) ??
    innerComments(old)
      .map((comment) => comment + lineEnd)
      .join('') + text
  )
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
  const local = (text: string): string => (lineEnd === '\n' ? text : text.replaceAll('\n', lineEnd))
  const separator = format.blankLineBetween ? lineEnd : ''
  const stranded = strandedComments(revision)
  const parts: string[] = []
  const addLines = (text: string): void => {
    if (text) parts.push(text.endsWith('\n') ? text : text + lineEnd)
  }

  if (needsHeader) addLines(local(headerFor(posix.basename(revision.sourceFile))) + separator)
  if (output.state !== 'empty') addLines(output.head.slice(source.start))
  revision.slots.forEach(({ block, write }, index) => {
    const text = write && local(format.print(callsOfItem(format, write)))
    const gap = index === 0 ? '' : separator
    if (!block) {
      if (text) addLines(gap + text)
      return
    }
    // The first block has no blank line of its own above it.
    const wasFirst = block === output.blocks[0]
    const lead = wasFirst ? gap + block.lead : block.lead
    const isSurplus = index === 0 && !wasFirst && lead === separator
    const body = text === undefined ? textOf(block) : rewritten(textOf(block), text, lineEnd)
    const rest = block.source.text.slice(block.end, block.stop)
    const whole = (stranded.get(block) ?? '') + (isSurplus ? '' : lead) + body + rest
    if (index === revision.slots.length - 1 && block === output.blocks.at(-1)) parts.push(whole)
    else addLines(whole)
  })
  parts.push(stranded.get(undefined) ?? '', output.tail)

  const after = source.text.slice(0, source.start) + parts.join('')
  return { path: source.file, before: output.exists ? source.text : undefined, after, edits }
}
