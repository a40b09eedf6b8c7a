// What a change to the tables does to the tests, for reviewers.
import { groupBy } from '../collections/collections.js'
import { describeChange } from '../reconcile/drift.js'
import type { Difference } from '../reconcile/format.js'
import type { TablesPlan } from './plan.js'
import { rowsOf, type Row } from './table.js'
import { COLUMNS, type Test } from './test.js'

export interface TestChange {
  file: string
  test: string
  change: string
}

function differences(then: Row, now: Row, port: number): Difference[] {
  const cells = COLUMNS[now.table.layout.kind].map((field) => ({
    field,
    found: then.table.grammar.cell(then.test, field),
    wanted: now.table.grammar.cell(now.test, field),
  }))
  const ports = { field: 'port', found: String(then.test.port), wanted: String(port) }
  const hasPorts = then.test.port > 0 && port > 0
  return [...cells, ...(hasPorts ? [ports] : [])].filter(({ found, wanted }) => found !== wanted)
}

function addition({ timeout }: Test, port: number): string {
  const details = [timeout && `timeout ${timeout}`, port > 0 ? `port ${port}` : ''].filter(Boolean)
  return ['added', ...details].join(', ')
}

export function testChanges(base: TablesPlan, head: TablesPlan): TestChange[] {
  const keyOf = ({ table, test }: Row): string => `${table.file}\0${test.name}`
  const earlier = groupBy(rowsOf(base.tables).reverse(), keyOf)
  const faulty = new Set([...base.tables, ...head.tables].flatMap((table) => table.faulty))
  const changes: TestChange[] = []
  const note = ({ table, test }: Row, change: string): void => {
    if (change) changes.push({ file: table.file, test: test.name, change })
  }
  for (const now of rowsOf(head.tables)) {
    const then = earlier.get(keyOf(now))?.pop()
    const port = head.newPorts.get(now.test) ?? now.test.port
    if (!then) note(now, addition(now.test, port))
    else if (!faulty.has(now.test) && !faulty.has(then.test)) {
      note(now, describeChange(differences(then, now, port)))
    }
  }
  // A table that cannot be read has not lost its tests.
  for (const then of [...earlier.values()].flat().reverse()) {
    if (!head.unreadable.includes(then.table.file)) note(then, 'removed')
  }
  return changes
}
