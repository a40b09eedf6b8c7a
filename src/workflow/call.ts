// One call of the reusable workflow: its inputs, and its runners.
import { INPUTS } from '../action/interface.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { readOptions, type Values } from '../options/model.js'
import { openProject, type Project } from '../project/project.js'
import { digestOf } from '../system/digest.js'
import { PASSED_ON, WORKFLOW_OPTIONS } from './inputs.js'
import { readRunners, type Runner, type TextInputs } from './runners.js'

export interface WorkflowCall {
  readonly inputs: TextInputs
  readonly values: Values<typeof WORKFLOW_OPTIONS>
  readonly runners: readonly Runner[]
}

const subjectOf = (name: string): string => `Input ${name}`

/** In a manual run, GitHub mixes the caller's own inputs with ours. Those are left out. */
export function inputsAsText(json: string): TextInputs {
  const given = JSON.parse(json) as Partial<Record<string, string | number | boolean>>
  const names = Object.keys({ ...WORKFLOW_OPTIONS, ...PASSED_ON })
  return Object.fromEntries(names.map((name) => [name, String(given[name] ?? '')]))
}

export function readCall(inputs: TextInputs): WorkflowCall | ReportedFailure {
  const { values, problems } = readOptions(WORKFLOW_OPTIONS, (name) => inputs[name], subjectOf)
  if (problems.length > 0) return new ReportedFailure(problems)
  const runners = readRunners(values.runners, inputs)
  return runners instanceof Failure ? runners : { inputs, values, runners }
}

/** The project, as the action would open it with these inputs. */
export async function projectFor(inputs: TextInputs): Promise<Project | ReportedFailure> {
  const { values, problems } = readOptions(INPUTS, (name) => inputs[name], subjectOf)
  return problems.length > 0 ? new ReportedFailure(problems) : openProject(values)
}

/** Names the artifacts and caches, which two calls in one workflow must not share. */
export function idOf(inputs: TextInputs): string {
  // These may differ from one run to the next, and change nothing about the tests.
  const lasting = Object.entries(inputs).filter(([name]) => !['allow-forks', 'base'].includes(name))
  return `cmake-rig-${digestOf(JSON.stringify(lasting), 12)}`
}
