// The PATH of later steps.
import path from 'node:path'
import * as core from '@actions/core'

/** The runner mounts its work folder at this place in every job container. */
const CONTAINER_WORK_FOLDER = '/__w/'

/** Puts these folders first, in this order. The PATH of this process stays as it is. */
export function prependToPath(folders: readonly string[]): void {
  const own = process.env.PATH ?? ''
  for (const folder of folders.toReversed()) core.addPath(folder)
  process.env.PATH = own
}

/**
 * Once any step has written GITHUB_PATH, a job container's PATH is those folders and then the
 * image's own. A PATH from GITHUB_ENV is dropped there, so each of its folders is written too.
 */
export function keepPathInContainer(value: string): void {
  if (!process.env.RUNNER_TEMP?.startsWith(CONTAINER_WORK_FOLDER)) return
  prependToPath(value.split(path.delimiter).filter(Boolean))
}
