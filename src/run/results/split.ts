// How a suite was split into shards. Each report records it, so that `report` can tell how two differ.
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import { quoted } from '../../diagnostics/wording.js'
import { digestOf } from '../../system/digest.js'

/** Each test's id with its shard, sorted by id. The shard is 0 for a fixture test that several may run. */
export type Split = readonly (readonly [id: string, shard: number])[]

const MOST_BYTES = 256 * 1024 * 1024

/** Equal for the shards of one run, if they have split the same tests in the same way. */
export function digestOfSplit(split: Split): string {
  return digestOf(JSON.stringify(split), 16)
}

/** Every shard's report has the whole suite, so it is compressed. */
export function packSplit(split: Split): string {
  return deflateRawSync(JSON.stringify(split)).toString('base64')
}

function unpackSplit(packed: string): Map<string, number> | undefined {
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_BYTES })
    return new Map(JSON.parse(json.toString()) as Split)
  } catch {
    return undefined
  }
}

interface RecordedSplit {
  readonly file: string
  readonly packedSplit: string
}

/** A sentence that names a test on which two reports disagree. It is empty if they do not tell. */
export function exampleOfDifference(one: RecordedSplit, other: RecordedSplit): string {
  const [first, second] = [unpackSplit(one.packedSplit), unpackSplit(other.packedSplit)]
  if (!first || !second) return ''
  const extra = [...first.keys(), ...second.keys()].find((id) => first.has(id) !== second.has(id))
  if (extra !== undefined) {
    const [has, lacks] = first.has(extra) ? [one, other] : [other, one]
    return `${has.file} knows the test ${quoted(extra)}, and ${lacks.file} does not.`
  }
  const [moved, shard] = [...first].find(([id, index]) => second.get(id) !== index) ?? []
  return moved === undefined
    ? ''
    : `${one.file} has the test ${quoted(moved)} in shard ${String(shard)}, and ${other.file} has it in shard ${String(second.get(moved))}.`
}
