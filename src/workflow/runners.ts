// Reads the `runners` input of the reusable workflow.
import { Failure, unknownKey } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { vendorOfArchs } from '../environment/request.js'
import { shellWords } from '../options/shell-words.js'
import { boolean, string, validated, type ValueType } from '../options/types.js'
import { SETTINGS } from '../project/settings.js'
import { WORKFLOW_OPTIONS } from './inputs.js'
import { isReserved, VARIABLE_NAME } from '../system/variables.js'

export type JsonObject = Record<string, unknown>

export interface Runner {
  /** Its position in the list, from 1. */
  readonly number: number
  readonly name: string
  readonly runsOn: unknown
  readonly buildOn: unknown
  readonly container: JsonObject | undefined
  readonly env: Readonly<Record<string, string>>
  readonly shards: number
  readonly isOptional: boolean
  /** Its own values of inputs, as text. */
  readonly settings: Readonly<Record<string, string>>
}

/** The workflow's own inputs, as far as they matter here. */
export interface Defaults {
  readonly shards: number
  /** Whether a machine without a GPU can tell what to build for. */
  readonly knowsArchs: boolean
}

const gpuArchs = validated(SETTINGS['gpu-archs'].type, (archs) => {
  const vendor = vendorOfArchs(archs)
  return vendor instanceof Failure ? vendor : archs
})

const TEXT_KEYS: Record<string, ValueType<unknown>> = {
  name: string,
  'cmake-args': shellWords,
  setup: string,
  shards: WORKFLOW_OPTIONS.shards.type,
  optional: boolean,
  'gpu-archs': gpuArchs,
  'gpus-per-test': SETTINGS['gpus-per-test'].type,
  'min-gpus': SETTINGS['min-gpus'].type,
  'ctest-args': SETTINGS['ctest-args'].type,
}
const KEYS = ['runs-on', 'build-on', 'container', 'env', ...Object.keys(TEXT_KEYS)]
const CONTAINER_KEYS = ['image', 'options', 'env', 'volumes', 'ports', 'credentials']
const NOT_LABELS = 'must be a label, a list of labels, or a group with labels'

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** A JSON value as the text of an input. Undefined if it is not a single value. */
export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
    ? String(value)
    : undefined
}

/** The labels of a `runs-on` value, or undefined if it is none. */
function labelsOf(runsOn: unknown): string[] | undefined {
  const isGroup =
    isObject(runsOn) && Object.keys(runsOn).every((key) => key === 'group' || key === 'labels')
  const labels: unknown[] = (isGroup ? Object.values(runsOn) : [runsOn]).flat()
  const isLabel = (label: unknown): label is string =>
    typeof label === 'string' && label.trim() !== ''
  return labels.length > 0 && labels.every(isLabel) ? labels : undefined
}

function readSettings(fields: JsonObject): Record<string, string> | Failure {
  const settings: Record<string, string> = {}
  for (const [key, type] of Object.entries(TEXT_KEYS)) {
    const value = fields[key]
    if (value === undefined) continue
    const text = key === 'gpu-archs' && Array.isArray(value) ? value.join() : textOf(value)
    const parsed = text === undefined ? new Failure('it must be one string') : type.parse(text)
    if (parsed instanceof Failure) return new Failure(`${key}: ${parsed.reason}`, parsed.suggestion)
    settings[key] = text ?? ''
  }
  return settings
}

function readEnv(env: unknown = {}): Record<string, string> | Failure {
  if (!isObject(env)) return new Failure('env must be an object, such as {"NCCL_DEBUG": "WARN"}')
  const bad = Object.keys(env).find(
    (name) => !VARIABLE_NAME.test(name) || isReserved(name) || textOf(env[name]) === undefined,
  )
  if (bad !== undefined) {
    return new Failure(
      `env: ${quoted(bad)} is not a variable that can be set, or its value is not text`,
    )
  }
  return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, textOf(value) ?? '']))
}

function readContainer(value: unknown = ''): JsonObject | undefined | Failure {
  if (typeof value === 'string') return value ? { image: value } : undefined
  const unknown = Object.keys(isObject(value) ? value : {}).find(
    (key) => !CONTAINER_KEYS.includes(key),
  )
  if (unknown !== undefined) return unknownKey(unknown, CONTAINER_KEYS)
  const isFlat = (part: unknown): boolean =>
    (isObject(part) ? Object.values(part) : [part].flat()).every(
      (each) => textOf(each) !== undefined,
    )
  return isObject(value) && value.image && Object.values(value).every(isFlat)
    ? value
    : new Failure('container must be an image, or an object that has one')
}

function readRunner(
  fields: JsonObject,
  number: number,
  name: string,
  defaults: Defaults,
): Runner | Failure {
  const unknown = Object.keys(fields).find((key) => !KEYS.includes(key))
  if (unknown !== undefined) return unknownKey(unknown, KEYS)
  const { 'runs-on': runsOn, 'build-on': buildOn } = fields
  if (!labelsOf(runsOn)) return new Failure(`runs-on ${NOT_LABELS}`)
  if (buildOn !== undefined && !labelsOf(buildOn)) return new Failure(`build-on ${NOT_LABELS}`)
  const [settings, env, container] = [
    readSettings(fields),
    readEnv(fields.env),
    readContainer(fields.container),
  ]
  if (settings instanceof Failure) return settings
  if (env instanceof Failure) return env
  if (container instanceof Failure) return container
  if (buildOn !== undefined && !settings['gpu-archs'] && !defaults.knowsArchs) {
    return new Failure('build-on needs gpu-archs, as the machine that builds has no GPU to detect')
  }
  const shards = Number(settings.shards ?? defaults.shards)
  return {
    number,
    name,
    runsOn,
    buildOn,
    container,
    env,
    shards,
    isOptional: boolean.parse(settings.optional ?? '') === true,
    settings,
  }
}

export function readRunners(json: string, defaults: Defaults): Runner[] | Failure {
  let items: unknown
  try {
    items = JSON.parse(json)
  } catch (thrown) {
    return new Failure(
      `it is not valid JSON, such as ["gpu-runner"] (${(thrown as Error).message})`,
    )
  }
  if (!Array.isArray(items)) return new Failure('it must be a JSON list, such as ["gpu-runner"]')
  const runners: Runner[] = []
  for (const [index, item] of items.entries()) {
    const fields = isObject(item) && !labelsOf(item) ? item : { 'runs-on': item as unknown }
    const name = textOf(fields.name) ?? labelsOf(fields['runs-on'])?.join(', ')
    const runner = readRunner(fields, index + 1, name ?? '', defaults)
    if (runner instanceof Failure) {
      return new Failure(
        `in item ${index + 1}${name ? ` (${name})` : ''}, ${runner.reason}`,
        runner.suggestion,
      )
    }
    runners.push(runner)
  }
  return runners
}
