import { removeFolder } from '../system/scratch.js'
import type { Project } from '../project/project.js'
import { prepareAndTest } from '../commands/test.js'
import type { Flags } from './flags.js'
import { printReport, write } from './print.js'

export async function runTest(project: Project, flags: Flags): Promise<number> {
  const progress = flags.format === 'json' ? process.stderr : process.stdout
  const { report, ready } = await prepareAndTest(project, {
    listsEnvironment: flags.verbose,
    onOutput: (lines) => {
      write(progress, lines)
    },
  })
  if (ready) removeFolder(ready.folder)
  return printReport(report, flags)
}
