// The action's tasks check, generate, env and test, with their outputs.
import { Failure, type ReportedFailure } from '../diagnostics/failure.js'
import type { Project } from '../project/project.js'
import { hasErrors, reportOf, type Report } from '../report/report.js'
import type { History } from '../generate/plan/history.js'
import type { Prepared } from '../commands/env.js'
import { makePlan } from '../generate/plan/make-plan.js'
import type { Plan } from '../generate/plan/plan.js'
import type { Invocation } from '../report/advice.js'
import { breakUpCommands } from '../report/workflow-commands.js'
import { check, generate } from '../commands/regenerate.js'
import { type Inputs, type Outputs } from './interface.js'

export interface TaskResult {
  report: Report
  outputs: Outputs
  plan?: Plan
}

export interface Run extends TaskResult {
  invocation: Invocation
  history?: History
}

/** A run that ended before any task began. */
export function failedRun({ findings }: ReportedFailure, inputs: Inputs): Run {
  const invocation = { program: 'cmake-rig', settings: inputs }
  return { report: reportOf({ diagnostics: findings }), outputs: {}, invocation }
}

export async function regenerate(
  project: Project,
  { tasks }: Inputs,
  history: History,
): Promise<TaskResult> {
  const plan = await makePlan(project, history)
  const report = tasks.includes('generate')
    ? await generate(plan, history, { alsoChecks: tasks.includes('check') })
    : check(plan)
  const changed = tasks.includes('generate') ? report.written : report.pending
  const outputs = {
    stale: report.stale.length > 0,
    'changed-files': JSON.stringify(changed.map(({ path }) => path)),
  }
  return { report, outputs, plan: plan instanceof Failure ? undefined : plan }
}

/** Gives the environment to later steps if `env` is a task, and sets its outputs in any case. */
async function handOn({ report, found, ready }: Prepared, { tasks }: Inputs): Promise<TaskResult> {
  const { environmentOutputs, exportEnvironment } = await import('./environment.js')
  if (ready && tasks.includes('env')) exportEnvironment(ready.environment)
  return { report, outputs: found ? environmentOutputs(found) : {} }
}

export async function resolveAndTest(
  project: Project,
  inputs: Inputs,
  earlier: Report,
): Promise<TaskResult> {
  const wantsTests = inputs.tasks.includes('test')
  if (wantsTests && !hasErrors(earlier)) {
    const { runTests } = await import('../commands/test.js')
    const tested = await runTests(project, {
      listsEnvironment: inputs.tasks.includes('env'),
      log: { stream: process.stdout, escape: breakUpCommands },
    })
    const { report, outputs } = await handOn(tested, inputs)
    return { report, outputs: { ...outputs, 'junit-file': tested.junitFile } }
  }

  const { prepareEnvironment } = await import('../commands/env.js')
  const { report, outputs } = await handOn(await prepareEnvironment(project), inputs)
  const skipped = wantsTests ? ['The tests were not run, as there are errors.'] : []
  return { report: { ...report, notes: [...report.notes, ...skipped] }, outputs }
}
