// The interface behind which tables and manifests differ.
import type { Diagnostic, Place } from '../../diagnostics/diagnostic.js'
import type { Codec, Entry, Item } from './codec.js'

/** A test whose block is there, while the file that it runs is not. */
export interface GoneFile {
  test: string
  file: string
}

/** What a table or a manifest asks for. */
export interface Source<E extends Entry = Entry> {
  readonly file: string
  /** The file as it was read. */
  readonly text: string
  readonly outputFile: string
  readonly codec: Codec<E>
  /** In the order that the output should have. A row with a fault is here as far as it was read. */
  readonly items: readonly Item<E>[]
  /** What is wrong in the source itself. */
  readonly problems: readonly Diagnostic[]
  placeOf(entry: E, field?: string): Place
  hasFault(key: string): boolean
  /** Whether a comment in the source has all that would be lost with this entry's block. */
  isCommentedOut(entry: E): boolean
  /** Whether that folder has a CMakeLists.txt. */
  hasSubfolder?(name: string): boolean
  /** Whether the output is free to have a support block that the source does not ask for. */
  tolerates?(name: string): boolean
  /** For the code of a kept or hand-written block. */
  goneFileIn?(code: string): GoneFile | undefined
  /** The entry as the source would spell it, with these fields taken from `found`. */
  spell?(entry: E, found: E, fields: readonly string[]): string | undefined
}
