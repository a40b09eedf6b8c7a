// Notes of what generate and import last left in the files. They stand in for the commits that were
// not made. A note that is missing, damaged or cannot be written only makes a command stop sooner.
import os from 'node:os'
import path from 'node:path'
import { lazy } from '../../collections/collections.js'
import { digestOf } from '../../system/digest.js'
import { attempt, files, identityOf, modifiedAt } from '../../system/files.js'
import { gitFolderOf } from '../../system/git-folder.js'
import { removeFile, removeFolder, writeFiles } from '../../system/scratch.js'

/** One table or manifest with its output, as a command left them. */
export interface Note {
  /** The text of each file that is needed to read the two, by its path. */
  readonly files: Readonly<Record<string, string>>
  /** Whether the two agreed in everything. */
  readonly isSettled: boolean
  /** The commit that was checked out, if there was one. */
  readonly commit: string | undefined
  /** The file that the command wrote, and its modification time in milliseconds. */
  readonly written: { readonly file: string; readonly time: number }
}

/** It is part of the checksum, so notes of another format count as damaged. */
const FORMAT = 'notes 1'
const DIGEST_LENGTH = 32
const LIFETIME_MS = 90 * 24 * 60 * 60 * 1000
/** This file names the project that a folder of notes belongs to. */
const OWNER_FILE = 'project'
const PRIVATE = 0o600

const checksumOf = (json: string): string => digestOf(FORMAT + json, DIGEST_LENGTH)
const nameFor = (key: string): string => digestOf(key, DIGEST_LENGTH)

function cacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env
  const cache = [XDG_CACHE_HOME, LOCALAPPDATA].find((each) => each && path.isAbsolute(each))
  return path.join(
    cache ?? path.join(attempt(os.homedir) ?? os.tmpdir(), '.cache'),
    'cmake-rig/notes',
  )
}

/** A new folder at the path of a deleted one is another project. */
function cacheFolderOf(root: string): string {
  return path.join(cacheFolder(), nameFor(`${root}\n${identityOf(root)}`))
}

function isOld(file: string): boolean {
  return Date.now() - (modifiedAt(file) ?? Date.now()) > LIFETIME_MS
}

/** Removes the notes of projects that are gone, or that no command has written to for a long time. */
function clearCache(): void {
  for (const name of files.list(cacheFolder())) {
    const folder = path.join(cacheFolder(), name)
    const owner = files.read(path.join(folder, OWNER_FILE))
    if (isOld(folder) || (owner && cacheFolderOf(owner) !== folder)) removeFolder(folder)
  }
}

/** The notes of one project. A checkout has them in git's folder, and any other in the user's cache. */
export class Notes {
  private readonly inCache = lazy(() => cacheFolderOf(this.root))
  private readonly folder = lazy(() => {
    const gitFolder = gitFolderOf(this.root)
    return gitFolder ? path.join(gitFolder, 'cmake-rig-notes') : this.inCache()
  })

  constructor(private readonly root: string) {}

  /** The notes on a table or manifest, the newest first. */
  read(source: string): Note[] {
    // The cache has the notes from before `git init`.
    const folder = files.exists(this.folder()) ? this.folder() : this.inCache()
    const file = path.join(folder, nameFor(source))
    // A note that cannot be replaced may be older than the last command.
    const text = (files.canOpen(file) && files.read(file)) || ''
    const json = text.slice(DIGEST_LENGTH)
    return text.startsWith(checksumOf(json)) ? (JSON.parse(json) as Note[]) : []
  }

  /** Replaces the notes on some sources. Those on anything but `allSources` are removed. */
  write(notesOn: ReadonlyMap<string, readonly Note[]>, allSources: readonly string[]): void {
    const folder = this.folder()
    const contents: Record<string, string> = { [OWNER_FILE]: this.root }
    for (const [source, notes] of notesOn) {
      const json = JSON.stringify(notes)
      contents[nameFor(source)] = checksumOf(json) + json
    }
    // The old notes go first, so that none passes for the newest when the disk is full.
    const stays = new Set(allSources.filter((source) => !notesOn.has(source)).map(nameFor))
    for (const name of files.list(folder)) {
      if (!stays.has(name)) removeFile(path.join(folder, name))
    }
    attempt(() => {
      const isNewInCache = folder === this.inCache() && !files.exists(folder)
      writeFiles(folder, contents, PRIVATE)
      if (isNewInCache) clearCache()
    })
  }
}
