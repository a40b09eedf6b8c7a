// What a pull request does to the tests, for its reviewers.
import { matchUp } from '../../collections/order.js'
import { ofKind } from '../outputs/change.js'
import {
  asEntry,
  traitsOfItem,
  describeDifferences,
  type Difference,
  type Entry,
} from '../outputs/codec.js'
import type { Table } from '../tables/table.js'
import { cellOf, type Test } from '../tables/test.js'
import type { Plan } from './plan.js'
import type { ParsedProject } from './parsed-project.js'

export interface TestChange {
  file: string
  test: string
  change: string
}

interface RowWithPort {
  table: Table
  test: Test
  port: number | undefined
}

function rowsIn(
  parsed: ParsedProject,
  newPorts: ReadonlyMap<Entry, number | undefined>,
): RowWithPort[] {
  return parsed.tablePairs().flatMap(({ source: { table, items }, blockOf }) =>
    items.flatMap((item, index) => {
      const test = asEntry(item)
      return test
        ? { table, test, port: newPorts.get(test) ?? asEntry(blockOf[index]?.item)?.port }
        : []
    }),
  )
}

function differences(then: RowWithPort, now: RowWithPort): Difference[] {
  const cells = now.table.header.kind.columns.map(({ name: field }) => ({
    field,
    from: cellOf(then.test, field).text,
    to: cellOf(now.test, field).text,
  }))
  const ports =
    then.port && now.port ? [{ field: 'port', from: String(then.port), to: String(now.port) }] : []
  return [...cells, ...ports].filter(({ from, to }) => from !== to)
}

function describe(then: RowWithPort | undefined, now: RowWithPort): string {
  if (then) {
    return then.table.faulty.has(then.test) || now.table.faulty.has(now.test)
      ? ''
      : describeDifferences(differences(then, now))
  }
  const timeout = cellOf(now.test, 'timeout').text
  return ['added', timeout && `timeout ${timeout}`, now.port ? `port ${now.port}` : '']
    .filter(Boolean)
    .join(', ')
}

export function testChanges(base: ParsedProject, { parsed, changes }: Plan): TestChange[] {
  const newPorts = new Map(
    ofKind(changes, 'port').flatMap(({ entries, to }) => entries.map((entry) => [entry, to])),
  )
  const [before, after] = [rowsIn(base, new Map()), rowsIn(parsed, newPorts)]
  const earlier = matchUp(
    after,
    before,
    ({ table, test }) => `${table.file}\0${test.name}`,
    ({ table, test }) => traitsOfItem(table.codec, test),
  )
  const continued = new Set(earlier.values())
  // A table that cannot be read has not lost its tests.
  const readable = new Set(parsed.pairs().map(({ source }) => source.file))
  const unreadable = new Set(parsed.selected().filter((file) => !readable.has(file)))
  const removed = before.filter((row) => !continued.has(row) && !unreadable.has(row.table.file))
  return [
    ...after.map((row) => ({ row, change: describe(earlier.get(row), row) })),
    ...removed.map((row) => ({ row, change: 'removed' })),
  ].flatMap(({ row, change }) =>
    change ? { file: row.table.file, test: row.test.name, change } : [],
  )
}
