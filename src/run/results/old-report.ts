// Makes sure that the report of an earlier run cannot pass for this one, however this one ends.
import fs from 'node:fs'
import { error } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { catchSystemError, files } from '../../system/files.js'
import { readShardReport } from './junit-reader.js'
import { writeJunit } from './junit-writer.js'
import type { ShardReport } from './junit.js'

const OUTDATED =
  'This report is out of date. A later run began, and did not get as far as its own report.'

/** The report at `file`, without the mark that `withdraw` has left on it. */
export async function readOldReport(file: string): Promise<ShardReport | Failure> {
  if (!files.isFile(file)) return new Failure('there is no such file')
  const report = await readShardReport(file)
  return report instanceof Failure
    ? report
    : { ...report, errors: report.errors.filter((text) => text !== OUTDATED) }
}

/** Removes a report of ours. One that is still needed gets an error instead, and keeps its results. */
export function withdraw(
  file: string,
  report: ShardReport,
  isNeeded: boolean,
): ReportedFailure | undefined {
  const isRemoved =
    !isNeeded &&
    !(
      catchSystemError(() => {
        fs.unlinkSync(file)
      }) instanceof Failure
    )
  const refusal = isRemoved
    ? undefined
    : writeJunit(file, { ...report, errors: [...report.errors, OUTDATED] })
  const hint =
    'The report of an earlier run is still there. Remove it, so that it cannot pass for this run.'
  return refusal && new ReportedFailure([error(refusal.code, refusal.message, { hint })])
}
