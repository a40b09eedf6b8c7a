import { posix } from 'node:path'
import { error, type Code, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { SourceText } from '../diagnostics/source-text.js'

export type EntryKind = 'file' | 'folder' | 'link' | 'checkout'

/** A project's files, on disk or in a commit. Paths start at the root, which is `.`. */
export interface Tree {
  list(folder: string): ReadonlyMap<string, EntryKind>
  /** Whether there is a file, or a link to one. */
  hasFile(path: string): boolean
  /** The file's text, or undefined if there is none. Links are not followed. */
  read(path: string, maxBytes: number): string | Failure | undefined
}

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

/** A file as UTF-8 text, or the finding that says why it cannot be used. */
export function readSource(
  tree: Tree,
  file: string,
  maxBytes: number,
  code: Code,
): SourceText | Diagnostic {
  const name = posix.basename(file)
  const text = tree.read(file, maxBytes) ?? ''
  if (text instanceof Failure) return error(code, text.about(`${name} is not read`), { file })
  const source = new SourceText(file, text)
  const damage = [text.indexOf('\ufffd'), text.indexOf('\0')].find((offset) => offset >= 0)
  if (damage === undefined) return source
  const { line, column } = source.place(damage)
  const hint = 'Save it with the UTF-8 encoding ("CSV UTF-8" in a spreadsheet).'
  return error(code, `${name} is not UTF-8 text.`, { file, line, column, hint })
}
