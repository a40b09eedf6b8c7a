// Runs the tasks that were asked for. All of them run, but test waits for the others to pass.
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import type { Project } from '../project/project.js'
import { combine, hasErrors, type Report } from '../report/report.js'
import type { History } from '../project/history.js'
import type { Plan } from '../commands/plan.js'
import { check, generate } from '../commands/regenerate.js'
import { withCommandsOff } from './inert.js'
import { INPUTS, type Inputs, type Outputs } from './interface.js'

export interface Outcome {
  report: Report
  outputs: Outputs
  plan?: Plan
}

export interface Run extends Outcome {
  /** The command that repairs the findings. */
  fix: string
  history?: History
}

/** Someone who gave no `tasks` may only want the environment. */
function lenient(diagnostic: Diagnostic): Diagnostic {
  return diagnostic.code === 'nothing-to-check'
    ? { ...diagnostic, severity: 'warning' }
    : diagnostic
}

export async function regenerate(
  project: Project,
  { tasks, paths }: Inputs,
  history: History,
): Promise<Outcome> {
  const checked = await check(project, history)
  let { report } = checked
  if (tasks.includes('generate')) {
    const generated = generate(project, checked)
    // With both tasks the files are written, and check still fails for what it found.
    const both = new Set([...report.diagnostics, ...generated.diagnostics])
    report = tasks.includes('check') ? { ...generated, diagnostics: [...both] } : generated
  }
  if (tasks === INPUTS.tasks.default && paths.length === 0) {
    report = { ...report, diagnostics: report.diagnostics.map(lenient) }
  }
  const changed = tasks.includes('generate') ? report.written : report.pending
  const outputs = {
    stale: report.stale.length > 0,
    'changed-files': JSON.stringify(changed.map(({ path }) => path)),
  }
  return { report, outputs, plan: checked.plan }
}

export async function resolveAndTest(
  project: Project,
  { tasks }: Inputs,
  earlier: Report,
): Promise<Outcome> {
  const { prepareEnvironment } = await import('../commands/env.js')
  const { environmentOutputs, exportEnvironment } = await import('./environment.js')
  const { report, found, ready } = await prepareEnvironment(project)
  const outputs = found ? environmentOutputs(found) : {}
  if (!ready) return { report, outputs }
  if (tasks.includes('env')) exportEnvironment(ready.environment)
  if (!tasks.includes('test')) return { report, outputs }
  if (hasErrors(earlier)) {
    return {
      report: { ...report, notes: ['The tests were not run, as there are errors.'] },
      outputs,
    }
  }

  const { runTests } = await import('../commands/test.js')
  const tested = await withCommandsOff(() =>
    runTests(project, ready, (lines) => process.stdout.write(lines)),
  )
  const own = tasks.includes('env') ? report : { ...report, listings: [] }
  return {
    report: combine([tested.report, own]),
    outputs: { ...outputs, 'junit-file': tested.junitFile },
  }
}
