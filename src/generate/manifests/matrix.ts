// `matrix`: one rule for each combination of values.
import { Failure, unknownKey } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { listOf, mapOf, refined, scalar, type Complain } from '../../options/shape.js'
import { matching, string } from '../../options/types.js'
import type { Node, ScalarNode } from '../../options/yaml.js'

export type Matrix = ReadonlyMap<string, readonly string[]>
type Combination = ReadonlyMap<string, string>

const EXPRESSION = /\$\{\{([^{}]*)\}\}/g

const axis = refined(listOf(scalar(string)), (values) =>
  values.length > 0 ? values : new Failure('it needs at least one value'),
)

export const matrixShape = mapOf(axis, matching(/^[\w-]+$/, 'a name of letters, digits, _ and -'))

const keyIn = (expression: string): string | undefined =>
  /^matrix\.(.+)$/.exec(expression.trim())?.[1]

export function scalarsIn(node: Node): ScalarNode[] {
  if (node.kind === 'scalar') return [node]
  if (node.kind === 'list') return node.items.flatMap(scalarsIn)
  return node.entries.flatMap(({ key, value }) => [key, ...scalarsIn(value)])
}

export function countCombinations(matrix: Matrix): number {
  return [...matrix.values()].reduce((product, { length }) => product * length, 1)
}

/** At most how many characters one expansion has. Undefined, with complaints, if one is unknown. */
export function measure(body: Node, matrix: Matrix, complain: Complain): number | undefined {
  const longest = new Map(
    [...matrix].map(([key, values]) => [
      key,
      values.reduce((most, { length }) => Math.max(most, length), 0),
    ]),
  )
  let size = 0
  for (const node of scalarsIn(body)) {
    size += node.text.length + 8
    for (const [whole, expression = ''] of node.text.matchAll(EXPRESSION)) {
      const key = keyIn(expression)
      size += longest.get(key ?? '') ?? NaN
      if (key === undefined) {
        complain(node, `${quoted(whole)} is not of the form \${{ matrix.name }}.`)
      } else if (matrix.size === 0) {
        complain(node, `${quoted(whole)} is in a rule that has no matrix.`)
      } else if (!matrix.has(key)) {
        complain(node, unknownKey(key, [...matrix.keys()]).about('Unknown matrix name'))
      }
    }
  }
  return Number.isNaN(size) ? undefined : size
}

/** The last key changes fastest. */
function combination(matrix: Matrix, index: number): Combination {
  const chosen = new Map<string, string>()
  for (const [key, values] of [...matrix].reverse()) {
    chosen.set(key, values[index % values.length] ?? '')
    index = Math.floor(index / values.length)
  }
  return chosen
}

function fillScalar(node: ScalarNode, values: Combination): ScalarNode {
  if (!node.text.includes('${{')) return node
  const valueOf = (_: string, expression: string): string =>
    values.get(keyIn(expression) ?? '') ?? ''
  return { ...node, text: node.text.replace(EXPRESSION, valueOf) }
}

function fill(node: Node, values: Combination): Node {
  if (node.kind === 'scalar') return fillScalar(node, values)
  if (node.kind === 'list') return { ...node, items: node.items.map((item) => fill(item, values)) }
  const entries = node.entries.map(({ key, value }) => ({
    key: fillScalar(key, values),
    value: fill(value, values),
  }))
  return { ...node, entries }
}

export function* expand(body: Node, matrix: Matrix): Generator<Node> {
  const count = countCombinations(matrix)
  for (let index = 0; index < count; index++) {
    yield matrix.size === 0 ? body : fill(body, combination(matrix, index))
  }
}
