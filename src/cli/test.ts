import { removeFolder } from '../system/scratch.js'
import type { Project } from '../project/project.js'
import { combine } from '../report/report.js'
import { prepareEnvironment } from '../commands/env.js'
import { runTests } from '../commands/test.js'
import type { Flags } from './flags.js'
import { printReport, write } from './print.js'

export async function runTest(project: Project, flags: Flags): Promise<number> {
  const { report, ready } = await prepareEnvironment(project)
  if (!ready) return printReport(report, flags)
  const progress = flags.format === 'json' ? process.stderr : process.stdout
  const tested = await runTests(project, ready, (lines) => {
    write(progress, lines)
  })
  removeFolder(ready.folder)
  return printReport(
    combine([flags.verbose ? report : { ...report, listings: [] }, tested.report]),
    flags,
  )
}
