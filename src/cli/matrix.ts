import { Failure } from '../diagnostics/failure.js'
import { reportOf } from '../report/report.js'
import { badRunners } from '../workflow/call.js'
import { testJobs } from '../workflow/jobs.js'
import { readRunners } from '../workflow/runners.js'
import type { Flags } from './flags.js'
import { printReport } from './print.js'

/** On one line, ready to be a step's output. */
export async function printMatrix(flags: Flags): Promise<number> {
  const runners = readRunners(flags.runners, { shards: flags.shards, knowsArchs: false })
  const jobs = runners instanceof Failure ? runners : testJobs(runners)
  if (jobs instanceof Failure) {
    return printReport(reportOf({ diagnostics: badRunners(jobs).findings }), flags)
  }
  process.stdout.write(`${JSON.stringify(jobs)}\n`)
  return 0
}
