// Reads the `runners` input of the reusable workflow.
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { SourceText } from '../diagnostics/source-text.js'
import { quoted } from '../diagnostics/wording.js'
import { vendorOfArchs } from '../environment/request.js'
import { readOptions, type Option, type Values } from '../options/model.js'
import {
  listOf,
  mapOf,
  record,
  refined,
  scalar,
  type Complain,
  type Shape,
} from '../options/shape.js'
import { shellWords } from '../options/shell-words.js'
import { boolean, matching, string, validated, variableName } from '../options/types.js'
import { parseYaml, type Node } from '../options/yaml.js'
import { SETTINGS } from '../project/settings.js'
import { isReserved } from '../system/variables.js'
import { JOB_OPTIONS, RUNNER_OPTIONS } from './inputs.js'

/** Inputs by name, as text. */
export type TextInputs = Readonly<Record<string, string>>

export type RunsOn = string | string[] | { group?: string; labels?: string | string[] }

export interface Container {
  readonly image: string
  readonly options?: string
  readonly env?: Readonly<Record<string, string>>
  readonly volumes?: readonly string[]
  readonly ports?: readonly string[]
  readonly credentials?: { readonly username: string; readonly password?: string }
}

export interface Runner {
  /** Its position in the list, from 1. */
  readonly number: number
  readonly name: string
  /** Undefined if it only compiles. */
  readonly runsOn: RunsOn | undefined
  readonly buildOn: RunsOn | undefined
  readonly container: Container | undefined
  readonly env: Readonly<Record<string, string>>
  readonly isOptional: boolean
  readonly cmakeArgs: string
  /** The inputs of the call, with its own values in their place. */
  readonly inputs: TextInputs
  /** Some of those, parsed. */
  readonly values: Values<typeof JOB_OPTIONS>
}

/** A value that is read in one way or another, depending on its node. */
function either<T>(choose: (node: Node) => Shape<T>): Shape<T> {
  return { schema: {}, read: (node, ...rest) => choose(node).read(node, ...rest) }
}

const text = scalar(string)
const label = scalar(matching(/\S/, 'a label'))
const labelList = refined(listOf(label), (all) =>
  all.length > 0 ? all : new Failure('it is empty'),
)
const labels = either<string | string[]>(({ kind }) => (kind === 'list' ? labelList : label))
const group = refined(record({ group: label, labels }), (fields) =>
  (fields.group ?? fields.labels) ? fields : new Failure('it needs group or labels'),
)
const runsOn = either<RunsOn>(({ kind }) => (kind === 'map' ? group : labels))

const settableName = validated(variableName, (name) =>
  isReserved(name) ? new Failure(`${quoted(name)} is a variable that cannot be set`) : name,
)
const variables = (key = string): Shape<Record<string, string>> =>
  refined(mapOf(text, key), (entries) => Object.fromEntries(entries))

const containerMap = record(
  {
    image: text,
    options: text,
    env: variables(),
    volumes: listOf(text),
    ports: listOf(text),
    credentials: record({ username: text, password: text }, ['username']),
  },
  ['image'],
)
const container = either<Container>(({ kind }) =>
  kind === 'map' ? containerMap : refined(text, (image) => ({ image })),
)

/** The text of an input, once its type has accepted it. An input of several lines may be a list. */
function inputText({ type, default: fallback }: Pick<Option, 'type' | 'default'>): Shape<string> {
  // In a list of arguments, nobody could tell whether an item with a space is one word or two.
  const takesLines = type.isList && type !== shellWords
  const whole = takesLines ? refined(listOf(text), (lines) => lines.join('\n')) : text
  return refined(whole, (value) => {
    // An empty text switches an optional input off.
    const parsed = value === '' && fallback === undefined ? value : type.parse(value)
    return parsed instanceof Failure ? parsed : value
  })
}

const gpuArchs = validated(SETTINGS['gpu-archs'].type, (archs) => {
  const vendor = vendorOfArchs(archs)
  return vendor instanceof Failure ? vendor : archs
})

const runnerMap = record({
  name: text,
  'runs-on': runsOn,
  'build-on': runsOn,
  container,
  env: variables(settableName),
  optional: scalar(boolean),
  'cmake-args': inputText({ type: shellWords, default: [] }),
  ...Object.fromEntries(
    Object.entries(RUNNER_OPTIONS).map(([name, each]) => [name, inputText(each)]),
  ),
  'gpu-archs': inputText({ type: gpuArchs, default: [] }),
})

type RunnerFields = NonNullable<ReturnType<typeof runnerMap.read>>

const isRunsOn = (node: Node): boolean =>
  node.kind !== 'map' || node.entries.every(({ key }) => ['group', 'labels'].includes(key.text))

const runnerFields = either<RunnerFields>((node) =>
  isRunsOn(node) ? refined(runsOn, (value) => ({ 'runs-on': value })) : runnerMap,
)

function nameOf(machine: RunsOn): string {
  return (typeof machine === 'string' ? [machine] : Object.values(machine).flat()).join(', ')
}

function runnerOf(fields: RunnerFields, number: number, ofCall: TextInputs): Runner | Failure {
  const { 'runs-on': runsOn, 'build-on': buildOn } = fields
  const machine = runsOn ?? buildOn
  if (!machine) return new Failure('it needs runs-on, or build-on if it only compiles')
  const own = Object.fromEntries(
    Object.entries(fields).filter(([name]) => name in RUNNER_OPTIONS),
  ) as TextInputs
  // The files that no runner cares about are ignored by this one too.
  const ignored = [ofCall, own].map((each) => each['paths-ignore'] ?? '').join('\n')
  const inputs: TextInputs = { ...ofCall, ...own, 'paths-ignore': ignored }
  if (buildOn && !inputs['gpu-archs'] && inputs['gpu-vendor'] !== 'none') {
    return new Failure('build-on needs gpu-archs, as the machine that builds has no GPU to detect')
  }
  if (inputs.preset && !inputs.build) {
    return new Failure('preset needs build, with commands such as cmake --preset')
  }
  return {
    number,
    name: fields.name ?? nameOf(machine),
    runsOn,
    buildOn,
    container: fields.container?.image ? fields.container : undefined,
    env: fields.env ?? {},
    isOptional: fields.optional ?? false,
    cmakeArgs: fields['cmake-args'] ?? '',
    inputs,
    values: readOptions(JOB_OPTIONS, (name) => inputs[name], String).values,
  }
}

/** Such as `item 2 (hopper)`, for an item that may have faults. */
function titleOf(item: Node, number: number): string {
  const entries = item.kind === 'map' ? item.entries : []
  const [name] = ['name', 'runs-on', 'build-on']
    .map((wanted) => entries.find(({ key }) => key.text === wanted)?.value)
    .flatMap((value) => (value?.kind === 'scalar' ? value.text : []))
  return name ? `item ${number} (${name})` : `item ${number}`
}

export function readRunners(yaml: string, ofCall: TextInputs): Runner[] | ReportedFailure {
  const problems: Diagnostic[] = []
  const complainAt = (offset: number, message: string, item?: string): void => {
    const { line, column = 1 } = new SourceText('runners', yaml).place(offset)
    const place = ['runners', item, `line ${line}`, `column ${column}`].filter(Boolean)
    problems.push(error('bad-usage', `In ${place.join(', ')}: ${message}`))
  }
  const root = parseYaml(yaml)
  if (root instanceof Failure) complainAt(root.offset, root.about('it is not valid YAML or JSON'))
  else if (root?.kind !== 'list') complainAt(0, 'it must be a list, such as ["gpu-runner"].')

  const items = !(root instanceof Failure) && root?.kind === 'list' ? root.items : []
  const runners = items.flatMap((item, index) => {
    const complain: Complain = ({ offset }, message) => {
      complainAt(offset, message, titleOf(item, index + 1))
    }
    const shape = refined(runnerFields, (fields) => runnerOf(fields, index + 1, ofCall))
    return shape.read(item, 'the runner', complain) ?? []
  })
  return problems.length > 0 ? new ReportedFailure(problems) : runners
}
