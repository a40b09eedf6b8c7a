// What the steps of a build job or a test job hand on to each other. It is in a new folder for each
// job, so the files of an earlier job change nothing.
import path from 'node:path'
import { files } from '../../system/files.js'
import { writeFiles } from '../../system/scratch.js'
import type { WorkflowJob } from '../jobs.js'
import type { WorkflowPlan } from '../plan.js'
import type { Runner } from '../runners.js'
import type { VariableChange } from './variables.js'

export const FOLDER_VARIABLE = 'CMAKE_RIG_FOLDER'
export const ARCHIVE = 'archive/build.tar.gz'
const STATE = 'state.json'

export interface JobState {
  readonly plan: WorkflowPlan
  readonly runner: Runner
  readonly job: WorkflowJob
  /** When scripts and tests have to stop, in milliseconds since 1970. */
  readonly deadline: number
  /** Whether a build job has failed, for any runner. */
  readonly hasFailedBuild: boolean
  /** What `setup` and the environment have changed. */
  readonly variables?: readonly VariableChange[]
  /** Whether the project was compiled in this job. */
  readonly isBuilt?: boolean
  /** Set once the tests have left a report. */
  readonly tests?: 'passed' | 'failed'
}

export function inJobFolder(...names: string[]): string {
  return path.join(process.env[FOLDER_VARIABLE] ?? '', ...names)
}

export function saveState(state: JobState): void {
  writeFiles(inJobFolder(), { [STATE]: JSON.stringify(state) })
}

export function readState(): JobState {
  return JSON.parse(files.read(inJobFolder(STATE)) ?? '') as JobState
}
