// Option groups that a project declares in YAML, read into the same model as the built-in ones.
import { Failure } from '../diagnostics/failure.js'
import type { Group, Option } from './model.js'
import { described, listOf, mapOf, record, refined, scalar, type Shape } from './shape.js'
import {
  boolean,
  choice,
  integer,
  list,
  matching,
  string,
  variableName,
  type ValueType,
} from './types.js'

const name = matching(/^[A-Za-z_][\w-]*$/, 'a name of letters, digits, _ and -')
const variable = scalar(variableName)

interface Declaration {
  type: 'boolean' | 'integer' | 'string' | 'list'
  of?: 'integer' | 'string'
  separator?: string
  min?: number
  max?: number
  choices?: string[]
  default?: string[]
  description?: string
  variable?: string
}

function elementType({ type, of, min, max, choices }: Declaration): ValueType<unknown> | Failure {
  const kind = type === 'list' ? (of ?? 'string') : type
  if (kind !== 'integer' && (min ?? max) !== undefined) {
    return new Failure('min and max are for integers')
  }
  if (kind !== 'string' && choices) return new Failure('choices are for strings')
  if (kind === 'boolean') return boolean
  if (kind === 'integer') return integer({ min, max })
  return choices ? choice(choices) : string
}

function toOption(declaration: Declaration): Option | Failure {
  const { separator = ',', description = '' } = declaration
  const isList = declaration.type === 'list'
  if (!isList && (declaration.of ?? declaration.separator) !== undefined) {
    return new Failure('of and separator are for lists')
  }
  const element = elementType(declaration)
  if (element instanceof Failure) return element
  const type: ValueType<unknown> = isList ? list(element, separator) : element
  const fallback = declaration.default && type.parse(declaration.default.join(separator))
  if (fallback instanceof Failure) return new Failure(`its default ${fallback.reason}`)
  return { type, default: fallback, description, variable: declaration.variable }
}

const declaration = record(
  {
    type: scalar(choice(['boolean', 'integer', 'string', 'list'])),
    of: described("The type of a list's items.", scalar(choice(['integer', 'string']))),
    separator: described(
      "What stands between a list's items.",
      scalar(matching(/./, 'a character')),
    ),
    min: scalar(integer()),
    max: scalar(integer()),
    choices: listOf(scalar(string)),
    default: described('What the program assumes. It is not exported.', listOf(scalar(string))),
    description: scalar(string),
    variable: described('The variable, if not the one that the groups derive.', variable),
  },
  ['type'],
)

function byName<T>(shape: Shape<T>): Shape<Record<string, T>> {
  return refined(mapOf(shape, name), (entries) => Object.fromEntries(entries))
}

export const optionGroups: Shape<Record<string, Group>> = byName({
  schema: { $ref: '#/definitions/group' },
  read: (node, subject, complain) => group.read(node, subject, complain),
})

const group: Shape<Group> = record({
  prefix: described(
    "The group's part of each variable. By default, its name in capitals.",
    variable,
  ),
  options: byName(refined(declaration, toOption)),
  groups: optionGroups,
})

export const GROUP_DEFINITIONS = { group: group.schema }
