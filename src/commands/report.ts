// Merges the JUnit reports of a run's shards, and passes only if they prove that every test ran.
import path from 'node:path'
import { unique } from '../collections/collections.js'
import { readShardReport } from '../run/results/junit.js'
import { gapIn, mergeResults, type ReportFile } from '../run/results/merge.js'
import { reportFiles } from '../run/results/report-files.js'
import type { Result } from '../run/results/results.js'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { counted, duration, quoted } from '../diagnostics/wording.js'
import type { Project } from '../project/project.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { resultsReport } from '../report/test-run.js'
import { writeJunit } from './junit-file.js'

/** The reports of one run, and what keeps them from proving that every test ran. */
export interface CollectedRun {
  readonly reports: readonly ReportFile[]
  readonly results: readonly Result[]
  readonly diagnostics: readonly Diagnostic[]
}

export interface Reported {
  report: Report
  junitFile?: string
}

const SPLIT_HINT =
  'Give every shard the same build, ctest-args, gpus-per-test and timings, and keep the reports of other runs elsewhere.'

async function readReports(
  cwd: string,
  typed: readonly string[],
  output: string | undefined,
): Promise<{ reports: ReportFile[]; problems: Diagnostic[] }> {
  const problems: Diagnostic[] = []
  const paths = typed.flatMap((pattern) => {
    const found = reportFiles(cwd, pattern).filter((file) => file !== output)
    if (found.length === 0) {
      problems.push(
        error(
          'tests-lost',
          `There is no JUnit report at ${quoted(pattern)}, so nothing shows that tests ran.`,
        ),
      )
    }
    return found
  })
  const reports: ReportFile[] = []
  for (const absolute of unique(paths)) {
    const [file, report] = [path.relative(cwd, absolute), await readShardReport(absolute)]
    if (report instanceof Failure) problems.push(error('bad-report', report.about(file)))
    else reports.push({ ...report, file })
  }
  return { reports, problems }
}

/** `output` is a file to leave out, since an earlier merge may have written it among the reports. */
export async function collectRun(
  cwd: string,
  typed: readonly string[],
  output?: string,
): Promise<CollectedRun> {
  const { reports, problems } = await readReports(cwd, typed, output)
  const gap = gapIn(reports)
  const hint = unique(reports.map(({ split }) => split)).length > 1 ? SPLIT_HINT : undefined
  const diagnostics = [
    ...problems,
    ...(gap ? [error('tests-lost', gap, { hint })] : []),
    ...reports.flatMap(({ file, errors }) =>
      errors.map((message) => error('bad-build', `${file}: ${message}`)),
    ),
  ]
  return { reports, results: mergeResults(reports), diagnostics }
}

export function gpuTimeOf(reports: readonly ReportFile[]): number {
  return reports.reduce((sum, { gpus, seconds }) => sum + gpus * seconds, 0)
}

function timeNote(reports: readonly ReportFile[]): string {
  const longest = Math.max(...reports.map(({ seconds }) => seconds))
  const gpuTime = gpuTimeOf(reports)
  return `The longest shard took ${duration(longest)}.${gpuTime > 0 ? ` GPU time used: ${duration(gpuTime)}.` : ''}`
}

export async function mergeReports({ cwd, settings }: Project): Promise<Reported> {
  const typed =
    settings.reports.length > 0 ? settings.reports : [path.join(settings['build-dir'], 'junit')]
  const junitFile = settings['junit-file'] && path.resolve(cwd, settings['junit-file'])
  const { reports, results, diagnostics } = await collectRun(cwd, typed, junitFile)
  const [first] = reports
  if (!first) return { report: reportOf({ diagnostics }) }

  const merged = {
    split: first.split,
    commit: first.commit,
    shard: { index: 1, count: 1 },
    gpus: Math.max(...reports.map(({ gpus }) => gpus)),
    seconds: reports.reduce((sum, { seconds }) => sum + seconds, 0),
    errors: diagnostics.map(({ message }) => message),
    results,
  }
  const parts = [
    resultsReport(`Tests of ${counted(reports.length, 'shard')}`, results),
    reportOf({ diagnostics, notes: [timeNote(reports)] }),
    ...(junitFile ? [writeJunit(junitFile, merged)] : []),
  ]
  return { report: combine(parts), junitFile }
}
