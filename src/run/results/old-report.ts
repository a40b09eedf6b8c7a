// Makes sure that the report of an earlier run cannot pass for this one, however this one ends.
import { error } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { attempt, files, readStart } from '../../system/files.js'
import { readShardReport } from './junit-reader.js'
import { writeJunit } from './junit-writer.js'
import { PREFIX, type ShardReport } from './junit.js'
import { removeFile } from '../../system/scratch.js'

const OUTDATED =
  'This report is out of date. A later run began, and did not get as far as its own report.'

/** The report at `file`, without the mark that `withdraw` has left on it. */
export async function readOldReport(file: string): Promise<ShardReport | Failure> {
  if (!files.isFile(file)) return new Failure('there is no such file')
  const report = await readShardReport(file)
  if (report instanceof Failure) return report
  return { ...report, errors: report.errors.filter((text) => text !== OUTDATED) }
}

/** The start of the file tells. Reading all of a large report would delay the first test. */
export function isOurReport(file: string): boolean {
  const start = files.isFile(file) ? attempt(() => readStart(file, 1000)) : undefined
  return start?.includes(`name="${PREFIX}split"`) ?? false
}

/**
 * Removes a report of ours. If it is still needed, or cannot be removed, it gets an error instead and
 * keeps its results. Any other file is left alone.
 */
export async function withdraw(
  file: string,
  isNeeded: boolean,
): Promise<ReportedFailure | undefined> {
  if (!isOurReport(file) || (!isNeeded && removeFile(file))) return undefined
  const report = await readOldReport(file)
  if (report instanceof Failure) return undefined
  const refusal = writeJunit(file, { ...report, errors: [...report.errors, OUTDATED] })
  const hint =
    'The report of an earlier run is still there. Remove it, so that it cannot pass for this run.'
  return refusal && new ReportedFailure([error(refusal.code, refusal.message, { hint })])
}
