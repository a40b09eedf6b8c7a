// Prints CMake commands, or changes their arguments in place.
import type { Call } from './call.js'
import { nextToken, tokenEnd } from './lexer.js'

const WIDTH = 80
export const INDENT = '  '

/** Tokens with single spaces between them, and none just inside parentheses. */
export function printTokens(tokens: readonly string[]): string {
  let text = ''
  let previous = '('
  for (const token of tokens) {
    text += token === ')' || previous === '(' ? token : ` ${token}`
    previous = token
  }
  return text
}

/** Whether a line starts at this argument, in a call that is too long for one. */
export type LineRule = (call: Call, arg: string, index: number) => boolean

function printCall(call: Call, indent: string, startsLine: LineRule): string {
  const { name, args } = call
  const line = `${indent}${name}(${printTokens(args)})`
  if (line.length <= WIDTH || !args.some((arg, index) => startsLine(call, arg, index))) return line
  const parts = args.map(
    (arg, index) =>
      (index === 0 || startsLine(call, arg, index) ? `\n${indent}${INDENT}` : ' ') + arg,
  )
  return `${indent}${name}(${parts.join('')})`
}

/** One command a line, indented inside `if()`, without a final line end. */
export function printCalls(calls: readonly Call[], startsLine: LineRule): string {
  let depth = 0
  const lines = calls.map((call) => {
    if (call.name === 'endif') depth--
    return printCall(call, INDENT.repeat(call.name === 'if' ? depth++ : depth), startsLine)
  })
  return lines.join('\n')
}

const isParenthesis = (token: string): boolean => token === '(' || token === ')'

/**
 * The code with other arguments in the same layout. Undefined if the calls need more than that,
 * such as another command or one more argument.
 */
export function replaceArguments(code: string, calls: readonly Call[]): string | undefined {
  let [result, copied, at] = ['', 0, 0]
  const next = (): string => {
    const start = nextToken(code, at)
    at = tokenEnd(code, start)
    return code.slice(start, at)
  }
  for (const { name, args } of calls) {
    if (next().toLowerCase() !== name.toLowerCase() || next() !== '(') return undefined
    for (const arg of args) {
      const token = next()
      if (token === arg) continue
      if (isParenthesis(token) || isParenthesis(arg) || arg.includes('\n')) return undefined
      result += code.slice(copied, at - token.length) + arg
      copied = at
    }
    if (next() !== ')') return undefined
  }
  return at === code.length ? result + code.slice(copied) : undefined
}
