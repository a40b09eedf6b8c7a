// What the cells of several columns allow.
import { checkListItem, checkValue, joinItems, splitItems } from '../../cmake/arguments.js'
import { parseCondition } from '../../cmake/condition.js'
import { Failure, parseAll } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { quoted } from '../../diagnostics/wording.js'
import { boolean, choice, integer, string, validated, type ValueType } from '../../options/types.js'

export type CellType = ValueType<readonly string[]>

const SYNONYMS = new Map([
  ['windows', 'win32'],
  ['macos', 'apple'],
  ['darwin', 'apple'],
  ['cuda', 'gpu'],
  ['hip', 'rocm'],
])
const SECONDS = new Map([
  ['s', 1],
  ['m', 60],
  ['min', 60],
  ['h', 3600],
])

/** A cell that holds one value. If that parses to an empty text, the cell is blank. */
export function single(type: ValueType<string>): CellType {
  return {
    ...type,
    parse(text) {
      const value = type.parse(text)
      return value instanceof Failure ? value : [value].filter(Boolean)
    },
    format: ([value = '']) => value,
  }
}

export function itemsOfCell(text: string): string[] {
  return splitItems(text)
    .map((item) => item.trim())
    .filter(Boolean)
}

export function listOf(item: ValueType<string>): CellType {
  return {
    ...item,
    isList: true,
    parse: (text) => parseAll(itemsOfCell(text), (each) => item.parse(each)),
    format: joinItems,
  }
}

/** One of some words. For another common name of one, it suggests that word. */
export function word(words: readonly string[]): ValueType<string> {
  const type = choice(words)
  return {
    ...type,
    parse(text) {
      const value = type.parse(text)
      const synonym = SYNONYMS.get(text.toLowerCase())
      const isKnown = synonym !== undefined && words.includes(synonym)
      return value instanceof Failure && isKnown ? new Failure(value.reason, synonym) : value
    },
  }
}

/** Words that each stand for some CMake variables. The items are the variables. */
export function archs(words: ReadonlyMap<string, readonly string[]>): CellType {
  const wordFor = new Map(
    [...words].map(([name, variables]) => [variables.join(), name] as const).reverse(),
  )
  return {
    ...validated(listOf(word([...words.keys()])), (chosen) =>
      chosen.flatMap((each) => words.get(each) ?? []),
    ),
    format(variables) {
      const chosen: string[] = []
      // Each time, take the word that stands for the most of the next variables.
      for (let start = 0; start < variables.length;) {
        let end = Math.min(variables.length, start + LIMITS.conditions)
        while (end > start + 1 && !wordFor.has(variables.slice(start, end).join())) end--
        chosen.push(
          wordFor.get(variables.slice(start, end).join()) ?? `(${variables[start] ?? ''})`,
        )
        start = end
      }
      return chosen.join(';')
    },
  }
}

/** Data tools write whole numbers as 120.0 or 1.20E+02. With three zeros, the point may mark thousands. */
function asWholeNumber(text: string): string {
  const scientific = /^\d(?:[.,]\d+)?e\+?\d\d?$/i.test(text) ? Number(text.replace(',', '.')) : NaN
  return Number.isInteger(scientific) ? String(scientific) : text.replace(/^(\d+)[.,]00?$/, '$1')
}

/** A whole number, from 1. */
export const count = single(
  validated(string, (text) => {
    const value = integer({ min: 1, max: 65535 }).parse(asWholeNumber(text))
    return value instanceof Failure ? value : String(value)
  }),
)

export const oneLine = validated(string, (text) =>
  /[\r\n]/.test(text) ? new Failure(`${quoted(text)} has a line break`) : text,
)

export const cmakeValue = validated(oneLine, checkValue)
export const listItem = validated(oneLine, checkListItem)

export const systems = listOf(word(['linux', 'win32', 'apple']))

export const timeout = single(
  validated(string, (typed) => {
    const text = asWholeNumber(typed)
    if (/^0*[1-9]\d{0,8}$/.test(text)) return text
    const [, number, unit = ''] = /^(\d+) ?([a-z]+)$/i.exec(text) ?? []
    const seconds = Number(number) * (SECONDS.get(unit.toLowerCase()) ?? NaN)
    const suggestion = seconds > 0 && seconds < 1e9 ? String(seconds) : undefined
    return new Failure(`${quoted(text)} is not a positive whole number of seconds`, suggestion)
  }),
)

/** CTest also takes a fraction of a second. 1.500 is not one, as it may mean 1500. */
export const fractionalTimeout: CellType = {
  ...timeout,
  parse(text) {
    const whole = timeout.parse(text)
    const isFraction = /^(?:0[.,]\d{1,6}|\d{1,9}[.,]\d\d?)$/.test(text) && /[1-9]/.test(text)
    return whole instanceof Failure && isFraction ? [text.replace(',', '.')] : whole
  },
}

export const oneOrZero = single(
  validated(string, (text) => {
    const value = boolean.parse(asWholeNumber(text))
    return value instanceof Failure
      ? new Failure(`${quoted(text)} is not 1 or 0`)
      : boolean.format(value)
  }),
)

export const assignments = listOf(
  validated(listItem, (text) =>
    /^[A-Za-z_]\w*=/.test(text)
      ? text
      : new Failure(
          `${quoted(text)} is not NAME=value, with a name of letters, digits and _`,
          /^[A-Za-z_]\w* +=/.test(text) ? text.replace(/ += */, '=') : undefined,
        ),
  ),
)

export const conditions = validated(listOf(validated(string, parseCondition)), (items) =>
  items.length > LIMITS.conditions
    ? new Failure(`a row may have at most ${LIMITS.conditions} conditions`)
    : items,
)
