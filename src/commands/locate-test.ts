import type { ListedTest } from '../ctest/listing.js'
import type { Place } from '../diagnostics/diagnostic.js'
import { groupBy, lazy } from '../collections/collections.js'
import { fromRoot, type Project } from '../project/project.js'
import { search } from '../project/search.js'
import { Tables } from '../tables/tables.js'

/** Finds a test's row, or else the line of CMake that adds it. */
export function testLocator(project: Project): (test: ListedTest) => Place | undefined {
  const rowsByName = lazy(() => {
    const all = new Tables(project)
    const tables = search(project.tree).tables.flatMap((file) => all.get(file) ?? [])
    return groupBy(
      tables.flatMap((table) => table.tests.map((test) => ({ table, test }))),
      ({ test }) => test.name,
    )
  })
  return ({ name, backtrace }) => {
    const calls = backtrace
      .map(({ file, line }) => ({ file: fromRoot(project, file), line }))
      .filter(({ file, line }) => line !== undefined && !file.startsWith('..'))
    const rows = rowsByName().get(name) ?? []
    // A build that was configured from another copy of the sources has no call in this one.
    const row = rows.find(
      ({ table }) => calls.length === 0 || calls.some(({ file }) => file === table.outputFile),
    )
    return row ? row.table.placeOf(row.test) : calls[0]
  }
}
