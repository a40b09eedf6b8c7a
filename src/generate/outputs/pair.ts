// A table or a manifest, together with the CMake file that is generated from it.
import type { Block, Blocks } from './blocks.js'
import type { Entry } from './codec.js'
import type { Source } from './source.js'

/** A generated file. If it has a merge conflict, its blocks are those of both sides, merged. */
export interface Output<E extends Entry = Entry> extends Blocks<E> {
  /** The file as it is. Undefined if it does not exist. */
  readonly before: string | undefined
  /** A `foreign` file does not say that it is generated. */
  readonly state: 'generated' | 'missing' | 'empty' | 'foreign'
  readonly hasConflict: boolean
}

/** A source with its output. */
export interface Pair<E extends Entry = Entry> {
  readonly source: Source<E>
  readonly output: Output<E>
  /** The block of each of the source's items, by position. */
  readonly blockOf: readonly (Block<E> | undefined)[]
}

export function isBlank({ state }: Output): boolean {
  return state === 'missing' || state === 'empty'
}
