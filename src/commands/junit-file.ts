import path from 'node:path'
import { printJunit, type ShardReport } from '../run/results/junit.js'
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { reportOf, type Report } from '../report/report.js'
import { catchSystemError } from '../system/files.js'
import { writeFiles } from '../system/scratch.js'

/** A path that cannot be used should be known before the tests, and not after them. */
export function makeJunitFolder(file: string): ReportedFailure | undefined {
  const refusal = catchSystemError(() => {
    writeFiles(path.dirname(file), {})
  })
  return refusal instanceof Failure
    ? new ReportedFailure([error('write-failed', refusal.about('junit-file'))])
    : undefined
}

export function writeJunit(file: string, report: ShardReport): Report {
  const refusal = catchSystemError(() => {
    writeFiles(path.dirname(file), { [path.basename(file)]: printJunit(report) })
  })
  return refusal instanceof Failure
    ? reportOf({ diagnostics: [error('write-failed', refusal.about('junit-file'))] })
    : reportOf({ notes: [`JUnit report: ${file}`] })
}
