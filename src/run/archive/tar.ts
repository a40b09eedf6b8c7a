// Writes and reads tar files that are compressed with gzip. No file is ever held in memory whole.
import fs from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import zlib from 'node:zlib'
import { Header, Parser, ReadEntry, UnpackSync, WriteEntry, WriteEntryTar } from 'tar'
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { files, isSystemError } from '../../system/files.js'
import { listenFor } from '../../system/child.js'
import { prefixBeside, WorkFolder } from '../../system/work-folder.js'
import { nameAsText, pathOnDisk, restoreNames } from './names.js'

const CHUNK_BYTES = 256 * 1024
const END_MARK = Buffer.alloc(1024)
const FIRST_FILE_BYTES = 1024 * 1024

export interface TextFile {
  name: string
  text: string
}

export interface TarEntry {
  /** Relative, with forward slashes. */
  name: string
  /** Such as File, Directory, SymbolicLink, or Link for a hard link. */
  type: ReadEntry['type']
  mode: number
  time: Date
  /** Where a link points. */
  target: string
}

type NameFilter = (name: string) => boolean

const plainName = (name: string): string => path.posix.normalize(name).replace(/\/$/, '')

function entryFor({ name, text }: TextFile): ReadEntry {
  const size = Buffer.byteLength(text)
  const entry = new ReadEntry(
    new Header({ path: name, type: 'File', size, mode: 0o644, mtime: new Date() }),
  )
  entry.end(Buffer.from(text))
  return entry
}

/** The library can open only the files whose names are text. */
function entryByBytes(name: string, file: Buffer): ReadEntry {
  const status = fs.lstatSync(file)
  const linkpath = status.isSymbolicLink() ? fs.readlinkSync(file) : undefined
  const type = status.isDirectory() ? 'Directory' : linkpath ? 'SymbolicLink' : 'File'
  const [mode, mtime] = [status.mode, new Date(status.mtimeMs)]
  const size = status.isFile() ? status.size : 0
  const entry = new ReadEntry(new Header({ path: name, type, size, mode, mtime, linkpath }))
  if (size === 0) return entry.end()
  fs.createReadStream(file)
    .on('error', (problem) => entry.destroy(problem))
    .pipe(entry as NodeJS.WritableStream & ReadEntry)
  return entry
}

/** The folder `name`, and then all that is wanted below it. Links are not followed. */
function* namesIn(root: string, name: string, isWanted: NameFilter): Generator<string> {
  yield name
  const options = { withFileTypes: true, encoding: 'buffer' } as const
  for (const child of fs.readdirSync(pathOnDisk(root, name), options)) {
    const childName = path.posix.join(name, nameAsText(child.name))
    if (!isWanted(childName)) continue
    if (child.isDirectory()) yield* namesIn(root, childName, isWanted)
    else yield childName
  }
}

/** One entry at a time. The library's Pack reads ahead, and that can hang on hard links. */
async function* tarBytes(
  first: TextFile,
  folder: string,
  isWanted: NameFilter,
): AsyncGenerator<Buffer> {
  const options = { cwd: folder, linkCache: new Map(), maxReadSize: CHUNK_BYTES }
  yield* new WriteEntryTar(entryFor(first))
  for (const name of namesIn(folder, '.', isWanted)) {
    const file = pathOnDisk(folder, name)
    yield* typeof file === 'string'
      ? new WriteEntry(name, options)
      : new WriteEntryTar(entryByBytes(name, file))
  }
  yield END_MARK
}

/** Packs `first` and then the wanted part of `folder`. Returns the size of the file in bytes. */
export async function writeTar(
  file: string,
  first: TextFile,
  folder: string,
  isWanted: NameFilter,
): Promise<number | Failure> {
  const work = WorkFolder.open(prefixBeside(file))
  if (work instanceof Failure) return work
  const stopListening = listenFor(['SIGINT', 'SIGTERM', 'SIGHUP'], (signal) => {
    work.close()
    stopListening()
    process.kill(process.pid, signal)
  })
  const temporary = path.join(work.path, 'archive')
  const isOwn = (each: string): boolean => each === file || each.startsWith(prefixBeside(file))
  const filter: NameFilter = (name) => !isOwn(path.join(folder, name)) && isWanted(name)
  try {
    await pipeline(
      tarBytes(first, folder, filter),
      zlib.createGzip({ level: zlib.constants.Z_BEST_SPEED, chunkSize: CHUNK_BYTES }),
      fs.createWriteStream(temporary),
    )
    fs.renameSync(temporary, file)
    return fs.statSync(file).size
  } catch (thrown) {
    if (isSystemError(thrown)) return new Failure(thrown.message)
    throw thrown
  } finally {
    stopListening()
    work.close()
  }
}

function damaged(detail: string): Failure {
  return new Failure(`it is damaged, cut short or not made by cmake-rig pack (${detail})`)
}

function isZlibError(thrown: unknown): thrown is Error {
  return String((thrown as NodeJS.ErrnoException).code).startsWith('Z_')
}

/** Gives the content of the file to the parser, until its end or until `isDone`. */
async function feed(
  file: string,
  parser: Parser,
  isDone: () => boolean,
): Promise<Failure | undefined> {
  const state: { failure?: Failure; isWhole?: boolean } = {}
  const fail = (problem: Error): void => {
    state.failure ??= isSystemError(problem)
      ? new Failure(problem.message)
      : damaged(problem.message)
  }
  parser.on('error', fail).on('eof', () => (state.isWhole = true))
  const source = fs.createReadStream(file, { highWaterMark: CHUNK_BYTES })
  // Node's own gunzip works in another thread, and it checks the checksum at the end.
  const content = zlib.createGunzip({ chunkSize: CHUNK_BYTES })
  source.on('error', (problem) => content.destroy(problem)).pipe(content)
  try {
    for await (const chunk of content) {
      parser.write(chunk as Buffer)
      if (state.failure || isDone()) return state.failure
    }
    parser.end()
  } catch (thrown) {
    if (!isSystemError(thrown) && !isZlibError(thrown)) throw thrown
    fail(thrown)
  } finally {
    source.destroy()
  }
  return state.failure ?? (state.isWhole ? undefined : damaged('its end is missing'))
}

/** The text of the first entry, which has to be a small file of that name. */
export async function readFirstFile(file: string, name: string): Promise<string | Failure> {
  const lacking = damaged(`it does not start with ${name}`)
  const chunks: Buffer[] = []
  const state: { result?: string | Failure } = {}
  const parser = new Parser({ strict: true })
  parser.once('entry', (entry: ReadEntry) => {
    if (entry.path !== name || entry.size > FIRST_FILE_BYTES) state.result = lacking
    entry.on('end', () => (state.result ??= Buffer.concat(chunks).toString()))
    entry.on('data', (chunk) => chunks.push(chunk))
  })
  return (await feed(file, parser, () => state.result !== undefined)) ?? state.result ?? lacking
}

function canLeadOutside(name: string): boolean {
  return path.win32.isAbsolute(name) || name.split(/[/\\]/).includes('..')
}

/**
 * Unpacks into an empty folder, and returns the entries. Symbolic links are left to `finishEntries`,
 * so that nothing can be written through one.
 */
export async function extractTar(file: string, folder: string): Promise<TarEntry[] | Failure> {
  const entries: TarEntry[] = []
  const state: { refusal?: Failure } = {}
  const filter = (name: string, source: fs.Stats | ReadEntry): boolean => {
    const { type, mode = 0o644, mtime: time = new Date(), linkpath = '' } = source as ReadEntry
    if (canLeadOutside(name) || (type === 'Link' && canLeadOutside(linkpath))) {
      state.refusal ??= new Failure(`its entry ${quoted(name)} leads out of the folder`)
    }
    entries.push({ name: plainName(name), type, mode, time, target: linkpath })
    return !state.refusal && type !== 'SymbolicLink'
  }
  const parser = new UnpackSync({ cwd: folder, filter, strict: true, preserveOwner: false })
  const failure = await feed(file, parser, () => state.refusal !== undefined)
  return state.refusal ?? failure ?? entries
}

/** Makes the symbolic links. Then it restores modes, times and names. */
export function finishEntries(folder: string, entries: readonly TarEntry[]): Failure | undefined {
  for (const { name, target, time } of entries.filter(({ type }) => type === 'SymbolicLink')) {
    const link = path.join(folder, name)
    if (files.realPath(path.dirname(link)) !== path.dirname(link)) {
      return new Failure(`its entry ${quoted(name)} lies behind a link`)
    }
    fs.symlinkSync(target, link)
    fs.lutimesSync(link, time, time)
  }
  for (const { name, type, mode, time } of entries) {
    if (type !== 'File' && type !== 'Directory') continue
    const file = path.join(folder, name)
    // The owner can always write to a folder. Otherwise the next run could not replace it.
    fs.chmodSync(file, (mode & 0o777) | (type === 'Directory' ? 0o700 : 0))
    fs.utimesSync(file, time, time)
  }
  restoreNames(
    folder,
    entries.map(({ name }) => name),
  )
  return undefined
}
