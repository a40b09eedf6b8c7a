// The tokens of the CMake language, as offsets into the text, so that skipping allocates nothing.
import { ParseError } from '../diagnostics/failure.js'

export const NEWLINE = 10
export const SPACE = 32
const QUOTE = 34
const HASH = 35
export const OPEN = 40
export const CLOSE = 41
const BRACKET = 91
const BACKSLASH = 92
const DOLLAR = 36

const BRACKET_OPENING = /\[=*\[/y
// CMake reads `[=` as two arguments when nothing follows it.
const LONE_BRACKET = /\[(?==+[ \t\r\n()#])/y
// Old-style parts of an unquoted argument: `$(VAR)`, and the quotes in `-DA="b c"`.
const MAKE_VARIABLE = /\$\(\w*\)/y
const INNER_QUOTES = /"(?:\$\(\w*\)|\\.|[^\r\n()#\\"]){0,10000}"/y

export function isSpace(code: number): boolean {
  return code <= SPACE && (code === SPACE || code === NEWLINE || code === 13 || code === 9)
}

function matchEnd(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at
  return pattern.test(text) ? pattern.lastIndex : undefined
}

/** The end of `[==[ ... ]==]`, if one opens at `at`. */
function bracketEnd(text: string, at: number): number | undefined {
  const content = matchEnd(BRACKET_OPENING, text, at)
  if (content === undefined) return undefined
  const closing = text.slice(at, content).replaceAll('[', ']')
  const end = text.indexOf(closing, content)
  if (end < 0) throw new ParseError('this bracket is never closed', at)
  return end + closing.length
}

function commentEnd(text: string, at: number): number {
  const end = bracketEnd(text, at + 1) ?? text.indexOf('\n', at)
  return end < 0 ? text.length : end
}

function quotedEnd(text: string, at: number): number {
  for (let end = at + 1; end < text.length; end++) {
    const code = text.charCodeAt(end)
    if (code === QUOTE) return end + 1
    if (code === BACKSLASH) end++
  }
  throw new ParseError('this quote is never closed', at)
}

function unquotedEnd(text: string, at: number): number {
  while (at < text.length) {
    const code = text.charCodeAt(at)
    if (isSpace(code) || code === OPEN || code === CLOSE || code === HASH) break
    if (code === QUOTE) {
      const end = matchEnd(INNER_QUOTES, text, at)
      if (end === undefined) break
      at = end
    } else if (code === BACKSLASH) {
      if (/^\r?\n|^$/.test(text.slice(at + 1, at + 3))) {
        throw new ParseError('a backslash cannot end a line outside quotes', at)
      }
      at += 2
    } else at = (code === DOLLAR ? matchEnd(MAKE_VARIABLE, text, at) : undefined) ?? at + 1
  }
  return at
}

export function skipSpace(text: string, at: number): number {
  while (at < text.length && isSpace(text.charCodeAt(at))) at++
  return at
}

/** Skips white space and comments, to the next token or the end of the text. */
export function nextToken(text: string, at: number): number {
  at = skipSpace(text, at)
  while (at < text.length && text.charCodeAt(at) === HASH) {
    at = skipSpace(text, commentEnd(text, at))
  }
  return at
}

/** The end of the token that starts at `at`. */
export function tokenEnd(text: string, at: number): number {
  const code = text.charCodeAt(at)
  if (code === OPEN || code === CLOSE) return at + 1
  if (code === QUOTE) return quotedEnd(text, at)
  if (code !== BRACKET) return unquotedEnd(text, at)
  return bracketEnd(text, at) ?? matchEnd(LONE_BRACKET, text, at) ?? unquotedEnd(text, at)
}

/** The start of the next line. Only white space and comments may follow a command on its own. */
export function restOfLine(text: string, at: number): number {
  while (at < text.length) {
    const code = text.charCodeAt(at)
    if (code === NEWLINE) return at + 1
    if (code === HASH) at = commentEnd(text, at)
    else if (isSpace(code)) at++
    else throw new ParseError('a command must start on a line of its own', at)
  }
  return at
}

/** The comments in a stretch of white space and comments. */
export function commentsIn(gap: string): string[] {
  const comments: string[] = []
  for (let at = skipSpace(gap, 0); at < gap.length;) {
    const end = commentEnd(gap, at)
    comments.push(gap.slice(at, end).trimEnd())
    at = skipSpace(gap, end)
  }
  return comments
}

export interface Token {
  /** The white space and comments before it. */
  gap: string
  text: string
  start: number
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = []
  for (let end = 0, at = nextToken(text, 0); at < text.length; at = nextToken(text, end)) {
    const gap = text.slice(end, at)
    end = tokenEnd(text, at)
    tokens.push({ gap, text: text.slice(at, end), start: at })
  }
  return tokens
}
