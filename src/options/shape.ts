// The structure of a YAML file, declared once: a shape both reads nodes and gives the JSON Schema.
import { error, type Code, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, unknownKey } from '../diagnostics/failure.js'
import type { SourceText } from '../diagnostics/source-text.js'
import { listed } from '../diagnostics/wording.js'
import { string, type JsonSchema, type ValueType } from './types.js'
import { parseYaml, type Node } from './yaml.js'

export type Complain = (node: Node, message: string) => void

export interface Shape<T> {
  readonly schema: JsonSchema
  /** Complains about every fault in the node, which `subject` names, and then returns undefined. */
  read(node: Node, subject: string, complain: Complain): T | undefined
}

const KIND_NAMES = { scalar: 'a single value', list: 'a list', map: 'a map of keys and values' }

export function isNull(node: Node): boolean {
  return node.kind === 'scalar' && node.isNull
}

/** Whether the node is of that kind. Complains if it is not. */
export function expectKind<K extends Node['kind']>(
  node: Node,
  kind: K,
  subject: string,
  complain: Complain,
): node is Extract<Node, { kind: K }> {
  if (node.kind === kind) return true
  const found = isNull(node) ? 'empty' : KIND_NAMES[node.kind]
  complain(node, `${subject} must be ${KIND_NAMES[kind]}, but is ${found}.`)
  return false
}

/** A shape whose result is checked or converted further. */
export function refined<T, U>(shape: Shape<T>, refine: (value: T) => U | Failure): Shape<U> {
  return {
    schema: shape.schema,
    read(node, subject, complain) {
      const value = shape.read(node, subject, complain)
      const result = value === undefined ? undefined : refine(value)
      if (!(result instanceof Failure)) return result
      complain(node, result.about(subject))
      return undefined
    },
  }
}

export function scalar<T>(type: ValueType<T>): Shape<T> {
  const text: Shape<string> = {
    schema: type.schema,
    read: (node, subject, complain) =>
      expectKind(node, 'scalar', subject, complain) ? node.text : undefined,
  }
  return refined(text, (value) => type.parse(value))
}

function allRead<T>(values: (T | undefined)[]): values is T[] {
  return !values.includes(undefined)
}

/** A list. A single value stands for a list of one. */
export function listOf<T>(item: Shape<T>): Shape<T[]> {
  return {
    schema: { anyOf: [{ type: 'array', items: item.schema }, item.schema] },
    read(node, subject, complain) {
      const items = node.kind === 'list' ? node.items : [node]
      const values = items.map((each) => item.read(each, subject, complain))
      return allRead(values) ? values : undefined
    },
  }
}

/** A map whose keys the user chooses. */
export function mapOf<T>(value: Shape<T>, keyType = string): Shape<Map<string, T>> {
  const key = scalar(keyType)
  return {
    schema: { type: 'object', additionalProperties: value.schema },
    read(node, subject, complain) {
      if (!expectKind(node, 'map', subject, complain)) return undefined
      const entries = node.entries.map((entry) => {
        const name = key.read(entry.key, subject, complain)
        const read = value.read(entry.value, entry.key.text, complain)
        return name === undefined || read === undefined ? undefined : ([name, read] as const)
      })
      return allRead(entries) ? new Map(entries) : undefined
    },
  }
}

export function described<T>(description: string, shape: Shape<T>): Shape<T> {
  return { ...shape, schema: { description, ...shape.schema } }
}

type Fields = Record<string, Shape<unknown>>
type Read<S> = S extends Shape<infer T> ? T : never
type RecordOf<F extends Fields, R extends keyof F> = { [K in R]: Read<F[K]> } & {
  [K in keyof F]?: Read<F[K]>
}

/** A map with known keys. A key without a value counts as not given. */
export function record<F extends Fields, R extends keyof F & string = never>(
  fields: F,
  required: readonly R[] = [],
): Shape<RecordOf<F, R>> {
  const shapes = new Map(Object.entries(fields))
  const properties = Object.fromEntries([...shapes].map(([key, shape]) => [key, shape.schema]))
  return {
    schema: { type: 'object', properties, required, additionalProperties: false },
    read(node, subject, complain) {
      if (!expectKind(node, 'map', subject, complain)) return undefined
      const values = new Map<string, unknown>()
      for (const { key, value } of node.entries) {
        const shape = shapes.get(key.text)
        if (!shape) {
          const fault = unknownKey(key.text, [...shapes.keys()])
          complain(key, fault.about(`Unknown key in ${subject}`))
          // A misspelt key is one fault, so the key that was meant does not count as missing.
          values.set(fault.suggestion ?? key.text, undefined)
          values.set(key.text, undefined)
        } else if (!isNull(value)) values.set(key.text, shape.read(value, key.text, complain))
      }
      const missing = required.filter((key) => !values.has(key))
      if (missing.length > 0) complain(node, `${subject} needs ${listed(missing)}.`)
      const isSound = missing.length === 0 && allRead([...values.values()])
      return isSound ? (Object.fromEntries(values) as RecordOf<F, R>) : undefined
    },
  }
}

/** Reads a YAML file. An empty file reads as an empty map. */
export function readYaml<T>(
  source: SourceText,
  shape: Shape<T>,
  code: Code,
): { value: T | undefined; problems: Diagnostic[] } {
  const root = parseYaml(source.text)
  if (root instanceof Failure) {
    const message = `This is not valid YAML: ${root.reason}.`
    const hint = 'A value that has one of * [ ] { } , : # may need single quotes.'
    return {
      value: undefined,
      problems: [error(code, message, { ...source.place(root.offset), hint })],
    }
  }
  // An alias or a matrix reads one node many times, but its fault is reported once.
  const problems = new Map<string, Diagnostic>()
  const complain: Complain = (node, message) => {
    const id = `${node.kind} ${node.offset}`
    if (problems.has(id)) return
    const place = source.place(node.offset, node.kind === 'scalar' ? node.end : undefined)
    problems.set(id, error(code, message, place))
  }
  const empty: Node = { kind: 'map', offset: source.start, entries: [] }
  const value = shape.read(root && !isNull(root) ? root : empty, 'the file', complain)
  return { value, problems: [...problems.values()] }
}
