// Where a failure is shown: at the failed assertion, on the test's row, or where the project declares it.
import path from 'node:path'
import { groupBy, lazy } from '../../collections/collections.js'
import type { Place } from '../../diagnostics/diagnostic.js'
import { search } from '../../generate/sources/search.js'
import { Tables } from '../../generate/tables/tables.js'
import { fromRoot, type Project } from '../../project/project.js'
import { files, leadsOutside } from '../../system/files.js'
import { declarationOf, type ListedTest } from '../suite/listing.js'
import { failedAssertionsIn } from './failures.js'

export class FailurePlaces {
  private readonly rowsByName = lazy(() => {
    const all = new Tables(this.project)
    const tables = search(this.project.tree).tables.flatMap((file) => all.get(file) ?? [])
    return groupBy(
      tables.flatMap((table) => table.tests.map((test) => ({ table, test }))),
      ({ test }) => test.name,
    )
  })

  constructor(
    private readonly project: Project,
    private readonly build: string,
  ) {}

  placeOf(test: ListedTest, output: string): Place | undefined {
    return this.assertionIn(output) ?? this.declarationOf(test)
  }

  /** The first one in a file of the project. Ninja gives the compiler paths from the build folder. */
  private assertionIn(output: string): Place | undefined {
    const { project, build } = this
    // What lies in a build folder is generated or downloaded, unless the sources are there too.
    const isApart = leadsOutside(path.relative(build, project.cwd))
    for (const { file: spelled, line } of failedAssertionsIn(output)) {
      const candidates = [build, project.cwd].map((folder) => path.resolve(folder, spelled))
      const found = candidates.find((each) => files.isFile(each))
      if (!found || (isApart && !leadsOutside(path.relative(build, found)))) continue
      const file = fromRoot(project, found)
      if (!leadsOutside(file)) return { file, line }
    }
    return undefined
  }

  private declarationOf(test: ListedTest): Place | undefined {
    const calls = declarationOf(test)
      .map(({ file, line }) => ({ file: fromRoot(this.project, file), line }))
      .filter(({ file }) => !leadsOutside(file))
    const rows = this.rowsByName().get(test.name) ?? []
    // A build that was configured from another copy of the sources has no call in this one.
    const row = rows.find(
      ({ table }) => calls.length === 0 || calls.some(({ file }) => file === table.outputFile),
    )
    return row ? row.table.placeOf(row.test) : calls[0]
  }
}
