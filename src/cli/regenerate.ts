// check and generate on the command line, with what commit hooks need.
import path from 'node:path'
import { lazy } from '../collections/collections.js'
import { check, generate } from '../commands/regenerate.js'
import { History } from '../generate/plan/history.js'
import { makePlan } from '../generate/plan/make-plan.js'
import type { Project } from '../project/project.js'
import { hasErrors, type Report } from '../report/report.js'
import type { Flags } from './flags.js'
import { printReport } from './print.js'

/** Drift that others have committed must not block a commit. With nothing staged, as in CI, all of it counts. */
async function isCommitBlocked(
  project: Project,
  flags: Flags,
  checked: () => Report,
): Promise<boolean> {
  if (!flags['only-new-if-staged'] || !hasErrors(checked())) return false
  return (await import('../system/checkout.js')).hasStagedChanges(project.root)
}

export async function regenerate(
  project: Project,
  flags: Flags,
  writes: boolean,
  likePaddle: boolean,
): Promise<number> {
  const history = new History(project)
  const plan = await makePlan(project, history)
  const checked = lazy(() => check(plan))
  if (await isCommitBlocked(project, flags, checked)) {
    const lenient = { 'only-new': true, 'only-new-if-staged': false }
    return regenerate(
      { ...project, settings: { ...project.settings, ...lenient } },
      { ...flags, ...lenient },
      writes,
      likePaddle,
    )
  }
  const report = writes ? await generate(plan, history) : checked()
  if (likePaddle && flags.format === 'text') {
    const files = writes ? report.written.map((each) => each.path) : report.stale
    for (const file of files) {
      process.stdout.write(`modified/new: ${path.join(project.root, file)}\n`)
    }
  }
  const status = await printReport(report, flags)
  return status || Number(flags['fail-on-write'] && report.written.length > 0)
}
