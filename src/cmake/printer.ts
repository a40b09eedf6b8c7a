import type { Call } from './call.js'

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
export type LineRule = (call: Call, arg: string) => boolean

function printCall(call: Call, indent: string, startsLine: LineRule): string {
  const { name, args } = call
  const line = `${indent}${name}(${printTokens(args)})`
  if (line.length <= WIDTH || !args.some((arg) => startsLine(call, arg))) return line
  const parts = args.map(
    (arg, index) => (index === 0 || startsLine(call, arg) ? `\n${indent}${INDENT}` : ' ') + arg,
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
