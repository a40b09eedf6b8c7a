// The whole output of every attempt goes to a file below Testing/cmake-rig. Memory keeps only its end.
import fs from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { Failure } from '../../diagnostics/failure.js'
import { attempt, catchSystemError, files } from '../../system/files.js'
import { makeFolderIn, removeFolder } from '../../system/scratch.js'
import type { ListedTest } from '../suite/listing.js'

/** How many bytes of output stay in memory, and so in the report. */
const KEPT = { ofFailure: 100_000, ofAllFailures: 20_000_000, ofLaterFailure: 3000, ofOthers: 1000 }
const LONGEST_NAME = 100

export const OWN_FOLDER = 'Testing/cmake-rig'

/** Other users of a build have to write here too, so a new folder gets the permissions of the build. */
function makeLike(build: string, name: string): string {
  const folder = path.join(build, name)
  if (fs.mkdirSync(folder, { recursive: true })) {
    attempt(() => {
      fs.chmodSync(folder, fs.statSync(build).mode)
    })
  }
  return folder
}

/** Our folder in the build. Tests may count on Testing/Temporary, which plain CTest makes. */
export function makeOwnFolder(build: string): string | Failure {
  return catchSystemError(() => {
    makeLike(build, 'Testing')
    makeLike(build, 'Testing/Temporary')
    return makeLike(build, OWN_FOLDER)
  })
}

/** The file by which runs in one build take turns. Undefined if we may not write it. */
export function lockFileIn(ownFolder: string): string | undefined {
  const file = path.join(ownFolder, 'lock')
  attempt(() => {
    fs.writeFileSync(file, '', { flag: 'wx' })
    fs.chmodSync(file, 0o666)
  })
  return files.canOpen(file) ? file : undefined
}

export class AttemptLog {
  private descriptor: number | undefined
  private readonly chunks: Buffer[] = []
  private bytes = 0

  constructor(private readonly file: string) {}

  /** A test that prints nothing gets no file. */
  write(chunk: Buffer): Failure | undefined {
    this.chunks.push(chunk)
    this.bytes += chunk.length
    while (this.bytes - (this.chunks[0]?.length ?? 0) >= KEPT.ofFailure) {
      this.bytes -= this.chunks.shift()?.length ?? 0
    }
    return catchSystemError(() => {
      fs.writeFileSync((this.descriptor ??= fs.openSync(this.file, 'a')), chunk)
      return undefined
    })
  }

  /** Returns the last so many bytes, as text. */
  close(bytes: number): string {
    const { descriptor } = this
    if (descriptor === undefined && this.chunks.length === 0) return ''
    this.descriptor = undefined
    if (descriptor !== undefined) {
      attempt(() => {
        fs.closeSync(descriptor)
      })
    }
    const end = Buffer.concat(this.chunks).subarray(-bytes).toString()
    return stripVTControlCharacters(end).replace(/\r+\n/g, '\n').replace(/\n$/, '')
  }
}

/** The logs of one run. Runs that share a build each have a folder of their own. */
export class RunLogs {
  private readonly attempts = new Map<string, number>()
  private room = KEPT.ofAllFailures

  private constructor(private readonly folder: string) {}

  static create(ownFolder: string): RunLogs | Failure {
    return catchSystemError(() => {
      const folder = makeFolderIn(ownFolder, 'run-')
      fs.chmodSync(folder, fs.statSync(ownFolder).mode)
      return new RunLogs(folder)
    })
  }

  open(test: ListedTest): AttemptLog {
    const part = test.part ? `-part-${test.part.index + 1}` : ''
    const name = `${test.number}-${test.name.slice(0, LONGEST_NAME).replace(/[^\w.-]+/g, '_')}${part}`
    const count = (this.attempts.get(name) ?? 0) + 1
    this.attempts.set(name, count)
    return new AttemptLog(path.join(this.folder, `${name}.${count}.log`))
  }

  /** Closes a log, and returns as much of its end as the report has room for. */
  finish(log: AttemptLog, isFailure: boolean): string {
    if (!isFailure) return log.close(KEPT.ofOthers)
    const output = log.close(this.room > 0 ? KEPT.ofFailure : KEPT.ofLaterFailure)
    this.room -= output.length
    return output
  }

  /** Gives the folder a name that people can find, in place of an earlier run's. Returns where it is. */
  keepAs(name: string): string {
    const kept = path.join(path.dirname(this.folder), name)
    const moved = attempt(() => {
      removeFolder(kept)
      fs.renameSync(this.folder, kept)
      return kept
    })
    return moved ?? this.folder
  }
}
