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
export const guardFor = memoized((condition: string): Call => ({
  name: 'if',
  args: tokenize(condition).map(({ text }) => text),
  usual: `if(${condition})`,
}))

/** The calls inside each of the guards, the first outermost. */
export function guarded(guards: readonly Call[], calls: readonly Call[]): Call[] {
  // Once for each row, where spreading what `map` returns has V8 compile its callers over and over.
  const all = guards.concat(calls)
  for (let open = guards.length; open > 0; open--) all.push(END_IF)
  return all
}

export function areSame(a: readonly Call[], b: readonly Call[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ name, args }, index) => {
      const other = b[index]
      return (
        other !== undefined &&
        (name === other.name || name.toLowerCase() === other.name.toLowerCase()) &&
        args.length === other.args.length &&
        args.every((arg, position) => arg === other.args[position])
      )
    })
  )
}

/** Equal for calls that are the same, to look them up by. */
export function fingerprint(calls: readonly Call[]): string {
  return calls.map(({ name, args }) => `${name}(${args.join(' ')})`).join('')
}
