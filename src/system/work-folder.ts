// A folder that shows to other processes that its owner is still at work. If the owner was killed,
// the next process removes the folder.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import type { Failure } from '../diagnostics/failure.js'
import { attempt, catchSystemError, files, modifiedAt } from './files.js'
import { mountsIn } from './mounts.js'
import { hasEnded } from './process-table.js'
import { makeFolderIn, removeFolder } from './scratch.js'

const TOUCH_EVERY_MS = 5_000
const ABANDONED_AFTER_MS = 120_000
const HOST = encodeURIComponent(os.hostname())

/** The processes of another machine or container cannot be seen. For those, only the time tells. */
function isInUse(folder: string): boolean {
  const [host, pid] = path.basename(folder).split('@').slice(-3)
  if (host === HOST && hasEnded(Number(pid))) return false
  return Date.now() - (modifiedAt(folder) ?? 0) < ABANDONED_AFTER_MS
}

function foldersAt(prefix: string): string[] {
  const parent = files.realPath(path.dirname(prefix))
  return files
    .list(parent)
    .filter((name) => name.startsWith(`${path.basename(prefix)}@`))
    .map((name) => path.join(parent, name))
}

function remove(folder: string): void {
  if (mountsIn(folder).length > 0) return
  attempt(() => {
    removeFolder(folder)
  })
}

/** The work folders whose paths start with `prefix`, and whose owners are still at work. */
export function workFoldersInUse(prefix: string): string[] {
  return foldersAt(prefix).filter(isInUse)
}

export class WorkFolder {
  private readonly timer: NodeJS.Timeout

  private constructor(readonly path: string) {
    const touch = (): void => {
      fs.utimesSync(path, new Date(), new Date())
    }
    this.timer = setInterval(attempt, TOUCH_EVERY_MS, touch).unref()
  }

  /** `prefix` is the start of its path. */
  static open(prefix: string): WorkFolder | Failure {
    for (const folder of foldersAt(prefix)) if (!isInUse(folder)) remove(folder)
    const name = `${path.basename(prefix)}@${HOST}@${process.pid}@`
    return catchSystemError(
      () => new WorkFolder(files.realPath(makeFolderIn(path.dirname(prefix), name))),
    )
  }

  close(): void {
    clearInterval(this.timer)
    remove(this.path)
  }
}

/** The prefix of the work folders for writing `target`. They are on its file system, and hidden. */
export function prefixBeside(target: string): string {
  return path.join(path.dirname(target), `.${path.basename(target)}.cmake-rig`)
}
