// The test command on the command line.
import { runTests } from '../commands/test.js'
import type { Project } from '../project/project.js'
import { removeFolder } from '../system/scratch.js'
import type { Flags } from './flags.js'
import { escapeForLog, printReport } from './print.js'

export async function runTest(project: Project, flags: Flags): Promise<number> {
  const stream = flags.format === 'json' ? process.stderr : process.stdout
  const { report, ready, needs } = await runTests(project, {
    listsEnvironment: flags.verbose,
    log: { stream, escape: escapeForLog },
  })
  if (ready) removeFolder(ready.folder)
  return printReport(report, flags, { tests: needs })
}
