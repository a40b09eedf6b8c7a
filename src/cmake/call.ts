// CMake commands as data, and how two of them are compared.
import { areSame, memoized } from '../collections/collections.js'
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

function isSameName(a: Call, b: Call): boolean {
  return a.name === b.name || a.name.toLowerCase() === b.name.toLowerCase()
}

/** Whether the calls have the same tokens. */
export function areSameCalls(these: readonly Call[], those: readonly Call[]): boolean {
  return areSame(these, those, (a, b) => isSameName(a, b) && areSame(a.args, b.args))
}

/** A text that is equal for calls with the same tokens, for use as a key. */
export function fingerprint(calls: readonly Call[]): string {
  return calls.map(({ name, args }) => `${name.toLowerCase()}(${args.join(' ')})`).join('')
}
