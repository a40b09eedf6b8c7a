// What the check job decides for the later jobs: which runners take part, and with which jobs.
import { error, notice, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { readSettings } from '../environment/request.js'
import { WorkflowEvent } from '../github/event.js'
import { findFolders } from '../project/project.js'
import { parseFlags } from '../run/suite/ctest-flags.js'
import { Git } from '../system/git.js'
import { projectFor, type WorkflowCall } from './call.js'
import { matcherOf } from './path-globs.js'
import type { Runner } from './runners.js'

/** It reaches the later jobs as JSON. */
export interface WorkflowPlan {
  /** Starts the names of this call's artifacts and caches. */
  readonly id: string
  /** The attempt in which the check ran. A re-run of other jobs leaves it as it is. */
  readonly attempt: number
  readonly hasArtifacts: boolean
  /** The numbers of the runners that `paths-ignore` spares. */
  readonly spared: readonly number[]
}

const FULL_STORAGE =
  'The usual cause is that the storage for artifacts is full. Delete old artifacts, or raise the limit.'

/** The artifact actions refuse to run on GitHub Enterprise Server. */
function hostHasArtifacts(): boolean {
  return /^github\.com$|\.ghe\.com$/.test(new URL(new WorkflowEvent().server).hostname)
}

/** The runners that have jobs. */
export function runnersOf({ runners }: WorkflowCall, plan: WorkflowPlan): Runner[] {
  const active = runners.filter(({ number }) => !plan.spared.includes(number))
  if (plan.hasArtifacts || hostHasArtifacts()) return active
  return active.map((runner) => (runner.runsOn ? { ...runner, buildOn: undefined } : runner))
}

/** What it means for these runners that the check job could not upload a file. */
export function withoutArtifacts(runners: readonly Runner[]): Diagnostic {
  const effects = 'shards are balanced without timings, and the result goes by the jobs alone.'
  if (!hostHasArtifacts()) {
    return warning(
      'github-api',
      `This host cannot store artifacts. So each shard builds for itself, ${effects}`,
    )
  }
  const [cause, hint] = ['An artifact could not be uploaded.', FULL_STORAGE]
  return runners.some(({ runsOn, buildOn }) => runsOn && buildOn)
    ? error('github-api', `${cause} So build-on cannot hand the build to the shards.`, { hint })
    : warning('github-api', `${cause} So ${effects}`, { hint })
}

/** The faults that would otherwise show only after a GPU runner has been waited for. */
export async function checkSettings({ name, inputs, values }: Runner): Promise<Diagnostic[]> {
  const named = (finding: Diagnostic): Diagnostic => ({
    ...finding,
    message: `For the runner ${name}: ${finding.message}`,
  })
  const project = await projectFor(inputs)
  // The check job has no submodules, and the project may be in one.
  if (project instanceof Failure) {
    return values.submodules === 'false' ? project.findings.map(named) : []
  }
  const { problem } = parseFlags(project.settings['ctest-args'], project.cwd)
  const ofFlags = problem ? [error('bad-usage', problem.about('ctest-args'))] : []
  return [...readSettings(project).problems, ...ofFlags].map(named)
}

/** A renamed file is there under both names. */
async function changedFiles(event: WorkflowEvent, token: string): Promise<string[] | Failure> {
  const { root } = findFolders({ 'working-directory': '.' })
  const git = new Git(root, event.fetchSettings(token))
  const base = await git.resolve(await event.base(git))
  return base instanceof Failure ? base : git.filesChangedSince(base)
}

/** The runners for which a pull request changes only files that they ignore. */
export async function findSpared(
  runners: readonly Runner[],
  token: string,
): Promise<{ spared: number[]; notices: Diagnostic[] }> {
  const event = new WorkflowEvent()
  const choosy = runners.filter(({ values }) => values['paths-ignore'].length > 0)
  if (!event.pullRequest || event.isPullRequestTarget || choosy.length === 0) {
    return { spared: [], notices: [] }
  }
  const changed = await changedFiles(event, token)
  if (changed instanceof Failure) {
    const message = changed.about(
      'paths-ignore spares no runner, as the changed files are not known',
    )
    return { spared: [], notices: [notice('bad-base', message)] }
  }
  const spared: number[] = []
  for (const { number, values } of choosy) {
    const isIgnored = await matcherOf(values['paths-ignore'])
    if (changed.length > 0 && changed.every(isIgnored)) spared.push(number)
  }
  return { spared, notices: [] }
}
