// How a source and its output speak of the same things.
import { fingerprint, type Call } from '../../cmake/call.js'
import { quotedOrBlank } from '../../diagnostics/wording.js'
import type { Failure } from '../../diagnostics/failure.js'

/** A test or a rule: one thing that a source asks for, and one block of the output. */
export interface Entry {
  readonly name: string
  /** The first of its ports. Only the output stores it, so a row has none. */
  readonly port?: number
}

interface SupportDetails {
  /** The text by which other blocks use it. It is not removed while one of them does. */
  reference?: string
  /** For an `add_subdirectory`: its folder. People add and remove these on purpose. */
  folder?: string
  /** Whether that folder has no output yet. */
  isToBeCreated?: boolean
  /** The tests that need it. To `only-new`, it is missing anew when they change. */
  neededBy?: () => readonly string[]
}

/** A block that is no entry, such as an opening `set` or a closing `add_subdirectory`. */
export class SupportBlock {
  constructor(
    /** It is recognised by this name, which findings use too. */
    readonly name: string,
    readonly calls: readonly Call[],
    readonly details: SupportDetails = {},
  ) {}
}

export type Item<E extends Entry = Entry> = E | SupportBlock

/** A field in which two entries differ, with its value in each as people write it. */
export interface Difference {
  readonly field: string
  readonly from: string
  readonly to: string
}

/** Turns the entries of one kind of source into CMake, and back. */
export interface Codec<E extends Entry = Entry> {
  /** What the source calls an entry. */
  readonly noun: 'row' | 'rule'
  readonly blankLineBetween: boolean
  /** Entries and blocks that have the same key are about the same test or rule. */
  keyOf(entry: E): string
  callsOf(entry: E): readonly Call[]
  /** The layout of a new block, without a final line end. */
  print(calls: readonly Call[]): string
  /**
   * What a block says, or the part of it that no entry can express. Where a block can be read in
   * two ways, the source's entry of that key decides.
   */
  read(calls: readonly Call[], entryWithKey: (key: string) => E | undefined): Item<E> | Failure
  /** The entry with the port that the code at `start` seems to give it. This is only a guess. */
  withPortAt?(entry: E, text: string, start: number): E
  /** The keys of what any block defines, a hand-written one too. */
  keysIn(calls: readonly Call[]): string[]
  /** The keys of what a block changes, and so has to follow. */
  keysUsedIn(calls: readonly Call[]): string[]
  /** Whether a kept block may define the entry once more, beside the entry's own block. */
  mayRepeat(entry: E): boolean
  differences(from: E, to: E): Difference[]
  /** Whether the code of a block is as an earlier release wrote it. */
  hasOldForm?(code: string): boolean
  /** Whether another dialect or an earlier release writes that field of `entry` as `found` has it. */
  isOtherForm?(field: string, entry: E, found: E): boolean
  /** The entry with one field taken from `other`. */
  withField(entry: E, field: string, other: E): E
  /** Advice for a block that differs from its entry only because it is written in another style. */
  styleHint?(entry: E, found: E): string | undefined
}

export function asEntry<E extends Entry>(item: Item<E> | undefined): E | undefined {
  return item instanceof SupportBlock ? undefined : item
}

/** The folder that an item adds, if it is an `add_subdirectory`. */
export function folderOf(item: Item | undefined): string | undefined {
  return item instanceof SupportBlock ? item.details.folder : undefined
}

export function callsOfItem<E extends Entry>(codec: Codec<E>, item: Item<E>): readonly Call[] {
  return item instanceof SupportBlock ? item.calls : codec.callsOf(item)
}

export function keyOfItem<E extends Entry>(codec: Codec<E>, item: Item<E>): string {
  return item instanceof SupportBlock ? item.name : codec.keyOf(item)
}

function callsWithoutPort<E extends Entry>(codec: Codec<E>, item: Item<E>): readonly Call[] {
  return item instanceof SupportBlock ? item.calls : codec.callsOf({ ...item, port: undefined })
}

/** Equal for items that say the same, whichever ports they have. */
export function contentOfItem<E extends Entry>(codec: Codec<E>, item: Item<E>): string {
  return fingerprint(callsWithoutPort(codec, item))
}

/** What tells items of one key apart: all that they say, or else their conditions, or else the rest. */
export function traitsOfItem<E extends Entry>(
  codec: Codec<E>,
  item: Item<E> | undefined,
): string[] {
  const calls = item ? callsWithoutPort(codec, item) : []
  const isGuard = ({ name }: Call): boolean => name === 'if' || name === 'endif'
  return [calls, calls.filter(isGuard), calls.filter((call) => !isGuard(call))].map(fingerprint)
}

export function differIn<E extends Entry>(codec: Codec<E>, field: string, a: E, b: E): boolean {
  return codec.differences(a, b).some((difference) => difference.field === field)
}

/** The fields in which a block says something else than its entry, in more than its form. */
export function disagreements<E extends Entry>(codec: Codec<E>, entry: E, found: E): string[] {
  const fields = codec.differences(found, entry).map(({ field }) => field)
  return fields.filter((field) => !codec.isOtherForm?.(field, entry, found))
}

export function agree<E extends Entry>(codec: Codec<E>, entry: E, found: E): boolean {
  return disagreements(codec, entry, found).length === 0
}

export function describeDifferences(differences: readonly Difference[]): string {
  return differences
    .map(({ field, from, to }) => `${field} ${quotedOrBlank(from)} → ${quotedOrBlank(to)}`)
    .join(', ')
}
