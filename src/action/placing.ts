// Puts findings where GitHub looks for them: from the repository's root, on the head's lines.
import path, { posix } from 'node:path'
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import type { WorkflowEvent } from '../github/event.js'
import { files, leadsOutside } from '../system/files.js'
import { fromRoot, type Project } from '../project/project.js'
import type { History } from '../generate/plan/history.js'

/** Without git the checkout is a download, and the root is only the working directory. */
function fromWorkspace(
  diagnostics: readonly Diagnostic[],
  { root }: Project,
): readonly Diagnostic[] {
  const workspace = files.realPath(process.env.GITHUB_WORKSPACE ?? root)
  const prefix = fromRoot({ root: workspace, cwd: root }, '.')
  if (leadsOutside(prefix)) return diagnostics
  return diagnostics.map((each) => ({ ...each, file: each.file && posix.join(prefix, each.file) }))
}

export async function placed(
  diagnostics: readonly Diagnostic[],
  project: Project,
  event: WorkflowEvent,
  history: History,
): Promise<readonly Diagnostic[]> {
  if (!files.exists(path.join(project.root, '.git'))) return fromWorkspace(diagnostics, project)
  const headSha = event.pullRequest?.headSha
  if (!headSha || !diagnostics.some(({ line }) => line)) return diagnostics
  const head = (await event.isMerge(await history.git())) ? await history.at(headSha) : undefined
  if (!head || head instanceof Failure) return diagnostics
  return (await import('./head-lines.js')).onHeadLines(diagnostics, project.tree, head.tree)
}
