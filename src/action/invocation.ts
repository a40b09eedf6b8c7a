// The command with which a contributor can repeat a step on their own machine.
import type { WorkflowEvent } from '../github/event.js'
import { fromRoot, type Project } from '../project/project.js'
import type { Invocation } from '../report/advice.js'

/** A command that fetches and starts the version that runs here. */
function programFor({ server }: WorkflowEvent): string {
  const { env } = process
  // GitHub does not say where an action in a local folder came from, so the workflow has to.
  const [repository, ref] =
    env.CMAKE_RIG_ACTION_REPOSITORY && env.CMAKE_RIG_ACTION_REF
      ? [env.CMAKE_RIG_ACTION_REPOSITORY, env.CMAKE_RIG_ACTION_REF]
      : [env.GITHUB_ACTION_REPOSITORY, env.GITHUB_ACTION_REF]
  if (!repository || !ref) return 'cmake-rig'
  // npm 12 refuses a package from git without --allow-git. npm 10 ignores the flag.
  return `npx --yes --allow-git=all git+${server}/${repository}.git#${ref}`
}

/** How a contributor repeats this run. It names the base by its id, as their HEAD has the change. */
export function invocationFor(
  project: Project,
  event: WorkflowEvent,
  base: string | undefined,
): Invocation {
  return {
    program: programFor(event),
    settings: { ...project.settings, base, 'working-directory': fromRoot(project, '.') },
  }
}
