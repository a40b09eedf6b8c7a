// What the blocks of both kinds of table share: nested `if()`s round a call and its properties.
import { unquote } from '../cmake/arguments.js'
import { guarded, type Call } from '../cmake/call.js'
import { printTokens } from '../cmake/printer.js'
import type { Column } from './test.js'

/** A block read as a row. It is a guess until printing the row gives the block's tokens. */
export interface Guess {
  cells: Partial<Record<Column, string>>
  port: number
}

export interface Guarded {
  /** The arguments of each `if()`, outermost first. */
  guards: (readonly string[])[]
  call: Call
  properties: readonly string[]
}

/** `properties` starts with the test's name and PROPERTIES, and is left out if that is all. */
export function testBlock(
  guards: readonly Call[],
  call: Call,
  properties: readonly string[],
): Call[] {
  const setProperties = { name: 'set_tests_properties', args: properties }
  return guarded(guards, properties.length > 2 ? [call, setProperties] : [call])
}

export function splitGuarded(commands: readonly Call[]): Guarded | undefined {
  const depth = commands.findIndex(({ name }) => name !== 'if')
  const [call, next] = commands.slice(depth)
  if (!call) return undefined
  const guards = commands.slice(0, depth).map(({ args }) => args)
  return { guards, call, properties: next?.name === 'set_tests_properties' ? next.args : [] }
}

/** The value after a keyword, or blank. */
export function valueAfter(args: readonly string[], keyword: string): string {
  const index = args.indexOf(keyword, 1)
  return index < 0 ? '' : unquote(args[index + 1] ?? '')
}

export function conditionsCell(guards: readonly (readonly string[])[]): string {
  return guards.map(printTokens).join(';')
}

/** Takes a leading `VARIABLE=port` off a list of assignments. */
export function splitPort(envs: string, variable: string): { port: number; envs: string } {
  const [item = '', port = '0'] = new RegExp(`^${variable}=(\\d{1,9})(?:;|$)`).exec(envs) ?? []
  return { port: Number(port), envs: envs.slice(item.length) }
}
