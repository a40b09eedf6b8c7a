// The matrix command: prints the test jobs that the reusable workflow would start.
import { Failure, type ReportedFailure } from '../diagnostics/failure.js'
import { reportOf } from '../report/report.js'
import { checkJobCount, testJobsOf } from '../workflow/jobs.js'
import { readRunners } from '../workflow/runners.js'
import type { Flags } from './flags.js'
import { printReport } from './print.js'

/** On one line, ready to be a step's output. */
export async function printMatrix(flags: Flags): Promise<number> {
  const refuse = ({ findings }: ReportedFailure): Promise<number> =>
    printReport(reportOf({ diagnostics: findings }), flags)
  const runners = readRunners(flags.runners, { shards: String(flags.shards) })
  if (runners instanceof Failure) return refuse(runners)
  const tooMany = checkJobCount(runners)
  if (tooMany) return refuse(tooMany)
  process.stdout.write(`${JSON.stringify(runners.flatMap(testJobsOf))}\n`)
  return 0
}
