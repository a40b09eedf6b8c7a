// Reads a manifest into its rules.
import type { Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, unknownKey } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import { SourceText } from '../../diagnostics/source-text.js'
import { listed } from '../../diagnostics/wording.js'
import { readSource, type Tree } from '../../system/tree.js'
import { described, expectKind, readYaml, record } from '../../options/shape.js'
import type { Complain, Shape } from '../../options/shape.js'
import type { JsonSchema } from '../../options/types.js'
import type { Node } from '../../options/yaml.js'
import {
  countCombinations,
  expand,
  matrixShape,
  measure,
  scalarsIn,
  type Matrix,
} from './matrix.js'
import type { Rule } from './rule.js'
import { ruleShapes } from './shapes.js'
import { BUILT_IN, type Signatures } from './signatures.js'

export interface Manifest {
  source: SourceText
  /** Each rule with its YAML. */
  rules: Map<Rule, Node>
  /** The text in rules with a fault. Their names are among it, perhaps with matrix expressions. */
  faultyText: string[]
}

/** A rule before its matrix is expanded. */
interface Template {
  command: string
  shape: Shape<Rule>
  body: Node
  matrix: Matrix
  size: number
}

function readTemplate(
  item: Node,
  shapes: Map<string, Shape<Rule>>,
  complain: Complain,
): Template | undefined {
  if (!expectKind(item, 'map', 'A rule', complain)) return undefined
  const axes = item.entries.find(({ key }) => key.text === 'matrix')
  const matrix = axes
    ? matrixShape.read(axes.value, 'matrix', complain)
    : new Map<string, string[]>()
  const calls = item.entries.filter((entry) => entry !== axes)
  const unknown = calls.filter(({ key }) => !shapes.has(key.text))
  for (const { key } of unknown) {
    complain(key, unknownKey(key.text, [...shapes.keys(), 'matrix']).about('Unknown rule'))
  }
  if (unknown.length > 0) return undefined
  const [call] = calls
  const shape = call && shapes.get(call.key.text)
  if (!shape || calls.length > 1) {
    const found = listed(calls.map(({ key }) => key.text)) || 'none'
    complain(item, `Each item of rules must be one rule, but this one has ${found}.`)
    return undefined
  }
  const size = matrix && measure(call.value, matrix, complain)
  return matrix && size !== undefined
    ? { command: call.key.text, shape, body: call.value, matrix, size }
    : undefined
}

/** Whether the expansion stays within the limits. It is counted before any of it is done. */
function isWithinLimits(
  templates: Iterable<[Node, Template | undefined]>,
  complain: Complain,
): boolean {
  let [rules, characters] = [0, 0]
  for (const [item, template] of templates) {
    const count = template ? countCombinations(template.matrix) : 1
    rules += count
    characters += count * (template?.size ?? 0)
    if (rules > LIMITS.rules || characters > LIMITS.outputBytes / 2) {
      const limit =
        rules > LIMITS.rules ? `${LIMITS.rules} rules` : `${LIMITS.outputBytes / 2 ** 21} MiB`
      complain(item, `Here the manifest expands past the limit of ${limit}. Split it.`)
      return false
    }
  }
  return true
}

function rulesShape(signatures: Signatures, source: SourceText): Shape<Manifest> {
  const shapes = ruleShapes(signatures)
  const calls = Object.fromEntries([...shapes].map(([command, { schema }]) => [command, schema]))
  const matrix = {
    description: 'One rule for each combination of these values.',
    ...matrixShape.schema,
  }
  return {
    // Rules that a project declares under `signatures` are not known to the schema.
    schema: {
      type: 'array',
      items: {
        type: 'object',
        properties: { matrix, ...calls },
        additionalProperties: { type: 'object' },
      },
    },
    read(node, subject, complain) {
      if (!expectKind(node, 'list', subject, complain)) return undefined
      const templates = node.items.map((item): [Node, Template | undefined] => [
        item,
        readTemplate(item, shapes, complain),
      ])
      if (!isWithinLimits(templates, complain)) return undefined
      const manifest: Manifest = { source, rules: new Map(), faultyText: [] }
      const addFaulty = (faulty: Node): void => {
        for (const { text } of scalarsIn(faulty)) manifest.faultyText.push(text)
      }
      for (const [item, template] of templates) {
        if (!template) addFaulty(item)
        else {
          for (const body of expand(template.body, template.matrix)) {
            const rule = template.shape.read(body, template.command, complain)
            if (rule) manifest.rules.set(rule, template.body)
            else addFaulty(body)
          }
        }
      }
      return manifest
    },
  }
}

function manifestShape(signatures: Signatures, source: SourceText): Shape<{ rules: Manifest }> {
  return record(
    { rules: described('The CMake calls to write, in order.', rulesShape(signatures, source)) },
    ['rules'],
  )
}

export function manifestSchema(): JsonSchema {
  return manifestShape(BUILT_IN, new SourceText('', '')).schema
}

export function readManifest(
  tree: Tree,
  file: string,
  signatures: Signatures,
): { manifest: Manifest | undefined; problems: readonly Diagnostic[] } {
  const source = readSource(tree, file, LIMITS.sourceBytes, 'bad-rule')
  if (source instanceof Failure) return { manifest: undefined, problems: source.findings }
  const { value, problems } = readYaml(source, manifestShape(signatures, source), 'bad-rule')
  return { manifest: value?.rules, problems }
}

/** An item of `rules` with a `#` before each of its lines. */
const COMMENTED_RULE = /^[ \t]*#([ \t]*)- .*(?:\r?\n[ \t]*#\1[ \t]+\S.*){0,1000}/gm

/** The rules that someone has switched off by turning them into comments. */
export function commentedRules({ file, text }: SourceText, signatures: Signatures): Rule[] {
  const rules: Rule[] = []
  for (const [lines] of text.matchAll(COMMENTED_RULE)) {
    const source = new SourceText(file, `rules:\n${lines.replace(/^[ \t]*#/gm, '')}`)
    const { value } = readYaml(source, manifestShape(signatures, source), 'bad-rule')
    for (const rule of value?.rules.rules.keys() ?? []) rules.push(rule)
    if (rules.length > LIMITS.rules) break
  }
  return rules
}
