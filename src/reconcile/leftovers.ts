// Judges the blocks that the source does not ask for. Nothing hand-written goes unasked.
import { fingerprint } from '../cmake/call.js'
import { parseCommands } from '../cmake/parser.js'
import { groupBy, countBy, lazy } from '../collections/collections.js'
import { textOf, type Block } from './blocks.js'
import type { Drift, Obstacle } from './drift.js'
import { callsOfItem, keyOfItem, type Entry } from './format.js'
import type { Output } from './output.js'
import type { Policy, Source } from './source.js'

export class Leftovers<E extends Entry> {
  private readonly itemsByKey = lazy(() =>
    groupBy(this.source.items, (item) => keyOfItem(this.source.format, item)),
  )
  private readonly countsAtBase = lazy(async () => countBy(await this.source.keysAtBase()))
  private readonly usedByKept = lazy(
    () => new Set(this.output.blocks.flatMap(({ kept, uses }) => (kept ? uses : []))),
  )

  constructor(
    private readonly source: Source<E>,
    private readonly output: Output<E>,
    private readonly policy: Policy,
    private readonly drift: Drift,
  ) {}

  /** Reports a block that no entry could produce, and returns whether it goes. */
  dropsHandWritten(block: Block<E>): boolean {
    const { findings, force } = this.policy
    // An edit to the block is new to `only-new`, and so is one to its row, which has no effect.
    const rows = block.keys.flatMap((key) => this.itemsByKey().get(key)?.slice(0, 8) ?? [])
    const calls = [
      parseCommands(textOf(block)),
      ...rows.map((row) => callsOfItem(this.source.format, row)),
    ]
    return (
      findings.add({
        ...this.drift.handWritten(block, force),
        extent: calls.map(fingerprint).join(),
      }) && force
    )
  }

  /** Reports an ordinary block without a row or rule, and returns whether it goes. */
  async dropsEntry(block: Block<E>, entry: E): Promise<boolean> {
    const rows = this.itemsByKey().get(this.source.format.keyOf(entry))?.length ?? 0
    const obstacle = await this.obstacleTo(entry, rows)
    return (
      this.policy.findings.add(this.drift.notInSource(block, entry, rows > 0, obstacle)) &&
      !obstacle
    )
  }

  private async obstacleTo(entry: E, rows: number): Promise<Obstacle | undefined> {
    const { source, policy } = this
    if (policy.prune || policy.force) return undefined
    const key = source.format.keyOf(entry)
    if (rows === 0 && this.usedByKept().has(key)) return 'used'
    if (source.isCommentedOut(entry) || ((await this.countsAtBase()).get(key) ?? 0) > rows) {
      return undefined
    }
    return this.output.hasConflict ? 'merged' : 'unknown'
  }
}
