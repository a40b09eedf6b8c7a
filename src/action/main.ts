// Runs the tasks that were asked for. All of them run, but test waits for the others to pass.
import * as core from '@actions/core'
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { WorkflowEvent } from '../github/event.js'
import { readOptions } from '../options/model.js'
import { openProject, type Project } from '../project/project.js'
import { combine, hasErrors, reportOf, type Report } from '../report/report.js'
import { History } from '../generate/plan/history.js'
import { deliver } from './deliver.js'
import { INPUTS, type Inputs } from './interface.js'
import { invocationFor } from './invocation.js'
import { putCommandOnPath } from './launcher.js'
import { placed } from './placing.js'
import { failedRun, regenerate, resolveAndTest, type TaskResult, type Run } from './run.js'

function asks({ tasks }: Inputs, ...some: Inputs['tasks']): boolean {
  return some.some((task) => tasks.includes(task))
}

async function runTasks(
  project: Project,
  inputs: Inputs,
  event: WorkflowEvent,
  earlier: Report,
): Promise<Run> {
  const history = new History(project, event.fetchSettings(inputs['github-token']))
  const nothing: TaskResult = { report: reportOf({}), outputs: {} }
  const checked = asks(inputs, 'check', 'generate')
    ? await regenerate(project, inputs, history)
    : nothing
  const resolved = asks(inputs, 'env', 'test')
    ? await resolveAndTest(project, inputs, combine([earlier, checked.report]))
    : nothing
  const packed = asks(inputs, 'pack')
    ? await (await import('../commands/pack.js')).pack(project)
    : nothing.report
  const merged = asks(inputs, 'report')
    ? await (await import('../commands/report.js')).mergeReports(project)
    : undefined
  const report = combine([checked.report, resolved.report, packed, (merged ?? nothing).report])
  return {
    report: { ...report, diagnostics: await placed(report.diagnostics, project, event, history) },
    outputs: {
      ...checked.outputs,
      ...resolved.outputs,
      ...(merged?.junitFile && { 'junit-file': merged.junitFile }),
    },
    plan: checked.plan,
    invocation: invocationFor(project, event, report.base),
    history,
  }
}

async function runOnCheckout(
  inputs: Inputs,
  event: WorkflowEvent,
  earlier = reportOf({}),
): Promise<Run> {
  const project = await openProject(inputs)
  return project instanceof Failure
    ? failedRun(project, inputs)
    : runTasks(project, inputs, event, earlier)
}

/** Under `pull_request_target`, check is about the head, and the other tasks about the checkout. */
async function runAll(inputs: Inputs, event: WorkflowEvent): Promise<Run> {
  if (!event.isPullRequestTarget || !asks(inputs, 'check', 'generate')) {
    return runOnCheckout(inputs, event)
  }
  const head = await (await import('./head-check.js')).checkHead(inputs, event)
  const tasks = inputs.tasks.filter((task) => task !== 'check' && task !== 'generate')
  if (tasks.length === 0) return head
  const { report, outputs } = await runOnCheckout({ ...inputs, tasks }, event, head.report)
  return {
    ...head,
    report: combine([head.report, report]),
    outputs: { ...head.outputs, ...outputs },
  }
}

async function pullRequestFindings(
  run: Run,
  inputs: Inputs,
  event: WorkflowEvent,
): Promise<Diagnostic[]> {
  const pull = event.pullRequest
  const isWanted =
    asks(inputs, 'check', 'generate') &&
    (inputs.comment !== 'never' || inputs.suggest || inputs.autofix)
  if (!pull || !isWanted) return []
  return (await import('./pull-request.js')).updatePullRequest({ ...run, inputs, event, pull })
}

/** Tests and probes get no more than a `run:` step would: no inputs, and not the runner's token. */
export function forgetSecrets(): void {
  const inputs = [...Object.keys(INPUTS), 'workflow-step', 'call'].map(
    (name) => `INPUT_${name.toUpperCase()}`,
  )
  for (const name of [...inputs, 'ACTIONS_RUNTIME_TOKEN']) Reflect.deleteProperty(process.env, name)
}

/** How a run treats a project that has no table and no manifest. */
type WithoutTables = 'error' | 'warning' | 'nothing'

function withSeverity(run: Run, withoutTables: WithoutTables): Run {
  const diagnostics = run.report.diagnostics.flatMap((finding) => {
    if (finding.code !== 'nothing-to-check') return finding
    return withoutTables === 'nothing' ? [] : { ...finding, severity: withoutTables }
  })
  return { ...run, report: { ...run.report, diagnostics } }
}

/** Runs the action, and returns its exit status. */
export async function runAction(
  given: Readonly<Partial<Record<string, string>>>,
  withoutTables: WithoutTables = 'error',
): Promise<number> {
  const { values: inputs, problems } = readOptions(
    INPUTS,
    (name) => given[name],
    (name) => `Input ${name}`,
  )
  forgetSecrets()
  const event = new WorkflowEvent()
  const run =
    problems.length > 0
      ? failedRun(new ReportedFailure(problems), inputs)
      : withSeverity(await runAll(inputs, event), withoutTables)
  if (asks(inputs, 'test') && !run.outputs['junit-file']) {
    await (await import('../run/request.js')).withdrawOldReport(inputs)
  }
  const published = reportOf({ diagnostics: await pullRequestFindings(run, inputs, event) })
  const report = combine([run.report, published])
  await deliver({ ...run, report }, event)
  return hasErrors(report) ? 1 : 0
}

export function main(): Promise<number> {
  putCommandOnPath()
  const given = Object.fromEntries(Object.keys(INPUTS).map((name) => [name, core.getInput(name)]))
  // Someone who gives neither may only want the environment.
  return runAction(given, given.tasks || given.paths ? 'error' : 'warning')
}
