// Decides which of two overlapping ranges of ports has to move.
import { groupBy } from '../../collections/collections.js'
import type { PortRange } from '../../project/config.js'
import type { Claim } from './claims.js'

type Range = Pick<Claim, 'port' | 'width' | 'isFixed'>

/** For each range that has to move, the one in its way. That is undefined if it leaves the pool. */
export type Clashes<R> = Map<R, R | undefined>

/**
 * A range gives way to those that are `settled` or fixed. Among the others, a range gives way to
 * one that starts inside it. Of two that start at one port, the later in `ranges` gives way.
 */
export function findClashes<R extends Range>(
  ranges: readonly R[],
  pool: PortRange,
  settled: readonly R[] = [],
): Clashes<R> {
  const stays = new Set([...settled, ...ranges.filter(({ isFixed }) => isFixed)])
  const sorted = [...settled, ...ranges].sort(
    (a, b) => a.port - b.port || Number(stays.has(b)) - Number(stays.has(a)),
  )
  const starts = [...groupBy(sorted, ({ port }) => port).values()]
  const clashes: Clashes<R> = new Map()
  let furthest: R | undefined
  for (const [index, together] of starts.entries()) {
    const [first, next] = [together[0], starts[index + 1]?.[0]]
    for (const range of together) {
      const end = range.port + range.width
      const reach = furthest ? furthest.port + furthest.width : 0
      if (stays.has(range)) furthest = end > reach ? range : furthest
      else if (range.port < pool.first || end - 1 > pool.last) clashes.set(range, undefined)
      else if (range !== first) clashes.set(range, first)
      else if (next && next.port < end) clashes.set(range, next)
      else if (range.port < reach) clashes.set(range, furthest)
    }
  }
  return clashes
}
