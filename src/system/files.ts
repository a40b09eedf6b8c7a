// Reads files. Errors of the operating system become values.
import fs from 'node:fs'
import { sep, win32 } from 'node:path'
import { Failure } from '../diagnostics/failure.js'

/** Questions about files by absolute path. What cannot be reached counts as absent. */
export interface Files {
  exists(path: string): boolean
  isFile(path: string): boolean
  isFolder(path: string): boolean
  isProgram(path: string): boolean
  /** Whether opening for reading and writing works, which `access` can deny wrongly in a pod. */
  canOpen(path: string): boolean
  read(path: string): string | undefined
  list(path: string): string[]
  realPath(path: string): string
}

/** Errors from the operating system depend on the machine; any other is a bug. */
export function isSystemError(thrown: unknown): thrown is NodeJS.ErrnoException {
  return typeof thrown === 'object' && thrown !== null && 'syscall' in thrown
}

/** The result of the work, or what the system had against it. */
export function catchSystemError<T>(work: () => T): T | Failure {
  try {
    return work()
  } catch (thrown) {
    if (isSystemError(thrown)) return new Failure(thrown.message)
    throw thrown
  }
}

export function attempt<T>(work: () => T): T | undefined {
  const result = catchSystemError(work)
  return result instanceof Failure ? undefined : result
}

export function succeeds(action: () => void): boolean {
  const run = (): true => {
    action()
    return true
  }
  return attempt(run) ?? false
}

const stat = (path: string): fs.Stats | undefined =>
  path.includes('\0') ? undefined : attempt(() => fs.statSync(path, { throwIfNoEntry: false }))

export const files: Files = {
  exists: (path) => stat(path) !== undefined,
  isFile: (path) => stat(path)?.isFile() ?? false,
  isFolder: (path) => stat(path)?.isDirectory() ?? false,
  isProgram: (path) =>
    files.isFile(path) &&
    succeeds(() => {
      fs.accessSync(path, fs.constants.X_OK)
    }),
  canOpen: (path) =>
    succeeds(() => {
      fs.closeSync(fs.openSync(path, 'r+'))
    }),
  read: (path) => attempt(() => fs.readFileSync(path, 'utf8')),
  list: (path) => attempt(() => fs.readdirSync(path)) ?? [],
  realPath: (path) => attempt(() => fs.realpathSync.native(path)) ?? path,
}

/** In whole milliseconds. */
export function modifiedAt(path: string): number | undefined {
  const status = stat(path)
  return status && Math.floor(status.mtimeMs)
}

/** A text that differs for a file or folder that was made anew at the same path. */
export function identityOf(path: string): string {
  const status = stat(path)
  return status ? `${status.ino} ${status.birthtimeMs}` : ''
}

/** A path of this machine as CMake, git and globs spell it. */
export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/')
}

/** Whether a result of `path.relative` leaves its base. For another drive on Windows, it is absolute. */
export function leadsOutside(relative: string): boolean {
  return /^\.\.(?:[/\\]|$)/.test(relative) || win32.isAbsolute(relative)
}

/** Up to so many bytes from the start of a file. */
export function readStart(path: string, bytes: number): Buffer {
  const [descriptor, start] = [fs.openSync(path, 'r'), Buffer.alloc(bytes)]
  try {
    return start.subarray(0, fs.readSync(descriptor, start))
  } finally {
    fs.closeSync(descriptor)
  }
}

export function textChunks(path: string): AsyncIterable<string> {
  return fs.createReadStream(path, 'utf8')
}
