// Writes the user's files, so that a failure or a crash loses nothing.
import fs from 'node:fs'
import path from 'node:path'
import { error } from '../diagnostics/diagnostic.js'
import { ReportedFailure } from '../diagnostics/failure.js'
import { attempt, files, isSystemError } from './files.js'
import { hasEnded } from './process-table.js'
import { removeFile } from './scratch.js'

export interface FileChange {
  /** Relative to the root. */
  path: string
  /** Undefined when the file does not exist yet. */
  before: string | undefined
  after: string
}

const TEMPORARY_NAME = /^\..+\.cmake-rig-(\d+)\.tmp$/
/** No live run holds a temporary file this long, whatever now has its process id. */
const ABANDONED_AFTER_MS = 60_000

function temporaryFor(file: string): string {
  return path.join(path.dirname(file), `.${path.basename(file)}.cmake-rig-${process.pid}.tmp`)
}

/** Writes the text beside the file, with the file's mode and owner, ready to take its place. */
function stage(file: string, text: string): void {
  const temporary = temporaryFor(file)
  const old = fs.statSync(file, { throwIfNoEntry: false })
  if (old) fs.accessSync(file, fs.constants.W_OK)
  removeFile(temporary)
  fs.writeFileSync(temporary, text, { flag: 'wx' })
  if (!old) return
  attempt(() => {
    fs.chownSync(temporary, old.uid, old.gid)
  })
  fs.chmodSync(temporary, old.mode)
}

/** Replaces a file in one step: a reader sees the old text or the new, never a part. */
function replaceFile(file: string, text: string): void {
  try {
    stage(file, text)
    fs.renameSync(temporaryFor(file), file)
  } finally {
    removeFile(temporaryFor(file))
  }
}

function undo(file: string, before: string | undefined): void {
  attempt(() => {
    if (before === undefined) removeFile(file)
    else replaceFile(file, before)
  })
}

/** Writes every change or none. */
export function writeAll(
  root: string,
  changes: readonly FileChange[],
): ReportedFailure | undefined {
  const absolute = (change: FileChange): string => path.join(root, change.path)
  const failure = (file: string, cause: string): ReportedFailure =>
    new ReportedFailure([
      error('write-failed', `${file} cannot be written: ${cause}.`, {
        file,
        hint: 'No file was changed.',
      }),
    ])
  const done: FileChange[] = []
  let current: FileChange | undefined
  try {
    for (current of changes) stage(absolute(current), current.after)
    for (current of changes) {
      const text = files.read(absolute(current))
      if (text !== current.before && text !== current.after) {
        return failure(current.path, 'something else changed it during this run')
      }
    }
    for (current of changes) {
      fs.renameSync(temporaryFor(absolute(current)), absolute(current))
      done.push(current)
    }
    return undefined
  } catch (thrown) {
    if (!isSystemError(thrown) || !current) throw thrown
    for (const change of done) undo(absolute(change), change.before)
    return failure(current.path, thrown.message.split(',')[0] ?? '')
  } finally {
    for (const change of changes.slice(done.length)) removeFile(temporaryFor(absolute(change)))
  }
}

export function isTemporary(name: string): boolean {
  return name.endsWith('.tmp') && TEMPORARY_NAME.test(name)
}

/** Removes a temporary file that a killed run left, but not one that another run is using. */
export function clearIfAbandoned(file: string): void {
  const owner = Number(TEMPORARY_NAME.exec(path.basename(file))?.[1])
  const age = Date.now() - (attempt(() => fs.lstatSync(file))?.mtimeMs ?? 0)
  if (owner === process.pid || hasEnded(owner) || age > ABANDONED_AFTER_MS) removeFile(file)
}
