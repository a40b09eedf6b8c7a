import type { Place } from '../diagnostics/diagnostic.js'
import type { Findings } from '../diagnostics/findings.js'
import type { Entry, Format, Item } from './format.js'

/** What a table or a manifest asks for. */
export interface Source<E extends Entry> {
  file: string
  format: Format<E>
  items: readonly Item<E>[]
  placeOf(entry: E, field?: string): Place
  /** Whether a block is to be left alone and unreported, as that of a row with a fault is. */
  isHeld(key: string): boolean
  isCommentedOut(entry: E): boolean
  /** The keys of its entries at the base commit. */
  keysAtBase(): Promise<readonly string[]>
}

export interface Policy {
  prune: boolean
  force: boolean
  findings: Findings
}
