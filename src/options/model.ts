// The typed option model: each option has a type, a default and a description.
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import type { ValueType } from './types.js'

export interface Option<T = unknown, Default = unknown> {
  readonly type: ValueType<T>
  readonly default: Default
  readonly description: string
  /** How to show a default that is worked out at run time. */
  readonly defaultText?: string
  /** The environment variable, where it is not the one that the groups derive. */
  readonly variable?: string
}

type Extras = Pick<Option, 'defaultText' | 'variable'>

export function option<T>(
  type: ValueType<T>,
  fallback: NoInfer<T>,
  description: string,
  extras: Extras = {},
): Option<T, T> {
  return { type, default: fallback, description, ...extras }
}

/** An option whose value is undefined unless it is given. */
export function optional<T>(
  type: ValueType<T>,
  description: string,
  extras: Extras = {},
): Option<T, undefined> {
  return { type, default: undefined, description, ...extras }
}

export type Options = Readonly<Record<string, Option>>

export type Values<O extends Options> = {
  readonly [Name in keyof O]: O[Name] extends Option<infer T, infer Default> ? T | Default : never
}

export interface Group {
  /** This group's part of its variables' names. By default, its name in capitals. */
  readonly prefix?: string
  readonly options?: Options
  readonly groups?: Readonly<Record<string, Group>>
}

export interface NamedOption extends Option {
  /** Such as `flydsl.compile.opt_level`. */
  readonly path: string
  readonly variable: string
}

function inCapitals(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replaceAll('-', '_')
    .toUpperCase()
}

/** Every option in the group and below it, with its dotted path and its variable. */
export function flatten(group: Group, path = '', prefix = ''): NamedOption[] {
  const own = Object.entries(group.options ?? {}).map(([name, each]) => ({
    ...each,
    path: path + name,
    variable: each.variable ?? prefix + inCapitals(name),
  }))
  const nested = Object.entries(group.groups ?? {}).flatMap(([name, each]) =>
    flatten(each, `${path}${name}.`, `${prefix}${each.prefix ?? inCapitals(name)}_`),
  )
  return [...own, ...nested]
}

export function defaultText(each: Option): string {
  if (each.defaultText !== undefined) return each.defaultText
  if (typeof each.default === 'boolean') return String(each.default)
  return each.default === undefined ? '' : each.type.format(each.default)
}

/** Reads every option from text. Empty text means "not given", and so does text with a fault. */
export function readOptions<O extends Options>(
  options: O,
  textOf: (name: string) => string | undefined,
  subjectOf: (name: string) => string,
): { values: Values<O>; problems: Diagnostic[] } {
  const problems: Diagnostic[] = []
  const read = (name: string, { type, default: fallback }: Option): unknown => {
    const text = textOf(name)?.trim()
    const value = text ? type.parse(text) : fallback
    if (!(value instanceof Failure)) return value
    problems.push(error('bad-usage', value.about(subjectOf(name))))
    return fallback
  }
  const entries = Object.entries(options).map(([name, each]) => [name, read(name, each)])
  return { values: Object.fromEntries(entries) as Values<O>, problems }
}
