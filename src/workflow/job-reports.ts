// Each job uploads how it ended, and its JUnit report. Their names hold the attempt, because an
// upload cannot be trusted to replace the artifact of an earlier attempt.
import path from 'node:path'
import { files } from '../system/files.js'
import type { WorkflowJob } from './jobs.js'

export type ReportKind = 'status' | 'xml'

export function thisAttempt(): number {
  return Number(process.env.GITHUB_RUN_ATTEMPT) || 1
}

function prefixOf({ runner, shard }: WorkflowJob): string {
  return `runner-${runner}-${shard ? `shard-${shard}` : 'build'}.attempt-`
}

export function reportName(job: WorkflowJob, attempt: number, kind: ReportKind): string {
  return `${prefixOf(job)}${attempt}.${kind}`
}

/** The newest attempt that has such a file among `names`. It is 0 if there is none. */
export function newestAttempt(
  names: readonly string[],
  job: WorkflowJob,
  kind: ReportKind,
): number {
  const prefix = prefixOf(job)
  const attempts = names
    .filter((name) => name.startsWith(prefix) && name.endsWith(`.${kind}`))
    .map((name) => Number.parseInt(name.slice(prefix.length), 10))
  return Math.max(0, ...attempts)
}

export interface JobEnd {
  readonly job: WorkflowJob
  /** As GitHub calls it, such as `success`. Undefined if the job has left nothing. */
  readonly status: string | undefined
  /** The name of its JUnit report, if it has left one. */
  readonly report: string | undefined
}

/** How each job ended in its newest attempt. Attempts before `firstAttempt` were all run again. */
export function readJobEnds(
  folder: string,
  jobs: readonly WorkflowJob[],
  firstAttempt: number,
): JobEnd[] {
  const names = files.list(folder)
  return jobs.map((job) => {
    const attempt = Math.max(firstAttempt, newestAttempt(names, job, 'status'))
    return {
      job,
      status: files.read(path.join(folder, reportName(job, attempt, 'status'))),
      report: names.find((name) => name === reportName(job, attempt, 'xml')),
    }
  })
}
