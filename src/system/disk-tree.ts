import fs from 'node:fs'
import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { memoized } from '../collections/collections.js'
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

function readFile(file: string, maxBytes: number): string | Failure | undefined {
  try {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false })
    if (!stats) return undefined
    if (stats.isSymbolicLink()) return LINK
    if (!stats.isFile()) return new Failure('it is not a regular file')
    return stats.size > maxBytes ? tooLarge(maxBytes) : fs.readFileSync(file).toString()
  } catch (thrown) {
    if (isSystemError(thrown)) return new Failure(`the system answers ${thrown.code ?? 'no'}`)
    throw thrown
  }
}

export function diskTree(root: string): Tree {
  const absolute = (relative: string): string => path.resolve(root, relative)
  return {
    list: memoized((folder: string) => listFolder(absolute(folder))),
    hasFile: (file) => files.isFile(absolute(file)),
    read: (file, maxBytes) => readFile(absolute(file), maxBytes),
  }
}
