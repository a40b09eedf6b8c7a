// Finds out which dialect the output of a Paddle table is written in.
import { unique } from '../../collections/collections.js'
import type { Dialect } from '../../project/settings.js'
import type { Change } from '../outputs/change.js'
import { asEntry } from '../outputs/codec.js'
import type { TablePair } from '../tables/source.js'
import type { Test } from '../tables/test.js'

/** The other dialect, if more blocks fit only that one than fit only the table's. */
export function betterDialect(
  { source, output }: TablePair,
  changes: readonly Change<Test>[],
): Dialect | undefined {
  const { codec } = source.table
  const [other] = codec.otherDialects()
  if (!other) return undefined
  const onlyOther = changes.flatMap((change) => {
    if (change.kind === 'extra') return asEntry(change.item)?.dialect === other ? change.block : []
    if (change.kind !== 'field') return []
    return change.found.dialect === other || codec.styleHint(change.entry, change.found)
      ? change.block
      : []
  })
  if (onlyOther.length === 0) return undefined
  const onlyThis = output.blocks.filter(({ item }) => {
    const found = asEntry(item)
    return (
      found && found.dialect !== other && !codec.writesAlike({ ...found, dialect: other }, found)
    )
  })
  return unique(onlyOther).length > onlyThis.length ? other : undefined
}
