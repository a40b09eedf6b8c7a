// One call of the reusable workflow: its inputs, and its runners.
import { compareText } from '../collections/collections.js'
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { readOptions, type Values } from '../options/model.js'
import { WORKFLOW_OPTIONS } from './inputs.js'
import { digestOf } from '../system/digest.js'
import { readRunners, textOf, type JsonObject, type Runner } from './runners.js'

export interface WorkflowCall {
  /** Every input as text. */
  readonly inputs: Readonly<Record<string, string>>
  readonly values: Values<typeof WORKFLOW_OPTIONS>
  readonly runners: readonly Runner[]
}

export function inputsAsText(json: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(JSON.parse(json) as JsonObject).map(([name, value]) => [
      name,
      textOf(value) ?? '',
    ]),
  )
}

export function badRunners(failure: Failure): ReportedFailure {
  return new ReportedFailure([error('bad-usage', failure.about('runners'))])
}

export function readCall(inputs: WorkflowCall['inputs']): WorkflowCall | ReportedFailure {
  const { values, problems } = readOptions(
    WORKFLOW_OPTIONS,
    (name) => inputs[name],
    (name) => `Input ${name}`,
  )
  if (problems.length > 0) return new ReportedFailure(problems)
  const knowsArchs = Boolean(inputs['gpu-archs']) || inputs['gpu-vendor'] === 'none'
  const runners = readRunners(values.runners, { shards: values.shards, knowsArchs })
  return runners instanceof Failure ? badRunners(runners) : { inputs, values, runners }
}

export function shortDigest(data: unknown): string {
  return digestOf(JSON.stringify(data), 12)
}

/** Names the artifacts and caches, which two calls in one workflow must not share. */
export function idOf(inputs: WorkflowCall['inputs']): string {
  // These may differ from one run to the next, and change nothing about the tests.
  const lasting = Object.entries(inputs).filter(([name]) => !['allow-forks', 'base'].includes(name))
  return `cmake-rig-${shortDigest(lasting.sort(([a], [b]) => compareText(a, b)))}`
}
