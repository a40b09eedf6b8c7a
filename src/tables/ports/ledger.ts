// Gives every test of every table its ports from the one pool.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import type { Findings } from '../../diagnostics/findings.js'
import { counted } from '../../diagnostics/wording.js'
import { groupBy } from '../../collections/collections.js'
import type { Block } from '../../reconcile/blocks.js'
import type { Revision, Slot } from '../../reconcile/revision.js'
import type { PortRange } from '../../project/config.js'
import type { Table } from '../table.js'
import { asTest, UNASSIGNED, type Test } from '../test.js'
import { portsInCode, portsOfBlock, portsOfTest, type LiteralPort } from './literal.js'
import { findClashes, PortPool, type Claim, type Clash } from './pool.js'

/** A claim that this run may move: the rows of one name in one table. */
interface RowClaim extends Claim {
  table: Table
  revision: Revision<Test>
  test: Test
  slots: Slot<Test>[]
}

function overlap(
  { table, test, port = 0, width }: RowClaim,
  clash: Clash,
  { first, last }: PortRange,
): Diagnostic {
  const own = width === 1 ? `port ${port}` : `ports ${port}-${port + width - 1}`
  const theirs = clash.kind === 'starts-inside' ? 'a range from port' : 'port'
  const cause =
    clash.kind === 'outside'
      ? `which is not within the pool, ${first}-${last}`
      : `but ${clash.other.owner} has ${theirs} ${clash.other.port ?? 0}`
  return error('port-overlap', `${test.name} has ${own}, ${cause}.`, {
    ...table.placeOf(test, 'num_port'),
    test: test.name,
    hint: 'Generate moves it to free ports.',
    repairable: true,
  })
}

function exhausted({ table, test, width }: RowClaim, { first, last }: PortRange): Diagnostic {
  const message = `${test.name} needs ${counted(width, 'port')} in a row, but ${first}-${last} has no such gap.`
  const hint = 'Lower num_port here or elsewhere, or widen "ports" in cmake-rig.yml.'
  return error('ports-exhausted', message, {
    ...table.placeOf(test, 'num_port'),
    test: test.name,
    hint,
  })
}

/** What a slot will say, if it is an ordinary test. */
function resultOf({ write, block }: Slot<Test>): Test | undefined {
  return asTest(write ?? block?.item)
}

function literalsOf(slot: Slot<Test>): readonly LiteralPort[] {
  const result = resultOf(slot)
  if (result) return portsOfTest(result)
  return slot.block ? portsOfBlock(slot.block) : []
}

/** Collects claims, table by table in the order of their paths, and then settles them. */
export class PortLedger {
  private readonly claims: Claim[] = []
  private readonly rowClaims: RowClaim[] = []
  /** The ports of removed blocks, so that a test that moves to another folder keeps its own. */
  private readonly released = new Map<string, number>()
  private readonly given = new Map<Test, number>()

  addFile(file: string, code: string): void {
    for (const { port, test } of portsInCode(code)) {
      this.claims.push({ owner: test ? `${test} in ${file}` : file, port, width: 1, isFixed: true })
    }
  }

  /** A table whose output this run leaves alone. Unless it is excluded, a later run may move it. */
  addUntouched(table: Table, blocks: readonly Block<Test>[], isExcluded: boolean): void {
    const portsOf = (isOrdinary: boolean): LiteralPort[] =>
      blocks.filter(({ item }) => !!item === isOrdinary).flatMap(portsOfBlock)
    this.addLiterals(table, portsOf(true), isExcluded)
    this.addLiterals(table, portsOf(false), true)
  }

  addRevised(table: Table, revision: Revision<Test>): void {
    const literals: LiteralPort[] = []
    const byName = new Map<string, RowClaim>()
    for (const slot of revision.slots) {
      const test = asTest(slot.wanted)
      if (!test || test.num_port === 0 || resultOf(slot)?.port !== test.port) {
        for (const literal of literalsOf(slot)) literals.push(literal)
        continue
      }
      const claim = byName.get(test.name) ?? this.addRow(table, revision, test)
      byName.set(test.name, claim)
      claim.width = Math.max(claim.width, test.num_port)
      claim.slots.push(slot)
    }
    // A second block of a test does not compete with the first.
    const others = literals.filter(({ test = '', port }) => byName.get(test)?.port !== port)
    this.addLiterals(table, others, true)
    for (const block of revision.removed) {
      const test = asTest(block.item)
      if (test && test.port > 0) this.released.set(test.name, test.port)
    }
  }

  /** Reports overlaps, writes new ports into the revisions, and returns the rows that got them. */
  settle(range: PortRange, findings: Findings): ReadonlyMap<Test, number> {
    const clashes = findClashes(this.claims, range)
    const waiting = new Set<RowClaim>()
    for (const claim of this.rowClaims) {
      const clash = clashes.get(claim)
      if (clash ? findings.add(overlap(claim, clash, range)) : claim.port === undefined) {
        waiting.add(claim)
      }
    }
    const pool = new PortPool(range)
    const moving: ReadonlySet<Claim> = waiting
    for (const claim of this.claims) {
      if (claim.port !== undefined && !moving.has(claim)) pool.hold(claim.port, claim.width)
    }

    for (const claim of waiting) {
      const former = claim.port === undefined ? this.released.get(claim.test.name) : undefined
      if (former === undefined || !pool.isFree(former, claim.width)) continue
      pool.hold(former, claim.width)
      this.give(claim, former)
      waiting.delete(claim)
    }
    for (const claim of waiting) {
      const port = pool.take(claim.width)
      if (port === undefined) findings.add(exhausted(claim, range))
      this.give(claim, port)
    }
    return this.given
  }

  private addRow(table: Table, revision: Revision<Test>, test: Test): RowClaim {
    const port = test.port === UNASSIGNED ? undefined : test.port
    const owner = `${test.name} in ${table.file}`
    const claim = { owner, port, width: 0, isFixed: false, table, revision, test, slots: [] }
    this.claims.push(claim)
    this.rowClaims.push(claim)
    return claim
  }

  /** Each is as wide as the row of its test says. Without a row, it is one port that cannot move. */
  private addLiterals(table: Table, literals: readonly LiteralPort[], isFixed: boolean): void {
    if (literals.length === 0) return
    const rows = groupBy(table.rows(), ({ name }) => name)
    const distinct = new Map(literals.map((each) => [`${each.port} ${each.test ?? ''}`, each]))
    for (const { port, test = '' } of distinct.values()) {
      const width = (rows.get(test) ?? []).reduce((most, row) => Math.max(most, row.num_port), 0)
      const owner = `${test || 'a block'} in ${width ? table.file : table.outputFile}`
      this.claims.push({ owner, port, width: width || 1, isFixed: isFixed || width === 0 })
    }
  }

  /** A test that gets no port is not written. */
  private give(claim: RowClaim, port: number | undefined): void {
    for (const slot of claim.slots) {
      const [test, result] = [asTest(slot.wanted), resultOf(slot)]
      slot.write = result && port !== undefined ? { ...result, port } : undefined
      if (test && port !== undefined) this.given.set(test, port)
    }
    if (claim.port === undefined || port === undefined) return
    claim.revision.edits.push(`moved ${claim.test.name} from port ${claim.port} to ${port}`)
  }
}
