// Gives free ports to the tests that generate adds or moves.
import { groupBy, memoized } from '../../collections/collections.js'
import type { PortRange } from '../../project/config.js'
import { codeOf } from '../outputs/blocks.js'
import { newChange, ofKind, removedBlocks, type Change, type ChangeOf } from '../outputs/change.js'
import { asEntry, type Entry } from '../outputs/codec.js'
import { isTablePair, type TablePair } from '../tables/source.js'
import { portCountOf } from '../tables/test.js'
import { portsInCode, widthsIn, type Claim } from './claims.js'
import { PortPool } from './pool.js'

type PortChange = ChangeOf<'port'>

const nameOf = ({ entries }: PortChange): string => entries[0]?.name ?? ''

/** A change for each name that gets a block with ports, and has none yet. */
function requestsIn(pair: TablePair, applied: readonly Change[]): PortChange[] {
  const written = new Set(
    applied.flatMap((change) => {
      if (change.kind === 'missing') return change.item
      return change.kind === 'field' && change.field === 'num_port' ? change.entry : []
    }),
  )
  const rows = pair.source.table.tests.filter((row) => written.has(row) && portCountOf(row) > 0)
  const widths = widthsIn(pair)
  const requests = [...groupBy(rows, ({ name }) => name)].map(([name, entries]): Change => {
    const request = newChange(pair, { kind: 'port', entries, width: widths.get(name) ?? 1 })
    return { ...request, side: 'source', action: 'apply' }
  })
  return ofKind(requests, 'port')
}

/** The ports of the blocks that go, so that a test that moves to another folder keeps its own. */
function releasedPorts(applied: readonly Change[]): Map<string, number> {
  const removed = removedBlocks(applied)
  const ports = applied.flatMap((change) =>
    'block' in change && removed.has(change.block)
      ? portsInCode(codeOf(change.pair.output, change.block))
      : [],
  )
  return new Map(ports.map(({ name, port }) => [name, port]))
}

/** The changes with their new ports, and with one more for each test that had none. */
export function assignPorts(
  changes: readonly Change[],
  claims: readonly Claim[],
  range: PortRange,
  earlierPairOf: (pair: TablePair) => TablePair | undefined,
): Change[] {
  const applied = changes.filter(({ action }) => action === 'apply')
  const moves = ofKind(applied, 'port')
  const requests = [...groupBy(applied, ({ pair }) => pair)].flatMap(([pair, own]) =>
    isTablePair(pair) ? requestsIn(pair, own) : [],
  )

  const moving = new Set<Entry | undefined>(moves.map(({ entries }) => entries[0]))
  const pool = new PortPool(range)
  for (const { port, width, rows } of claims) if (!moving.has(rows[0])) pool.hold(port, width)
  const given = new Map<PortChange, number | undefined>()

  // A new row shares the ports of a row of its name, and follows that row if it moves.
  const claimsByName = groupBy(
    claims.filter(({ rows }) => rows.length > 0),
    ({ name }) => name,
  )
  const claimOfSameName = (change: PortChange): Claim | undefined =>
    claimsByName.get(nameOf(change))?.find(({ pair }) => pair === change.pair)
  const unshared = requests.filter((change) => !claimOfSameName(change))

  // Then each test gets the ports back that it had, if they are still free.
  const released = releasedPorts(applied)
  const portsThen = memoized((pair: TablePair) => {
    const found = earlierPairOf(pair)?.output.blocks.flatMap(({ item }) => asEntry(item) ?? [])
    return new Map(found?.map(({ name, port }) => [name, port]))
  })
  for (const change of unshared) {
    const { pair, width } = change
    const former =
      released.get(nameOf(change)) ??
      (isTablePair(pair) ? portsThen(pair).get(nameOf(change)) : undefined)
    if (former === undefined || !pool.isFree(former, width)) continue
    pool.hold(former, width)
    given.set(change, former)
  }
  for (const change of [...moves, ...unshared]) {
    if (!given.has(change)) given.set(change, pool.take(change.width))
  }

  const movedTo = new Map<Entry | undefined, number | undefined>(
    moves.map((move) => [move.entries[0], given.get(move)]),
  )
  const withPort = (change: PortChange): Change => {
    const sameName = given.has(change) ? undefined : claimOfSameName(change)
    const to = sameName ? (movedTo.get(sameName.rows[0]) ?? sameName.port) : given.get(change)
    return { ...change, to, action: to === undefined ? 'stop' : 'apply' }
  }
  return [...changes, ...requests].map((change) =>
    change.kind === 'port' && change.action === 'apply' ? withPort(change) : change,
  )
}
