// Reads the changes of one table in the other direction: what must the table say for the output to
// be right? Changes that came from the table are left for generate.
import { groupBy } from '../../collections/collections.js'
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { codeOf, keysOfBlock, type Block } from '../outputs/blocks.js'
import { itemOf, ofKind, type Change } from '../outputs/change.js'
import { asEntry, SupportBlock } from '../outputs/codec.js'
import type { Comparison } from '../agreement/comparison.js'
import type { CellFault } from '../tables/column.js'
import { haveSameConditions, TestsByName } from '../tables/names.js'
import { malformed } from '../tables/row-findings.js'
import type { TablePair } from '../tables/source.js'
import type { Table } from '../tables/table.js'
import { cellOf, type Test } from '../tables/test.js'
import { brokenEdits } from './broken-edits.js'

export interface Update {
  /** The row with the fields that it takes from its block. */
  test: Test
  fields: readonly string[]
}

export interface Addition {
  test: Test
  block: Block<Test>
  /** If its file is gone, the row is added as a comment, so that generate removes the block. */
  goneFile: string | undefined
}

export interface Decisions {
  updates: Map<Test, Update>
  additions: Addition[]
  /** The rows that become comments, each with the reason. */
  switchedOff: Map<Test, string>
  /** The tests whose blocks are kept, each with the reason. */
  kept: Map<string, string>
}

export interface Evidence {
  /** The changes to import. */
  changes: readonly Change<Test>[]
  /** Those that are left for generate, or for a person. */
  left: readonly Change<Test>[]
  /** The names of the rows that have a fault. */
  faulty: ReadonlySet<string | undefined>
  /** With the base. */
  comparison: Comparison | undefined
}

/** Why a test cannot be a row of the table. */
function faultsOf({ codec, files }: Table, test: Test): CellFault[] {
  const invalid = Object.entries(test.cells).flatMap(([column, cell]) => {
    const parsed = cell?.text ? codec.parsers.get(column)?.(cell.text) : undefined
    return parsed instanceof Failure ? { column, failure: parsed } : []
  })
  const otherDialect = new Failure(
    `it is in the ${test.dialect ?? ''} dialect, and the table is not`,
  )
  return [
    ...(test.dialect === codec.dialect ? [] : [{ column: 'dialect', failure: otherDialect }]),
    ...files.faultsOf(test),
    ...invalid,
    ...codec.kind.faultsOf(test),
  ]
}

class Decider {
  readonly decisions: Decisions = {
    updates: new Map(),
    additions: [],
    switchedOff: new Map(),
    kept: new Map(),
  }
  private readonly table: Table
  private readonly edited: ReadonlySet<unknown>

  constructor(
    private readonly pair: TablePair,
    private readonly evidence: Evidence,
  ) {
    this.table = pair.source.table
    this.edited = new Set(evidence.left.map(itemOf))
  }

  decide(): void {
    const { changes } = this.evidence
    const { switchedOff, kept } = this.decisions
    const fieldsOf = groupBy(ofKind(changes, 'field'), ({ entry }) => entry)
    this.pair.source.items.forEach((item, index) => {
      const [row, block] = [asEntry(item), this.pair.blockOf[index]]
      if (!row || !block) return
      const own = fieldsOf.get(row) ?? []
      // Unless the history shows the edit, nothing says which of the two values is meant.
      if (
        own.some(
          ({ found, field, side }) =>
            found.isHalfEdited && field === 'timeout' && side !== 'output',
        )
      ) {
        kept.set(row.name, 'it has two different timeouts')
      } else {
        this.update(
          row,
          block,
          own.map(({ field }) => field),
        )
      }
    })
    for (const change of changes) {
      if (change.kind === 'missing' && !change.replaces && !(change.item instanceof SupportBlock)) {
        switchedOff.set(
          change.item,
          change.side === 'output'
            ? 'its block was removed'
            : 'it has no block, so it was not running',
        )
      } else if (change.kind === 'extra') this.add(change.block)
      else if (change.kind === 'also-kept') {
        kept.set(change.entry.name, 'a kept block defines it too')
      } else if (change.kind === 'hand-written') {
        const { keys = [], reason = '' } = change.block.handWritten ?? {}
        for (const key of keys) kept.set(key, reason)
      }
    }
    this.keepTwins()
    this.dropRowsOfKeptTests()
  }

  /** A fault in a row that has been changed is for its author to correct. */
  private mayMend(row: Test): boolean {
    const { faulty, comparison } = this.evidence
    return (
      this.table.faulty.has(row) &&
      faulty.has(row.name) &&
      !this.edited.has(row) &&
      !comparison?.isNewOrChanged(row)
    )
  }

  private goneFileOf(block: Block): string | undefined {
    return this.pair.source.goneFileIn?.(codeOf(this.pair.output, block))?.file
  }

  private update(row: Test, block: Block<Test>, fields: readonly string[]): void {
    const { table, decisions } = this
    const [found, mayMend] = [asEntry(block.item), this.mayMend(row)]
    if (!found || (fields.length === 0 && !mayMend)) return
    if (malformed(table.recordOf(row), table.header)) {
      if (!mayMend) return
      decisions.switchedOff.set(row, 'its cells do not fit the header')
      this.add(block)
      return
    }
    const test = fields.reduce((merged, field) => table.codec.withField(merged, field, found), row)
    const [fault] = faultsOf(table, test).filter(
      ({ column }) => mayMend || !table.faulty.has(row) || fields.includes(column),
    )
    const goneFile = fault && this.goneFileOf(block)
    if (goneFile) {
      decisions.switchedOff.set(row, `there is no ${goneFile}, so generate removes its block`)
    } else if (fault) decisions.kept.set(row.name, fault.failure.reason)
    else if (fields.length > 0) decisions.updates.set(row, { test, fields })
  }

  private add(block: Block<Test>): void {
    const test = asEntry(block.item)
    if (!test) return
    const [fault] = faultsOf(this.table, test)
    const goneFile = fault && this.goneFileOf(block)
    if (fault && !goneFile) this.decisions.kept.set(test.name, fault.failure.reason)
    else if (!goneFile || !this.table.switchedOff().has(test.name)) {
      this.decisions.additions.push({ test, block, goneFile })
    }
  }

  /** Two rows of one name for the same builds would be an error. */
  private keepTwins(): void {
    const { updates, additions, switchedOff, kept } = this.decisions
    const rows = this.table.tests.filter((row) => !switchedOff.has(row))
    const added = additions.flatMap(({ test, goneFile }) => (goneFile ? [] : test))
    const touched = new Set(
      [...rows.filter((row) => updates.has(row) || this.mayMend(row)), ...added].map(
        ({ name }) => name,
      ),
    )
    const byName = new TestsByName()
    for (const test of [...rows.map((row) => updates.get(row)?.test ?? row), ...added]) {
      if (
        touched.has(test.name) &&
        byName.add(test).some((rival) => haveSameConditions(rival, test))
      ) {
        kept.set(test.name, 'it is defined twice for the same builds')
      }
    }
  }

  /** If one block of a name is kept, all are, and no row of that name stays. */
  private dropRowsOfKeptTests(): void {
    const { decisions } = this
    decisions.additions = decisions.additions.filter(({ test }) => !decisions.kept.has(test.name))
    for (const row of this.table.tests.filter(({ name }) => decisions.kept.has(name))) {
      decisions.updates.delete(row)
      decisions.switchedOff.set(row, 'it still runs, from a kept block')
    }
  }
}

/** Rows that were edited since they last agreed with their block, while the block that is to be kept lacks that edit. */
function editsThatWouldBeLost(
  { source, output }: TablePair,
  { kept }: Decisions,
  { changes, left }: Evidence,
): Diagnostic[] {
  const { table, codec } = source
  const agreed = new Map(
    [...changes, ...left].flatMap((change) =>
      change.agreedItem ? [[itemOf(change), change.agreedItem] as const] : [],
    ),
  )
  const blocks = output.blocks.flatMap((block) =>
    keysOfBlock(codec, block).flatMap((key) => (kept.has(key) ? { key, block } : [])),
  )
  const blocksOf = groupBy(blocks, ({ key }) => key)
  return table.tests.flatMap((row) => {
    const then = kept.has(row.name) ? (asEntry(agreed.get(row)) as Test | undefined) : undefined
    if (!then) return []
    const code = (blocksOf.get(row.name) ?? []).map(({ block }) => codeOf(output, block)).join()
    const words = new Set(code.toLowerCase().match(/\w+/g))
    const wordsOf = (test: Test, field: string): string[] =>
      cellOf(test, field).items.join(' ').toLowerCase().match(/\w+/g) ?? []
    const lost = codec.differences(then, row).find(({ field }) => {
      const wanted = wordsOf(row, field)
      const dropped = wordsOf(then, field).filter((word) => !wanted.includes(word))
      const added = wanted.filter((word) => !wordsOf(then, field).includes(word))
      if (field === 'num_port') return false
      return added.length > 0
        ? !added.every((word) => words.has(word))
        : dropped.length > 0 && dropped.every((word) => words.has(word))
    })
    if (!lost) return []
    const message = `${row.name} has a new ${lost.field} here, but its block is hand-written and lacks it.`
    const hint = 'Make that change in the block, turn this row into a # comment, and import again.'
    return error('hand-written', message, {
      ...table.placeOf(row, lost.field),
      test: row.name,
      hint,
    })
  })
}

export function decideImport(pair: TablePair, evidence: Evidence): Decisions | ReportedFailure {
  const decider = new Decider(pair, evidence)
  decider.decide()
  const lost = editsThatWouldBeLost(pair, decider.decisions, evidence)
  const problems = [...lost, ...brokenEdits(pair, evidence.changes, decider.decisions.kept)]
  return problems.length > 0 ? new ReportedFailure(problems) : decider.decisions
}
