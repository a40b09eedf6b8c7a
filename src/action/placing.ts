// Puts findings where GitHub draws them: on the lines of the pull request's head.
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import type { WorkflowEvent } from '../github/event.js'
import { type Project } from '../project/project.js'
import type { History } from '../generate/plan/history.js'

export async function placed(
  diagnostics: readonly Diagnostic[],
  project: Project,
  event: WorkflowEvent,
  history: History,
): Promise<readonly Diagnostic[]> {
  const headSha = event.pullRequest?.headSha
  if (!headSha || !history.isInRepository() || !diagnostics.some(({ line }) => line)) {
    return diagnostics
  }
  const head = (await event.isMerge(await history.git())) ? await history.at(headSha) : undefined
  if (!head || head instanceof Failure) return diagnostics
  return (await import('./head-lines.js')).onHeadLines(diagnostics, project.tree, head.tree)
}
