// Reads the reports of one run from the paths that a user gives.
import path from 'node:path'
import { groupBy, unique } from '../../collections/collections.js'
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { listed, quoted } from '../../diagnostics/wording.js'
import { readShardReport } from './junit-reader.js'
import { gapIn, mergeResults, type ReportFile } from './merge.js'
import { reportFiles } from './report-files.js'
import type { Result } from './results.js'

export interface CollectedRun {
  readonly reports: readonly ReportFile[]
  readonly results: readonly Result[]
  /** What keeps the reports from proving that every test ran, and the warnings of the shards. */
  readonly diagnostics: readonly Diagnostic[]
}

async function readReports(
  cwd: string,
  typed: readonly string[],
  output: string | undefined,
): Promise<{ reports: ReportFile[]; problems: Diagnostic[] }> {
  const reports = new Map<string, ReportFile>()
  const problems: Diagnostic[] = []
  for (const pattern of unique(typed)) {
    let hasFile = false
    for (const absolute of (await reportFiles(cwd, pattern)).filter((file) => file !== output)) {
      const [file, report] = [path.relative(cwd, absolute), await readShardReport(absolute)]
      // A merged report among others is left from an earlier merge. It counts only if it is named.
      if (
        !(report instanceof Failure) &&
        report.isMerged &&
        absolute !== path.resolve(cwd, pattern)
      ) {
        continue
      }
      hasFile = true
      if (report instanceof Failure) problems.push(error('bad-report', report.about(file)))
      else reports.set(absolute, { ...report, file })
    }
    if (!hasFile) {
      problems.push(
        error(
          'tests-lost',
          `There is no JUnit report of a shard at ${quoted(pattern)}, so nothing shows that tests ran.`,
        ),
      )
    }
  }
  return { reports: [...reports.values()], problems }
}

/** What several shards have said is repeated once. */
function warningsOf(reports: readonly ReportFile[]): Diagnostic[] {
  const all = reports.flatMap(({ shard, warnings }) => warnings.map((each) => ({ ...each, shard })))
  return [...groupBy(all, ({ message }) => message).values()].flatMap(([first, ...others]) => {
    if (!first) return []
    const shards = unique([first, ...others].map(({ shard }) => shard.index)).sort((a, b) => a - b)
    const who = `${shards.length > 1 ? 'Shards' : 'Shard'} ${listed(shards.map(String), 8)}: `
    return warning(first.code, (first.shard.count > 1 ? who : '') + first.message)
  })
}

/** `output` is a file to leave out, since the merged report is about to be written there. */
export async function collectRun(
  cwd: string,
  typed: readonly string[],
  output?: string,
): Promise<CollectedRun> {
  const { reports, problems } = await readReports(cwd, typed, output)
  const results = mergeResults(reports)
  const gap = gapIn(reports, results)
  const errors = reports.flatMap(({ file, errors: messages }) =>
    messages.map((message) => error('bad-build', `${file}: ${message}`)),
  )
  return {
    reports,
    results,
    diagnostics: [...problems, ...(gap ? [gap] : []), ...errors, ...warningsOf(reports)],
  }
}

export function gpuTimeOf(reports: readonly ReportFile[]): number {
  return reports.reduce((sum, { gpus, seconds }) => sum + gpus * seconds, 0)
}
