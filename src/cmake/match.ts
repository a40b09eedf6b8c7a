// Compares calls with text directly, which spares parsing a file that is up to date.
import type { Call } from './call.js'
import { CLOSE, isSpace, NEWLINE, OPEN, skipSpace, SPACE } from './lexer.js'

const NO_MATCH = -1

function isParenthesis(code: number): boolean {
  return code === OPEN || code === CLOSE
}

/** `startsWith`, which V8 compiles to a slower loop. */
function standsAt(text: string, at: number, word: string): boolean {
  return text.slice(at, at + word.length) === word
}

function matchCall(text: string, at: number, { name, args, usual }: Call): number {
  if (usual !== undefined && standsAt(text, at, usual)) return at + usual.length
  if (!standsAt(text, at, name) && text.slice(at, at + name.length).toLowerCase() !== name) {
    return NO_MATCH
  }
  at += name.length
  while (text.charCodeAt(at) === SPACE) at++
  if (text.charCodeAt(at++) !== OPEN) return NO_MATCH
  for (const arg of args) {
    const previous = at
    at = skipSpace(text, at)
    const isJoined =
      at === previous &&
      !isParenthesis(text.charCodeAt(at - 1)) &&
      !isParenthesis(text.charCodeAt(at))
    if (isJoined || !standsAt(text, at, arg)) return NO_MATCH
    at += arg.length
  }
  at = skipSpace(text, at)
  return text.charCodeAt(at) === CLOSE ? at + 1 : NO_MATCH
}

/** The start of the next command, which has to be on another line. */
function nextLine(text: string, at: number): number {
  let hasNewline = false
  for (; isSpace(text.charCodeAt(at)); at++) hasNewline ||= text.charCodeAt(at) === NEWLINE
  return hasNewline ? at : NO_MATCH
}

/**
 * Where the calls end in `text`, if they stand at `at` in any layout. A comment among them gives
 * undefined too, so that does not prove a difference.
 */
export function matchAt(text: string, at: number, calls: readonly Call[]): number | undefined {
  let isFirst = true
  for (const call of calls) {
    if (!isFirst) at = nextLine(text, at)
    if (at !== NO_MATCH) at = matchCall(text, at, call)
    if (at === NO_MATCH) return undefined
    isFirst = false
  }
  return at
}
