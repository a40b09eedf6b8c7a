// The files on the disk, as a `Tree`.
import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { groupBy, memoized } from '../collections/collections.js'
import { attempt, files, isSystemError } from './files.js'
import { LINK, tooLarge, type EntryKind, type Tree } from './tree.js'

function kindOf(entry: fs.Dirent): EntryKind {
  if (entry.isFile()) return 'file'
  if (entry.isDirectory()) return 'folder'
  return entry.isSymbolicLink() ? 'link' : 'file'
}

function listFolder(folder: string): Map<string, EntryKind> {
  const kinds = new Map<string, EntryKind>()
  const entries = attempt(() => fs.readdirSync(folder, { withFileTypes: true })) ?? []
  for (const entry of entries) kinds.set(entry.name, kindOf(entry))
  return kinds
}

function readFile(file: string, maxBytes: number): Buffer | Failure | undefined {
  try {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (stats.isSymbolicLink()) return LINK
    if (!stats.isFile()) return new Failure('it is not a regular file')
    return stats.size > maxBytes ? tooLarge(maxBytes) : fs.readFileSync(file)
  } catch (thrown) {
    if (isSystemError(thrown)) return new Failure(`the system answers ${thrown.code ?? 'no'}`)
    throw thrown
  }
}

/** A submodule that is not checked out is an empty folder. Only `.gitmodules` says what it is. */
function submodulesByFolder(root: string): Map<string, string[]> {
  const declared = files.read(path.join(root, '.gitmodules')) ?? ''
  const paths = declared.match(/(?<=^[ \t]*path[ \t]*=[ \t]*"?)[^\s"].*?(?="?[ \t]*$)/gm) ?? []
  return groupBy(paths, (submodule) => path.posix.dirname(submodule))
}

export function diskTree(root: string): Tree {
  const absolute = (relative: string): string => path.resolve(root, relative)
  const submodules = submodulesByFolder(root)
  const list = (folder: string): Map<string, EntryKind> => {
    const kinds = listFolder(absolute(folder))
    for (const submodule of submodules.get(folder) ?? []) {
      const isEmpty = files.list(absolute(submodule)).length === 0
      if (isEmpty) kinds.set(path.posix.basename(submodule), 'checkout')
    }
    return kinds
  }
  return {
    list: memoized(list),
    hasFile: (file) => files.isFile(absolute(file)),
    read: (file, maxBytes) => readFile(absolute(file), maxBytes),
  }
}
