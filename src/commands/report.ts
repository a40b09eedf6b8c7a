// The report command: merges the JUnit reports of a run's shards, and passes only if they prove that
// every test ran.
import path from 'node:path'
import { unique } from '../collections/collections.js'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { counted, duration, listed } from '../diagnostics/wording.js'
import type { Project } from '../project/project.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { resultsReport } from '../report/test-run.js'
import { collectRun, gpuTimeOf, type CollectedRun } from '../run/results/collect.js'
import { writeJunit } from '../run/results/junit-writer.js'
import type { ShardReport } from '../run/results/junit.js'
import type { ReportFile } from '../run/results/merge.js'
import { readOldReport, withdraw } from '../run/results/old-report.js'
import { describe, warnOfGit } from '../run/results/provenance.js'
import { findBuild } from '../run/suite/build.js'
import { commitOf } from '../system/checkout.js'

export interface Reported {
  report: Report
  junitFile?: string
}

async function checkCommit(root: string, reports: readonly ReportFile[]): Promise<Diagnostic[]> {
  const commit = await commitOf(root)
  if (commit instanceof Failure) return [warnOfGit(commit)]
  const others = reports.filter(
    ({ provenance }) => commit && ![commit, ''].includes(provenance.commit),
  )
  if (others.length === 0) return []
  const examples = others.map(
    ({ file, provenance }) => `${file} is of ${provenance.commit.slice(0, 12)}`,
  )
  const message = `This checkout is at commit ${commit.slice(0, 12)}, but ${listed(examples, 5)}.`
  return [
    error('bad-report', message, {
      hint: 'Run the tests again, or check out the commit that was tested.',
    }),
  ]
}

function notesOf(reports: readonly ReportFile[]): string[] {
  const longest = Math.max(...reports.map(({ seconds }) => seconds))
  const gpuTime = gpuTimeOf(reports)
  return [
    ...unique(reports.map(({ provenance }) => `Tested: ${describe(provenance)}.`)),
    `The longest shard took ${duration(longest)}.${gpuTime > 0 ? ` GPU time used: ${duration(gpuTime)}.` : ''}`,
  ]
}

function mergedReport(
  first: ShardReport,
  { reports, results }: CollectedRun,
  diagnostics: readonly Diagnostic[],
): ShardReport {
  return {
    ...first,
    packedSplit: '',
    shard: { index: 1, count: 1 },
    isMerged: true,
    gpus: Math.max(...reports.map(({ gpus }) => gpus)),
    mostGpus: Math.max(...reports.map(({ mostGpus }) => mostGpus)),
    seconds: reports.reduce((sum, { seconds }) => sum + seconds, 0),
    errors: diagnostics
      .filter(({ severity }) => severity === 'error')
      .map(({ message }) => message),
    warnings: diagnostics.filter(({ severity }) => severity === 'warning'),
    results,
  }
}

/** With nothing to merge, the merged file of an earlier run must not pass for this one. */
async function withdrawMerged(file: string | undefined): Promise<readonly Diagnostic[]> {
  if (!file) return []
  const old = await readOldReport(file)
  // The user may have named a shard's own report by mistake, and then it is not ours to remove.
  return old instanceof Failure ? [] : ((await withdraw(file, !old.isMerged))?.findings ?? [])
}

export async function mergeReports({ root, cwd, settings }: Project): Promise<Reported> {
  const junitFile = settings['junit-file'] && path.resolve(cwd, settings['junit-file'])
  const refusal = async (findings: readonly Diagnostic[]): Promise<Reported> => ({
    report: reportOf({ diagnostics: [...findings, ...(await withdrawMerged(junitFile))] }),
  })
  let typed = settings.reports
  if (typed.length === 0) {
    const build = await findBuild(cwd, settings)
    if (build instanceof Failure) return refusal(build.findings)
    typed = [path.relative(cwd, path.join(build.folder, 'junit'))]
  }
  const run = await collectRun(cwd, typed, junitFile)
  const { reports, results } = run
  const [first] = reports
  if (!first) return refusal(run.diagnostics)

  const diagnostics = [...run.diagnostics, ...(await checkCommit(root, reports))]
  const report = combine([
    resultsReport(`Tests of ${counted(reports.length, 'shard')}`, results),
    reportOf({ diagnostics, notes: notesOf(reports) }),
  ])
  if (!junitFile) return { report }
  const unwritten = writeJunit(junitFile, mergedReport(first, run, diagnostics))
  return unwritten
    ? { report: combine([report, reportOf({ diagnostics: [unwritten] })]) }
    : { report: combine([report, reportOf({ notes: [`JUnit report: ${junitFile}`] })]), junitFile }
}
