// What each rule may say in a manifest.
import { checkListItem, checkValue } from '../../cmake/arguments.js'
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { listOf, mapOf, record, refined, scalar, type Shape } from '../../options/shape.js'
import { boolean, matching, string, validated, type ValueType } from '../../options/types.js'
import type { Keyword } from '../../project/config.js'
import { keywordRule, positionalRule, SET_KEYWORDS, type Rule } from './rule.js'
import type { Signatures } from './signatures.js'

/** A keyword's values, or false if the keyword is left out. */
type KeywordValues = readonly string[] | false

const name = scalar({
  ...validated(matching(/^[^\s;]+$/, 'one word'), checkValue),
  schema: string.schema,
})

/** In the schema a flag may also be a matrix expression. */
const flag: ValueType<boolean> = { ...boolean, schema: { type: ['boolean', 'string'] } }

function notOneOf(keywords: readonly string[]): (value: string) => string | Failure {
  return (value) =>
    keywords.includes(value)
      ? new Failure(`CMake would take ${quoted(value)} for a keyword`)
      : value
}

function valuesShape(kind: Keyword['kind'], text: ValueType<string>): Shape<KeywordValues> {
  const unlessEmpty = (values: string[]): KeywordValues => values.length > 0 && values
  switch (kind) {
    case 'string':
      return refined(scalar(text), (value) => [value])
    case 'flag':
      return refined(scalar(flag), (isOn) => isOn && [])
    case 'list':
      return refined(listOf(scalar(text)), unlessEmpty)
    case 'map': {
      const item = validated(string, checkListItem)
      return refined(mapOf(scalar(item), item), (map) =>
        unlessEmpty([...map].map((pair) => pair.join('='))),
      )
    }
  }
}

function keywordShape(command: string, keywords: readonly Keyword[]): Shape<Rule> {
  const text = validated(
    validated(string, checkListItem),
    notOneOf(keywords.map((each) => each.keyword)),
  )
  const keyed = keywords.map((each) => ({ ...each, key: each.keyword.toLowerCase() }))
  const fields = Object.fromEntries(keyed.map(({ key, kind }) => [key, valuesShape(kind, text)]))
  const required = keyed.filter((each) => each.required).map(({ key }) => key)
  return refined(record(fields, required), (given) =>
    keywordRule(
      command,
      keyed.flatMap(({ key, kind, default: isOn }) => {
        const values = Object.hasOwn(given, key) ? given[key] : kind === 'flag' && isOn && []
        return values ? { key, values } : []
      }),
    ),
  )
}

const setValue = validated(validated(string, checkValue), notOneOf(SET_KEYWORDS))

const setValues = refined(listOf(scalar(setValue)), (values) => {
  const broken = values.length > 1 ? values.map(checkListItem) : []
  return broken.find((each) => each instanceof Failure) ?? values
})

const set = refined(record({ name, value: setValues }, ['name', 'value']), (given) =>
  positionalRule('set', given.name, given.value),
)

const deps = refined(listOf(name), (targets) =>
  targets.length > 0 ? targets : new Failure('it needs at least one target'),
)

const addDependencies = refined(record({ target: name, deps }, ['target', 'deps']), (given) =>
  positionalRule('add_dependencies', given.target, given.deps),
)

export function ruleShapes(signatures: Signatures): Map<string, Shape<Rule>> {
  return new Map([
    ...[...signatures].map(
      ([command, keywords]) => [command, keywordShape(command, keywords)] as const,
    ),
    ['set', set],
    ['add_dependencies', addDependencies],
  ])
}
