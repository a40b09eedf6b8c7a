// Check under `pull_request_target`, where the checkout is not the pull request and must not become it.
import { error } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import type { WorkflowEvent } from '../github/event.js'
import { openHead } from '../github/head.js'
import { combine, reportOf } from '../report/report.js'
import type { Inputs } from './interface.js'
import { invocationFor } from './invocation.js'
import { failedRun, regenerate, type Run } from './run.js'

const NO_GENERATE = error(
  'bad-usage',
  'tasks: generate wrote nothing, as a pull request is only read under pull_request_target.',
  { hint: 'Use the task check here, and run generate on pull_request.' },
)

export async function checkHead(inputs: Inputs, event: WorkflowEvent): Promise<Run> {
  const fetchSettings = event.fetchSettings(inputs['github-token'])
  const head = await openHead(inputs, event.pullRequest, fetchSettings)
  if (head instanceof Failure) return failedRun(head, inputs)
  const { project, history } = head
  const wantsGenerate = inputs.tasks.includes('generate')
  const checkOnly: Inputs = wantsGenerate ? { ...inputs, tasks: ['check'] } : inputs
  const checked = await regenerate(project, checkOnly, history)
  const refusal = reportOf({ diagnostics: wantsGenerate ? [NO_GENERATE] : [] })
  return {
    ...checked,
    report: combine([refusal, checked.report]),
    outputs: { ...checked.outputs, ...(wantsGenerate && { 'changed-files': '[]' }) },
    invocation: invocationFor(project, event, checked.report.base),
    history,
  }
}
