// CMake commands as data, and how two of them are compared.
import { memoized } from '../collections/collections.js'
import { tokenize } from './lexer.js'

/** A command as tokens, free of layout. */
export interface Call {
  name: string
  /** As written, with quotes. Inner parentheses are arguments too. */
  args: readonly string[]
  /** For a call that many blocks share: how it is usually written, to match it in one step. */
  usual?: string
}

const END_IF: Call = { name: 'endif', args: [], usual: 'endif()' }

/** The `if()` of a condition. Tables repeat theirs, so each is lexed once. */
const guardFor = memoized((condition: string): Call => ({
  name: 'if',
  args: tokenize(condition).map(({ text }) => text),
  usual: `if(${condition})`,
}))

/** The calls inside an `if()` for each of the conditions, the first outermost. */
export function guarded(conditions: readonly string[], calls: readonly Call[]): Call[] {
  const all: Call[] = []
  for (const condition of conditions) all.push(guardFor(condition))
  for (const call of calls) all.push(call)
  for (let open = conditions.length; open > 0; open--) all.push(END_IF)
  return all
}

/** A text that is equal for calls with the same tokens. Every comparison of calls uses it. */
export function fingerprint(calls: readonly Call[]): string {
  return calls.map(({ name, args }) => `${name.toLowerCase()}(${args.join(' ')})`).join('')
}
