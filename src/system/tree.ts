// The files of a project, wherever they are stored.
import { isUtf8 } from 'node:buffer'
import { posix } from 'node:path'
import { memoized } from '../collections/collections.js'
import { error, type Code } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { SourceText } from '../diagnostics/source-text.js'

export type EntryKind = 'file' | 'folder' | 'link' | 'checkout'

/** A project's files, on disk or in a commit. Paths start at the root, which is `.`. */
export interface Tree {
  list(folder: string): ReadonlyMap<string, EntryKind>
  /** Whether there is a file, or a link to one. */
  hasFile(path: string): boolean
  /** The file's content, or undefined if there is none. Links are not followed. */
  read(path: string, maxBytes: number): Buffer | Failure | undefined
}

/** The three versions that a merge starts from. */
export type ConflictTrees = Readonly<Record<'ancestor' | 'ours' | 'theirs', Tree>>

export const LINK = new Failure('it is a symbolic link. Replace it with a real file')

export function tooLarge(maxBytes: number): Failure {
  return new Failure(`it is larger than the limit of ${maxBytes / 2 ** 20} MiB. Split it`)
}

export function child(folder: string, name: string): string {
  return folder === '.' ? name : `${folder}/${name}`
}

/** The path, and then each folder above it up to the root. */
export function withFolders(path: string): string[] {
  return path === '.' ? [path] : [path, ...withFolders(posix.dirname(path))]
}

/** Whether its folder lists it, as anything and in exactly this case. */
export function isListed(tree: Tree, path: string): boolean {
  return tree.list(posix.dirname(path)).has(posix.basename(path))
}

/** A tree of files that are not on the disk. Only those in `contents` can be read. */
export function treeOf(
  kinds: Iterable<readonly [path: string, kind: EntryKind]>,
  contents: ReadonlyMap<string, Buffer>,
): Tree {
  const folders = new Map<string, Map<string, EntryKind>>()
  const add = (path: string, kind: EntryKind): void => {
    const folder = posix.dirname(path)
    let listing = folders.get(folder)
    if (!listing) {
      folders.set(folder, (listing = new Map<string, EntryKind>()))
      if (folder !== '.') add(folder, 'folder')
    }
    listing.set(posix.basename(path), kind)
  }
  for (const [path, kind] of kinds) add(path, kind)

  const kindOf = (path: string): EntryKind | undefined =>
    folders.get(posix.dirname(path))?.get(posix.basename(path))
  // What lies behind a link or in a submodule is not in a commit, so it is taken to exist.
  const isOpaque = (path: string): boolean =>
    path !== posix.dirname(path) &&
    (kindOf(path) === 'link' || kindOf(path) === 'checkout' || isOpaque(posix.dirname(path)))
  return {
    list: (folder) => folders.get(folder) ?? new Map(),
    hasFile: (path) => kindOf(path) === 'file' || isOpaque(path),
    read(path, maxBytes) {
      if (kindOf(path) === 'link') return LINK
      const content = contents.get(path)
      return content && content.length > maxBytes ? tooLarge(maxBytes) : content
    },
  }
}

/** A tree of just these files. */
export function treeWith(contents: ReadonlyMap<string, Buffer>): Tree {
  return treeOf(
    [...contents.keys()].map((path) => [path, 'file']),
    contents,
  )
}

/** The files of both trees. Where both have one, it is that of `top`. */
export function overlay(top: Tree, bottom: Tree): Tree {
  return {
    list: memoized((folder: string) => new Map([...bottom.list(folder), ...top.list(folder)])),
    hasFile: (path) => top.hasFile(path) || bottom.hasFile(path),
    read: (path, maxBytes) => top.read(path, maxBytes) ?? bottom.read(path, maxBytes),
  }
}

/** The text of a file that is only searched for words. It is empty if it cannot be read. */
export function textOrNothing(tree: Tree, file: string): string {
  const content = tree.read(file, LIMITS.outputBytes)
  return content instanceof Failure ? '' : (content?.toString() ?? '')
}

/** A file as UTF-8 text. One that does not exist is empty. */
export function readSource(
  tree: Tree,
  file: string,
  maxBytes: number,
  code: Code,
): SourceText | ReportedFailure {
  const name = posix.basename(file)
  const content = tree.read(file, maxBytes) ?? Buffer.alloc(0)
  if (content instanceof Failure) {
    return new ReportedFailure([error(code, content.about(`${name} is not read`), { file })])
  }
  const source = new SourceText(file, content.toString())
  if (isUtf8(content) && !content.includes(0)) return source
  const { line, column } = source.place(source.text.search(/[\ufffd\0]/))
  const hint = 'Save it with the UTF-8 encoding ("CSV UTF-8" in a spreadsheet).'
  return new ReportedFailure([
    error(code, `${name} is not UTF-8 text.`, { file, line, column, hint }),
  ])
}
