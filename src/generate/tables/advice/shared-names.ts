// A warning for tests of different tables that have the same name.
import { lazy } from '../../../collections/collections.js'
import type { Diagnostic } from '../../../diagnostics/diagnostic.js'
import { TestsByName, sharedName } from '../names.js'
import type { Table } from '../table.js'

/** Names that rows of different tables share. CTest then has two tests that it cannot tell apart. */
export function namesAcrossTables(tables: readonly Table[]): Diagnostic[] {
  if (tables.length < 2) return []
  const byName = new TestsByName()
  const tableOf = lazy(
    () => new Map(tables.flatMap((table) => table.tests.map((test) => [test, table]))),
  )
  const warnings: Diagnostic[] = []
  for (const table of tables) {
    for (const test of table.tests) {
      const rivals = table.faulty.has(test) ? [] : byName.add(test)
      const rival = rivals.find((each) => tableOf().get(each) !== table)
      const other = rival && tableOf().get(rival)
      if (other) warnings.push(sharedName(test, table.placeOf(test), other.placeOf(rival)))
    }
  }
  return warnings
}
