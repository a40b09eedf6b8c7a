// The types of option values. Each parses what people type and formats what programs read.
import { Failure, parseAll } from '../diagnostics/failure.js'
import { closest, listed, quoted } from '../diagnostics/wording.js'
import { VARIABLE_NAME } from '../system/variables.js'

export type JsonSchema = Record<string, unknown>

export interface ValueType<T> {
  /** What is allowed, for help and the reference. */
  readonly label: string
  readonly schema: JsonSchema
  /** Set for lists, whose flags may be repeated. */
  readonly isList?: boolean
  parse(text: string): T | Failure
  format(value: T): string
}

const TRUE_WORDS = ['1', 'true', 'yes', 'on', 'y', 't']
const FALSE_WORDS = ['0', 'false', 'no', 'off', 'n', 'f']

export const boolean: ValueType<boolean> = {
  label: 'boolean',
  schema: { type: 'boolean' },
  parse(text) {
    const word = text.trim().toLowerCase()
    if (TRUE_WORDS.includes(word)) return true
    if (FALSE_WORDS.includes(word)) return false
    const allowed = `${TRUE_WORDS.join(' ')} for true, or ${FALSE_WORDS.join(' ')} for false`
    const guess = closest(word, ['true', 'false'])
    return new Failure(`${quoted(text)} is not a boolean; use ${allowed}`, guess)
  },
  format: (value) => (value ? '1' : '0'),
}

export function integer({ min, max }: { min?: number; max?: number } = {}): ValueType<number> {
  const from = min === undefined ? '' : ` from ${min}`
  const to = max === undefined ? '' : ` up to ${max}`
  const label = `whole number${from}${to}`
  return {
    label,
    schema: { type: 'integer', minimum: min, maximum: max },
    parse(text) {
      const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN
      const fits = Number.isSafeInteger(value) && value >= (min ?? value) && value <= (max ?? value)
      return fits ? value : new Failure(`${quoted(text)} is not a ${label}`)
    },
    format: String,
  }
}

export const string: ValueType<string> = {
  label: 'text',
  schema: { type: ['string', 'number', 'boolean'] },
  parse: (text) => text,
  format: (value) => value,
}

/** One of some words. Any case is accepted, and the value is in the case given here. */
export function choice<const T extends string>(choices: readonly T[]): ValueType<T> {
  return {
    label: choices.join(' | '),
    schema: { enum: choices },
    parse(text) {
      const word = text.trim().toLowerCase()
      return (
        choices.find((each) => each === text) ??
        choices.find((each) => each.toLowerCase() === word) ??
        new Failure(`${quoted(text)} is not one of ${listed(choices)}`, closest(word, choices))
      )
    },
    format: (value) => value,
  }
}

/** The trimmed items between separators, without the empty ones. */
export function splitList(text: string, separator: string | RegExp): string[] {
  return text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean)
}

export function list<T>(
  element: ValueType<T>,
  separator: string,
  accepted: string | RegExp = separator,
): ValueType<readonly T[]> {
  const layout = separator === '\n' ? 'lines' : 'list'
  return {
    label: `${layout} of ${element.label}`,
    schema: { type: 'array', items: element.schema },
    isList: true,
    parse: (text) => parseAll(splitList(text, accepted), (item) => element.parse(item)),
    format: (values) => values.map((value) => element.format(value)).join(separator),
  }
}

/** A type with a further rule. `check` returns the value, possibly tidied, or what is wrong. */
export function validated<T>(
  type: ValueType<T>,
  check: (value: T) => T | Failure,
  label = type.label,
): ValueType<T> {
  return {
    ...type,
    label,
    parse(text) {
      const value = type.parse(text)
      return value instanceof Failure ? value : check(value)
    },
  }
}

/** Text of a given form. `description` completes the sentence "... is not". */
export function matching(pattern: RegExp, description: string): ValueType<string> {
  const check = (text: string): string | Failure =>
    pattern.test(text) ? text : new Failure(`${quoted(text)} is not ${description}`)
  return { ...validated(string, check), schema: { type: 'string', pattern: pattern.source } }
}

export const variableName = matching(VARIABLE_NAME, 'a variable name')

export const pattern: ValueType<RegExp> = {
  label: 'regular expression',
  schema: { type: 'string' },
  parse(text) {
    try {
      return new RegExp(text)
    } catch (thrown) {
      const cause = (thrown as Error).message.replace(/^[^]*: /, '').toLowerCase()
      return new Failure(
        `${quoted(text)} is not a regular expression, such as ^cpu_ or fp16.*gemm (${cause})`,
      )
    }
  },
  format: ({ source }) => source,
}
