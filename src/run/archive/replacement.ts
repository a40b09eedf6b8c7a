// Replaces a folder: its next content is prepared beside it, and then the two change places.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { attempt, catchSystemError, files } from '../../system/files.js'
import { makeFolderIn, removeFolder } from '../../system/scratch.js'

const TOUCH_EVERY_MS = 5_000
const ABANDONED_AFTER_MS = 120_000
const HOST = encodeURIComponent(os.hostname())

/** The processes of another machine or container cannot be seen. For those, only the time tells. */
function isInUse(workFolder: string): boolean {
  const [host, pid] = path.basename(workFolder).split('@').slice(-3)
  const answer = host === HOST && catchSystemError(() => process.kill(Number(pid), 0))
  if (answer instanceof Failure && answer.reason.includes('ESRCH')) return false
  return Date.now() - (attempt(() => fs.statSync(workFolder))?.mtimeMs ?? 0) < ABANDONED_AFTER_MS
}

/** Until it is closed, its work folder also tells other runs that the target is in use. */
export class Replacement {
  /** The empty folder to fill. */
  readonly next: string
  private readonly timer: NodeJS.Timeout

  private constructor(
    private readonly target: string,
    private readonly workFolder: string,
  ) {
    this.next = path.join(workFolder, 'next')
    fs.mkdirSync(this.next)
    const touch = (): void => {
      fs.utimesSync(workFolder, new Date(), new Date())
    }
    this.timer = setInterval(attempt, TOUCH_EVERY_MS, touch).unref()
  }

  static begin(target: string): Replacement | Failure {
    const prefix = `.${path.basename(target)}.cmake-rig@`
    return catchSystemError(() => {
      // Each run shows itself before it looks for others, so two can never both go on.
      const own = files.realPath(
        makeFolderIn(path.dirname(target), `${prefix}${HOST}@${process.pid}@`),
      )
      const others = files
        .list(path.dirname(own))
        .filter((name) => name.startsWith(prefix) && name !== path.basename(own))
        .map((name) => path.join(path.dirname(own), name))
      if (others.some(isInUse)) {
        removeFolder(own)
        return new Failure('another run is using it. Give each shard a build-dir of its own')
      }
      others.forEach(removeFolder)
      return new Replacement(target, own)
    })
  }

  /** Copies a file or a folder of the target into the next content. It overwrites nothing. */
  keep(name: string): void {
    const source = path.join(this.target, name)
    if (!files.exists(source)) return
    const options = { recursive: true, force: false, dereference: true, preserveTimestamps: true }
    fs.cpSync(source, path.join(this.next, name), options)
  }

  swap(): void {
    const old = path.join(this.workFolder, 'old')
    if (files.exists(this.target)) fs.renameSync(this.target, old)
    try {
      fs.renameSync(this.next, this.target)
    } catch (thrown) {
      if (files.exists(old)) fs.renameSync(old, this.target)
      throw thrown
    }
    attempt(() => {
      removeFolder(old)
    })
  }

  close(): void {
    clearInterval(this.timer)
    attempt(() => {
      removeFolder(this.workFolder)
    })
  }
}
