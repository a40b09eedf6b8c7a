// The command of each test, at the time when it is due. The listing has it for most tests. It is
// listed again for a test whose program an earlier test builds, or whose folder is relative.
import path from 'node:path'
import { groupBy } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { files, withSlashes } from '../../system/files.js'
import { which, type Machine } from '../../system/machine.js'
import type { Lister, MissingProgram, TestList } from './lister.js'
import type { ListedTest } from './listing.js'
import { settingProperty } from './scripts.js'

/** What a listing says about a test's command. */
interface Lookup {
  readonly command: readonly string[] | undefined
  readonly missing: MissingProgram | undefined
}

export class TestCommands {
  private readonly relisted = new Map<ListedTest, Lookup>()

  constructor(
    private readonly lister: Lister,
    private readonly args: readonly string[],
    private readonly first: TestList,
    /** Its working directory is the folder in which a user would start CTest. */
    private readonly machine: Machine,
  ) {}

  /** An empty WORKING_DIRECTORY stays empty. To CTest too, that is a folder which does not exist. */
  folderOf({ properties: { WORKING_DIRECTORY: folder } }: ListedTest): string {
    return folder === undefined ? '' : path.resolve(this.machine.cwd, folder)
  }

  /** The test's folder has to exist. */
  async commandOf(test: ListedTest): Promise<readonly string[] | Failure> {
    if (this.isOutOfDate(test)) {
      const failure = await this.listAgain(test)
      if (failure) return failure
    }
    const { command, missing } = this.lookUp(test)
    return (
      command ??
      new Failure(`its program ${missing ? `${quoted(missing.name)} ` : ''}was not found`)
    )
  }

  private lookUp(test: ListedTest): Lookup {
    return (
      this.relisted.get(test) ?? { command: test.command, missing: this.first.missing.get(test) }
    )
  }

  private isOutOfDate(test: ListedTest): boolean {
    // CTest has looked for the program from our folder, and so in the wrong place.
    if (hasRelativeFolder(test) && !this.relisted.has(test)) return true
    const { command, missing } = this.lookUp(test)
    if (command) return false
    if (!missing) return true
    const isThere = (place: string): boolean =>
      files.isFile(path.resolve(this.folderOf(test), place))
    return missing.places.some(isThere) || which(this.machine, missing.name) !== undefined
  }

  /** One listing serves every test that needs it, apart from other tests of the same name as `due`. */
  private async listAgain(due: ListedTest): Promise<Failure | undefined> {
    const stale = this.first.tests.filter((test) => !test.command || hasRelativeFolder(test))
    // Properties are set by name, so only one test of each name can get its folder.
    const chosen = [...new Map([...stale, due].map((test) => [test.name, test])).values()]
    const folders = chosen
      .filter(hasRelativeFolder)
      .map((test) =>
        settingProperty(test.name, 'WORKING_DIRECTORY', withSlashes(this.folderOf(test))),
      )
    const list = await this.lister.list(this.args, folders.join(''))
    if (list instanceof Failure) return list
    const [before, after] = [this.first, list].map(({ tests }) =>
      groupBy(tests, ({ name }) => name),
    )
    for (const test of chosen) {
      const again = after?.get(test.name)?.[before?.get(test.name)?.indexOf(test) ?? 0]
      this.relisted.set(test, {
        command: again?.command,
        missing: again && list.missing.get(again),
      })
    }
    return undefined
  }
}

function hasRelativeFolder({ properties }: ListedTest): boolean {
  return !path.isAbsolute(properties.WORKING_DIRECTORY ?? '/')
}
