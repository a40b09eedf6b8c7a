import path, { posix } from 'node:path'
import * as core from '@actions/core'
import { isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Invalid } from '../diagnostics/invalid.js'
import { WorkflowEvent } from '../host/event.js'
import { files } from '../host/files.js'
import { readOptions } from '../options/model.js'
import { fromRoot, openProject, type Project } from '../project/project.js'
import { fixCommand } from '../report/fix-command.js'
import { printMarkdown } from '../report/markdown.js'
import { combine, hasErrors, reportOf, type Report } from '../report/report.js'
import { printText } from '../report/text.js'
import { History } from '../tasks/history.js'
import { annotate } from './annotations.js'
import { withCommandsOff } from './inert.js'
import { INPUTS, type Inputs, type Outputs } from './interface.js'
import { putCommandOnPath } from './launcher.js'
import { regenerate, resolveAndTest, type Outcome } from './run.js'

/** GitHub drops a summary of more than 1 MiB whole. */
const SUMMARY_LIMIT = 1_000_000

interface Delivery {
  fix: string
  filesUrl?: string
}

/** A contributor may not have the tool, so the command fetches the version that ran here. */
async function fixFor(
  project: Project,
  { server }: WorkflowEvent,
  history: History,
): Promise<string> {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env
  const program =
    repository && ref ? `npx --yes git+${server}/${repository}.git#${ref}` : 'cmake-rig'
  const base = project.settings['only-new'] ? await history.baseName() : project.settings.base
  return fixCommand(program, {
    ...project.settings,
    base,
    'working-directory': fromRoot(project, '.'),
  })
}

/** The findings where GitHub looks for them: from the repository's root, on the head's lines. */
async function placed(
  report: Report,
  project: Project,
  event: WorkflowEvent,
  history: History,
): Promise<Report> {
  const { diagnostics } = report
  const headSha = event.pullRequest?.headSha
  if (!files.exists(path.join(project.root, '.git'))) {
    // Without git the checkout is a download, and the root is only the working directory.
    const workspace = files.realPath(process.env.GITHUB_WORKSPACE ?? project.root)
    const prefix = fromRoot({ root: workspace, cwd: project.root }, '.')
    const moved = (each: Diagnostic): Diagnostic => ({
      ...each,
      file: each.file && posix.join(prefix, each.file),
    })
    return prefix.startsWith('..') ? report : { ...report, diagnostics: diagnostics.map(moved) }
  }
  if (
    !headSha ||
    !diagnostics.some(({ line }) => line) ||
    !(await event.isMerge(await history.git()))
  )
    return report
  const head = await history.at(headSha)
  if (head instanceof Invalid) return report
  const { onHeadLines } = await import('./head-lines.js')
  return { ...report, diagnostics: onHeadLines(diagnostics, project.tree, head.tree) }
}

async function deliver(report: Report, outputs: Outputs, delivery: Delivery): Promise<void> {
  const log = await printText(report, { fix: delivery.fix })
  await withCommandsOff(() => process.stdout.write(log))
  annotate(report.diagnostics, delivery.fix)
  const all: Outputs = { ...outputs, errors: report.diagnostics.filter(isError).length }
  for (const [name, value] of Object.entries(all)) core.setOutput(name, value)
  if (process.env.GITHUB_STEP_SUMMARY) {
    await core.summary
      .addRaw(await printMarkdown(report, { ...delivery, limit: SUMMARY_LIMIT }))
      .write()
  }
  if (hasErrors(report)) process.exitCode = 1
}

async function runTasks(project: Project, inputs: Inputs): Promise<void> {
  const asks = (...tasks: Inputs['tasks']): boolean =>
    tasks.some((task) => inputs.tasks.includes(task))
  const event = new WorkflowEvent()
  const pull = event.pullRequest
  const history = new History(project, event.fetchSettings(inputs['github-token']))
  const commit = pull?.headSha ?? process.env.GITHUB_SHA
  const delivery = {
    fix: await fixFor(project, event, history),
    filesUrl: commit && `${event.server}/${event.repository}/blob/${commit}`,
  }

  const nothing: Outcome = { report: reportOf({}), outputs: {} }
  const checked = asks('check', 'generate') ? await regenerate(project, inputs, history) : nothing
  const reports = [await placed(checked.report, project, event, history)]
  if (pull && checked.plan && (inputs.comment !== 'never' || inputs.suggest || inputs.autofix)) {
    const { updatePullRequest } = await import('./pull-request.js')
    const checking = {
      inputs,
      pull,
      history,
      plan: checked.plan,
      report: combine(reports),
      markdown: delivery,
    }
    reports.push(reportOf({ diagnostics: await updatePullRequest(checking) }))
  }
  // Last, since what it exports reaches git and the API client too.
  const resolved = asks('env', 'test')
    ? await resolveAndTest(project, inputs, checked.report)
    : nothing
  reports.push(await placed(resolved.report, project, event, history))
  await deliver(combine(reports), { ...checked.outputs, ...resolved.outputs }, delivery)
}

export async function main(): Promise<void> {
  putCommandOnPath()
  const { values: inputs, problems } = readOptions(
    INPUTS,
    (name) => core.getInput(name),
    (name) => `Input ${name}`,
  )
  // Tests and probes get no more than a `run:` step would: no inputs, and not the runner's token.
  const inputVariables = Object.keys(INPUTS).map((name) => `INPUT_${name.toUpperCase()}`)
  for (const name of [...inputVariables, 'ACTIONS_RUNTIME_TOKEN'])
    Reflect.deleteProperty(process.env, name)
  const project = problems.length > 0 ? problems : await openProject(inputs)
  if (Array.isArray(project)) await deliver(reportOf({ diagnostics: project }), {}, { fix: '' })
  else await runTasks(project, inputs)
}
