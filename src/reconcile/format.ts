import type { Call } from '../cmake/call.js'

/** A test or a rule: one thing that a source asks for, and one block of the output. */
export interface Entry {
  readonly name: string
}

/** A block that frames the entries, such as an opening `set` or a closing `add_subdirectory`. */
export class Frame {
  constructor(
    /** How findings name it. */
    readonly key: string,
    readonly calls: readonly Call[],
    /** The text by which blocks that need this frame refer to it. */
    readonly reference?: string,
  ) {}
}

export type Item<E extends Entry> = E | Frame

export interface Difference {
  field: string
  wanted: string
  found: string
}

/** How one kind of source turns into CMake, and back. */
export interface Format<E extends Entry> {
  /** What the source calls an entry. */
  readonly noun: 'row' | 'rule'
  readonly blankLineBetween: boolean
  callsOf(entry: E): readonly Call[]
  /** The layout of a new block, without a final line end. */
  print(calls: readonly Call[]): string
  /** What the block says, if some entry or frame has exactly its calls. */
  read(calls: readonly Call[]): Item<E> | undefined
  keyOf(entry: E): string
  /** The keys of what any block defines, a hand-written one too. */
  keysIn(calls: readonly Call[]): string[]
  /** The keys of what a block changes, and so has to follow. */
  keysUsedIn(calls: readonly Call[]): string[]
  /** Whether a kept block may define the entry once more, beside the entry's own block. */
  mayRepeat(entry: E): boolean
  differences(wanted: E, found: E): Difference[]
}

export function callsOfItem<E extends Entry>(format: Format<E>, item: Item<E>): readonly Call[] {
  return item instanceof Frame ? item.calls : format.callsOf(item)
}

export function keyOfItem<E extends Entry>(format: Format<E>, item: Item<E>): string {
  return item instanceof Frame ? item.key : format.keyOf(item)
}
