// Finds the tests whose ports are in another's way, and says which of the two has to move.
import { groupBy, memoized } from '../../collections/collections.js'
import type { PortRange } from '../../project/config.js'
import { newChange, type Change, type PortClash } from '../outputs/change.js'
import type { TablePair } from '../tables/source.js'
import { claimsOfPair, type Claim } from './claims.js'
import { findClashes } from './clashes.js'

/** The order in which tests keep their ports: those that had them at the base, those that have grown, the new. */
function byPrecedence(
  claims: readonly Claim[],
  earlierPairOf: (pair: TablePair) => TablePair | undefined,
): Claim[][] {
  const widthsThen = memoized((pair: TablePair) => {
    const earlier = earlierPairOf(pair)
    const then = earlier ? claimsOfPair(earlier, false, new Set()) : []
    return new Map(then.map(({ name, port, width }) => [`${port} ${name}`, width]))
  })
  const groups = groupBy(claims, ({ pair, name, port, width, isFixed }) => {
    const widthThen = pair && widthsThen(pair).get(`${port} ${name}`)
    if (isFixed) return 'old'
    if (widthThen === undefined) return 'new'
    return width > widthThen ? 'grown' : 'old'
  })
  return (['old', 'grown', 'new'] as const).map((group) => groups.get(group) ?? [])
}

/** A change for each claim that has to move, if `isChecked` says that its table is part of this run. */
export function findOverlaps(
  claims: readonly Claim[],
  pool: PortRange,
  isChecked: (pair: TablePair) => boolean,
  earlierPairOf: (pair: TablePair) => TablePair | undefined,
): Change[] {
  if (findClashes(claims, pool).size === 0) return []
  const groups = byPrecedence(claims, earlierPairOf)
  const clashes = groups.flatMap((group, index) => [
    ...findClashes(group, pool, groups.slice(0, index).flat()),
  ])
  return clashes.flatMap(([{ pair, rows, port, width }, other]) => {
    if (!pair || !isChecked(pair) || rows.length === 0) return []
    const clash: PortClash = other
      ? {
          kind: 'overlap',
          name: other.name,
          file: other.file,
          port: other.port,
          width: other.width,
        }
      : { kind: 'outside', pool: `${pool.first}-${pool.last}` }
    return newChange(pair, { kind: 'port', entries: rows, width, from: port, clash })
  })
}
