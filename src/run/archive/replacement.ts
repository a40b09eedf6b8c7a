// Replaces a build folder: its next content is prepared beside it, and then the two change places.
import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { attempt, catchSystemError, files } from '../../system/files.js'
import { removeFolder } from '../../system/scratch.js'
import { prefixBeside, WorkFolder, workFoldersInUse } from '../../system/work-folder.js'
import { isBeingTested } from '../workspace.js'

const IN_USE = new Failure('another run is using it. Give each run a build-dir of its own')

/** Until it is closed, no other run can replace the folder. */
export class Replacement {
  /** The empty folder to fill. */
  readonly next: string

  private constructor(
    readonly target: string,
    private readonly work: WorkFolder,
  ) {
    this.next = path.join(work.path, 'next')
    fs.mkdirSync(this.next)
  }

  static begin(target: string): Replacement | Failure {
    // Each run shows itself before it looks for others, so two can never both go on.
    const work = WorkFolder.open(prefixBeside(target))
    if (work instanceof Failure) return work
    const isFree = workFoldersInUse(prefixBeside(target)).length === 1 && !isBeingTested(target)
    const replacement = isFree ? catchSystemError(() => new Replacement(target, work)) : IN_USE
    if (replacement instanceof Failure) work.close()
    return replacement
  }

  /** Copies a file or a folder of the target into the next content. It overwrites nothing. */
  keep(name: string): void {
    const source = path.join(this.target, name)
    if (!files.exists(source)) return
    const options = { recursive: true, force: false, dereference: true, preserveTimestamps: true }
    fs.cpSync(source, path.join(this.next, name), options)
  }

  swap(): Failure | undefined {
    // A run without an archive may have started in the meantime.
    if (isBeingTested(this.target)) return IN_USE
    const old = path.join(this.work.path, 'old')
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
    return undefined
  }

  close(): void {
    this.work.close()
  }
}
