// Gives every test of every table its ports from the one pool.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import type { Findings } from '../../diagnostics/findings.js'
import { counted } from '../../diagnostics/wording.js'
import { lazy } from '../../host/collections.js'
import type { Block } from '../../outputs/blocks.js'
import type { Revision, Slot } from '../../outputs/revision.js'
import type { PortRange } from '../../project/config.js'
import { portsInCode, portsOfBlock, portsOfTest, type LiteralPort } from './literal.js'
import { findClashes, PortPool, type Claim, type Clash } from './pool.js'
import type { Table } from '../table.js'
import { asTest, UNASSIGNED, type Test } from '../test.js'

/** A claim that this run may move: the rows of one name in one table. */
interface RowClaim extends Claim {
  table: Table
  revision: Revision<Test>
  test: Test
  slots: Slot<Test>[]
}

function span(port: number, width: number): string {
  return width === 1 ? `port ${port}` : `ports ${port}-${port + width - 1}`
}

function overlap(
  { table, test, port = 0, width }: RowClaim,
  clash: Clash,
  range: PortRange,
): Diagnostic {
  const cause =
    clash.kind === 'outside'
      ? `which is not within the pool, ${range.first}-${range.last}`
      : `but ${clash.other.owner} has ${clash.kind === 'starts-inside' ? 'a range from ' : ''}port ${clash.other.port ?? 0}`
  return error('port-overlap', `${test.name} has ${span(port, width)}, ${cause}.`, {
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

/** Collects claims, table by table in the order of their paths, and then settles them. */
export class PortLedger {
  private readonly claims: Claim[] = []
  private readonly rowClaims: RowClaim[] = []
  /** The ports of removed blocks, so that a test that moves to another folder keeps its own. */
  private readonly released = new Map<string, number>()

  addFile(file: string, code: string): void {
    for (const { port, test } of portsInCode(code)) {
      this.claims.push({ owner: test ? `${test} in ${file}` : file, port, width: 1, isFixed: true })
    }
  }

  /** A table whose output this run leaves alone. Unless it is excluded, a later run may move it. */
  addUntouched(table: Table, blocks: readonly Block<Test>[], isExcluded: boolean): void {
    const hold = this.holder(table)
    for (const block of blocks) hold(portsOfBlock(block), isExcluded || !block.item)
  }

  addRevised(table: Table, revision: Revision<Test>): void {
    const hold = this.holder(table)
    const byName = new Map<string, RowClaim>()
    for (const slot of revision.slots) {
      const test = asTest(slot.wanted)
      const result = asTest(slot.write ?? slot.block?.item)
      if (!test || test.num_port === 0 || result?.port !== test.port) {
        hold(result ? portsOfTest(result) : slot.block ? portsOfBlock(slot.block) : [], true)
        continue
      }
      let claim = byName.get(test.name)
      if (!claim) {
        const port = test.port === UNASSIGNED ? undefined : test.port
        const owner = `${test.name} in ${table.file}`
        claim = { owner, port, width: 0, isFixed: false, table, revision, test, slots: [] }
        byName.set(test.name, claim)
        this.claims.push(claim)
        this.rowClaims.push(claim)
      }
      claim.width = Math.max(claim.width, test.num_port)
      claim.slots.push(slot)
    }
    for (const block of revision.removed) {
      const test = asTest(block.item)
      if (test && test.port > 0) this.released.set(test.name, test.port)
    }
  }

  /** Reports overlaps, writes new ports into the revisions, and returns the rows that got them. */
  settle(range: PortRange, findings: Findings): Map<Test, number> {
    const clashes = findClashes(this.claims, range)
    const homeless = new Set<Claim>(
      this.rowClaims.filter((claim) => {
        const clash = clashes.get(claim)
        return clash ? findings.add(overlap(claim, clash, range)) : claim.port === undefined
      }),
    )
    const pool = new PortPool(range)
    for (const claim of this.claims) {
      if (claim.port !== undefined && !homeless.has(claim)) pool.hold(claim.port, claim.width)
    }

    const given = new Map<Test, number>()
    const newcomers = this.rowClaims.filter((claim) => {
      if (!homeless.has(claim)) return false
      const former = claim.port === undefined ? this.released.get(claim.test.name) : undefined
      if (former === undefined || !pool.isFree(former, claim.width)) return true
      pool.hold(former, claim.width)
      give(claim, former, given)
      return false
    })
    for (const claim of newcomers) {
      const port = pool.take(claim.width)
      if (port !== undefined) give(claim, port, given)
      else {
        findings.add(exhausted(claim, range))
        withdraw(claim)
      }
    }
    return given
  }

  /** Holds literal ports, each as wide as the row of its test says, if there is one. */
  private holder(table: Table): (ports: readonly LiteralPort[], isFixed: boolean) => void {
    const seen = new Set<string>()
    const widths = lazy(() => {
      const rows = [...table.tests, ...table.faulty].filter(({ num_port }) => num_port > 0)
      return new Map(
        rows.sort((a, b) => a.num_port - b.num_port).map((row) => [row.name, row.num_port]),
      )
    })
    return (ports, isFixed) => {
      for (const { port, test = '' } of ports) {
        if (seen.has(`${port} ${test}`)) continue
        seen.add(`${port} ${test}`)
        const width = widths().get(test)
        const owner = `${test || 'a block'} in ${width ? table.file : table.outputFile}`
        this.claims.push({ owner, port, width: width ?? 1, isFixed: isFixed || !width })
      }
    }
  }
}

function give(claim: RowClaim, port: number, given: Map<Test, number>): void {
  for (const slot of claim.slots) {
    const [test, result] = [asTest(slot.wanted), asTest(slot.write ?? slot.block?.item)]
    if (result) slot.write = { ...result, port }
    if (test) given.set(test, port)
  }
  if (claim.port === undefined) return
  claim.revision.edits.push(`moved ${claim.test.name} from port ${claim.port} to ${port}`)
}

/** A test that got no port is not written. */
function withdraw({ slots }: RowClaim): void {
  for (const slot of slots) slot.write = undefined
}
