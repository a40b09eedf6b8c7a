// Splits a line into words as a shell would, and quotes words for one.
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import type { ValueType } from './types.js'

// CMake's `$<...>` is one piece of a word, although a shell would take it for redirection.
// A backslash before a letter stays, for Windows paths.
const PIECE = /(\s+)|'([^']*)'|"((?:\\.|[^"\\])*)"|\\(\W)|(\$<)|([|&<>])|[^'"\\]|\\\w/gsy

export interface Word {
  text: string
  /** Whether any part of it was in quotes or had a backslash. */
  isQuoted: boolean
}

/** Words and quotes as in a POSIX shell. Nothing is expanded, and there are no pipes. */
export function splitWords(text: string): Word[] | Failure {
  const words: Word[] = []
  let word: Word | undefined
  let [consumed, openExpressions] = [0, 0]
  for (const [piece, space, single, double, escaped, expression, operator] of text.matchAll(
    PIECE,
  )) {
    consumed += piece.length
    if (expression) openExpressions++
    if (operator === '>' && openExpressions > 0) openExpressions--
    else if (operator && openExpressions === 0) return needsShell(text, operator)
    if (piece === ';' && /^(?:\s|$)/.test(text.slice(consumed, consumed + 1))) {
      return needsShell(text, piece)
    }
    if (!space) {
      const literal = single ?? escaped ?? double?.replace(/\\([$`"\\])/g, '$1')
      word ??= { text: '', isQuoted: false }
      word.text += literal ?? piece
      word.isQuoted ||= literal !== undefined
    } else if (word !== undefined) {
      words.push(word)
      word = undefined
    }
  }
  if (consumed < text.length) {
    const cause =
      text[consumed] === '\\' ? 'ends with a backslash' : 'has a quote that is not closed'
    return new Failure(`${quoted(text)} ${cause}`)
  }
  return word === undefined ? words : [...words, word]
}

function needsShell(text: string, operator: string): Failure {
  const remedy = `put it in quotes to pass it as text, or use sh -c '...'`
  return new Failure(`${quoted(text)} has ${operator}, but no shell runs it; ${remedy}`)
}

/** One word for a POSIX shell, in which nothing is expanded. */
export function shellQuote(word: string): string {
  return /^[\w./:=+,@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
}

export const shellWords: ValueType<readonly string[]> = {
  label: 'shell words',
  schema: { type: 'string' },
  isList: true,
  parse(text) {
    const words = splitWords(text)
    return words instanceof Failure ? words : words.map((word) => word.text)
  },
  format: (words) => words.map(shellQuote).join(' '),
}
