import { groupBy, lazy } from '../../collections/collections.js'
import type { ListedTest } from '../suite/listing.js'
import type { PlannedTest } from '../schedule/needs.js'
import { isFlaky, type Result } from './results.js'
import type { Place } from '../../diagnostics/diagnostic.js'
import { fromRoot, type Project } from '../../project/project.js'
import { search } from '../../generate/sources/search.js'
import { leadsOutside } from '../../system/files.js'
import { Tables } from '../../generate/tables/tables.js'

/** Finds a test's row, or else the line of the project that declares it. */
function testLocator(project: Project): (test: ListedTest) => Place | undefined {
  const rowsByName = lazy(() => {
    const all = new Tables(project)
    const tables = search(project.tree).tables.flatMap((file) => all.get(file) ?? [])
    return groupBy(
      tables.flatMap((table) => table.tests.map((test) => ({ table, test }))),
      ({ test }) => test.name,
    )
  })
  return ({ name, declaration }) => {
    const calls = declaration()
      .map(({ file, line }) => ({ file: fromRoot(project, file), line }))
      .filter(({ file }) => !leadsOutside(file))
    const rows = rowsByName().get(name) ?? []
    // A build that was configured from another copy of the sources has no call in this one.
    const row = rows.find(
      ({ table }) => calls.length === 0 || calls.some(({ file }) => file === table.outputFile),
    )
    return row ? row.table.placeOf(row.test) : calls[0]
  }
}

/** Gives each failed or flaky test its place. Namesakes come in the order in which they were listed. */
export function withPlaces(
  project: Project,
  all: readonly PlannedTest[],
  results: readonly Result[],
): Result[] {
  const locate = testLocator(project)
  const waiting = new Map(all.map(({ name, tests }) => [name, tests.values()]))
  return results.map((result) => {
    const test = waiting.get(result.name)?.next().value
    return test && (result.outcome === 'failed' || isFlaky(result))
      ? { ...result, place: locate(test) }
      : result
  })
}
