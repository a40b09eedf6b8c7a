// A rule as CMake, and the way back from a block.
import { quote, quoteIfNeeded, unquote } from '../../cmake/arguments.js'
import { areSameCalls, type Call } from '../../cmake/call.js'
import { INDENT } from '../../cmake/printer.js'
import { unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import type { Codec, Difference } from '../outputs/codec.js'
import type { Keyword } from '../../project/config.js'
import type { Signatures } from './signatures.js'

export interface Field {
  /** The keyword in lower case. */
  key: string
  /** None for a flag that is on. */
  values: readonly string[]
}

export interface Rule {
  command: string
  /** The variable, the target, or the value of the first keyword. */
  name: string
  fields: readonly Field[]
}

/** The two rules that are CMake's own commands, with the keys of their first and other arguments. */
export const POSITIONAL = new Map([
  ['set', { first: 'name', rest: 'value' }],
  ['add_dependencies', { first: 'target', rest: 'deps' }],
])

/** `set` obeys these even in quotes. */
export const SET_KEYWORDS = ['CACHE', 'PARENT_SCOPE']

export function keywordRule(command: string, fields: readonly Field[]): Rule {
  const named =
    fields.find(({ key }) => key === 'name') ?? fields.find(({ values }) => values.length > 0)
  return { command, name: named?.values[0] ?? command, fields }
}

export function positionalRule(command: string, name: string, values: readonly string[]): Rule {
  return { command, name, fields: [{ key: POSITIONAL.get(command)?.rest ?? '', values }] }
}

function readFields(args: readonly string[], keywords: readonly Keyword[]): Field[] | undefined {
  const fields: { key: string; values: string[]; kind: Keyword['kind'] }[] = []
  for (const arg of args) {
    const keyword = keywords.find((each) => each.keyword === arg)
    if (keyword) fields.push({ key: arg.toLowerCase(), values: [], kind: keyword.kind })
    else fields.at(-1)?.values.push(unquote(arg))
  }
  const fits = fields.every(({ kind, values: { length } }) =>
    kind === 'flag' ? length === 0 : kind === 'string' ? length === 1 : length > 0,
  )
  return fits && unique(fields.map(({ key }) => key)).length === fields.length ? fields : undefined
}

export class RuleCodec implements Codec<Rule> {
  readonly noun = 'rule'
  readonly blankLineBetween = true
  /** Command names have no case in CMake. */
  private readonly byLowerName

  constructor(readonly signatures: Signatures) {
    const entries = [...signatures].map(
      ([name, keywords]) => [name.toLowerCase(), { name, keywords }] as const,
    )
    this.byLowerName = new Map(entries)
  }

  callsOf({ command, name, fields }: Rule): Call[] {
    const args = POSITIONAL.has(command)
      ? [name, ...fields.flatMap(({ values }) => values)].map(quoteIfNeeded)
      : fields.flatMap(({ key, values }) => [key.toUpperCase(), ...values.map(quote)])
    return [{ name: command, args }]
  }

  /** One argument a line, and each value indented below its keyword. */
  print(calls: readonly Call[]): string {
    return calls
      .map(({ name, args }) => {
        const lines = POSITIONAL.has(name)
          ? args.map((arg, index) => (index === 0 ? arg : `\n${INDENT}${arg}`))
          : args.map((arg) => `\n${INDENT.repeat(arg.startsWith('"') ? 2 : 1)}${arg}`)
        return `${name}(${lines.join('')}\n)`
      })
      .join('\n')
  }

  keyOf({ command, name }: Rule): string {
    return `${command}(${name})`
  }

  read(commands: readonly Call[]): Rule | Failure {
    const [call] = commands
    const rule = call && this.guess(call)
    const isSame = rule && areSameCalls(commands, this.callsOf(rule))
    return isSame ? rule : new Failure('no rule can produce it')
  }

  /** More dependencies for a target, or a `set` under a condition, define nothing. */
  keysIn(commands: readonly Call[]): string[] {
    return commands.flatMap(({ name, args }) => {
      if (name === 'set' && commands.length === 1) {
        return this.keyOf(positionalRule(name, unquote(args[0] ?? ''), []))
      }
      const signature = this.byLowerName.get(name)
      const value = args[args.includes('NAME') ? args.indexOf('NAME') + 1 : 1]
      return signature && value
        ? this.keyOf({ command: signature.name, name: unquote(value), fields: [] })
        : []
    })
  }

  keysUsedIn(): string[] {
    return []
  }

  /** A kept block may add to a variable that a rule sets. */
  mayRepeat({ command }: Rule): boolean {
    return command === 'set'
  }

  differences(from: Rule, to: Rule): Difference[] {
    const valuesOf = ({ fields }: Rule, key: string): readonly string[] | undefined =>
      fields.find((field) => field.key === key)?.values
    const shown = (values: readonly string[] | undefined): string =>
      values?.length === 0 ? 'true' : (values ?? []).join(', ')
    return unique([...to.fields, ...from.fields].map(({ key }) => key)).flatMap((field) => {
      const [a, b] = [valuesOf(from, field), valuesOf(to, field)]
      return JSON.stringify(a) === JSON.stringify(b) ? [] : { field, from: shown(a), to: shown(b) }
    })
  }

  withField(rule: Rule, key: string, other: Rule): Rule {
    const order = (this.signatures.get(rule.command) ?? []).map(({ keyword }) =>
      keyword.toLowerCase(),
    )
    const fields = [
      ...rule.fields.filter((field) => field.key !== key),
      ...other.fields.filter((field) => field.key === key),
    ]
    return { ...rule, fields: fields.sort((a, b) => order.indexOf(a.key) - order.indexOf(b.key)) }
  }

  private guess({ name, args }: Call): Rule | undefined {
    if (POSITIONAL.has(name)) {
      const [first = '', ...rest] = args.map(unquote)
      const isPlain = name !== 'set' || !rest.some((value) => SET_KEYWORDS.includes(value))
      return isPlain ? positionalRule(name, first, rest) : undefined
    }
    const signature = this.byLowerName.get(name)
    const fields = signature && readFields(args, signature.keywords)
    return fields && keywordRule(signature.name, fields)
  }
}
