import { planJobs } from '../ctest/jobs.js'
import { error } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { reportOf } from '../report/report.js'
import type { Flags } from './flags.js'
import { printReport } from './print.js'

/** On one line, ready to be a step's output. */
export async function printMatrix(flags: Flags): Promise<number> {
  const jobs = planJobs(flags.runners, flags.shards)
  if (jobs instanceof Failure) {
    return printReport(
      reportOf({ diagnostics: [error('bad-usage', jobs.about('runners'))] }),
      flags,
    )
  }
  process.stdout.write(`${JSON.stringify(jobs)}\n`)
  return 0
}
