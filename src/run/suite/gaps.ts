// Fills the gaps of CTest's listing. Each gap takes one more question, which is asked only if the
// build has that gap.
import path from 'node:path'
import { groupBy } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { counted, quoted } from '../../diagnostics/wording.js'
import { compareVersions } from '../../environment/folders.js'
import { files } from '../../system/files.js'
import type { Variables } from '../../system/variables.js'
import type { Lister, NotedTestList } from './lister.js'
import type { ListedTest, TestProperties } from './listing.js'
import { settingProperty } from './scripts.js'

/** By the version that added each. CTest lists them only from 4.0, and never if they are invalid. */
const UNLISTED = {
  TIMEOUT_SIGNAL_NAME: '3.27',
  TIMEOUT_SIGNAL_GRACE_PERIOD: '3.27',
  GENERATED_RESOURCE_SPEC_FILE: '3.28',
}
const OWN_LABEL = 'cmake-rig-cleanup'

/** Whether one of the build's test files has such text, or cannot be found to look. */
function mentions({ filesRead }: NotedTestList, pattern: RegExp): boolean {
  return filesRead.some((file) => {
    const text = path.isAbsolute(file) ? files.read(file) : undefined
    return text === undefined || pattern.test(text)
  })
}

/** Tests inherit CTest's variables. It sets a few of its own, and the test files can set any. */
export async function inheritedVariables(
  lister: Lister,
  list: NotedTestList,
  args: readonly string[],
  configuration: string | undefined,
): Promise<Variables | Failure> {
  if (args.includes('--interactive-debug-mode') || mentions(list, /set\s*\(\s*"?ENV\{/i)) {
    return lister.variablesAfterReading(args)
  }
  return {
    ...lister.variables,
    CTEST_INTERACTIVE_DEBUG_MODE: '1',
    ...(configuration && { CMAKE_CONFIG_TYPE: configuration }),
  }
}

export async function unlistedProperties(
  lister: Lister,
  list: NotedTestList,
  args: readonly string[],
): Promise<ReadonlyMap<string, TestProperties> | Failure> {
  const wanted = Object.entries(UNLISTED)
    .filter(([, since]) => compareVersions(list.version, since) >= 0)
    .map(([name]) => name)
  const byName = new Map<string, TestProperties>()
  if (wanted.length === 0 || !mentions(list, new RegExp(wanted.join('|')))) return byName
  const calls = await lister.propertyCalls(args, wanted.join('|'))
  if (calls instanceof Failure) return calls
  for (const words of calls) {
    const end = words.indexOf('PROPERTIES')
    for (let index = end + 1; index < words.length; index += 2) {
      const [key = '', text = ''] = words.slice(index, index + 2)
      if (!wanted.includes(key)) continue
      const value = key === 'TIMEOUT_SIGNAL_GRACE_PERIOD' ? Number.parseFloat(text) : text
      for (const name of words.slice(0, end)) {
        byName.set(name, { ...byName.get(name), [key]: value })
      }
    }
  }
  return byName
}

/** The listing leaves out the tests that the configuration lacks. Plain CTest fails them. */
export async function checkAvailable(
  lister: Lister,
  list: NotedTestList,
  args: readonly string[],
  configuration: string | undefined,
): Promise<Failure | undefined> {
  if (!mentions(list, /NOT_AVAILABLE/)) return undefined
  const count = await lister.count(args)
  if (count instanceof Failure) return count
  if (count === list.tests.length) return undefined
  const where = configuration
    ? `in the configuration ${quoted(configuration)}`
    : 'without a configuration'
  return new Failure(
    `${counted(count - list.tests.length, 'test')} cannot run ${where}. Name a configuration of the build in ctest-args, as in "-C Release"`,
  )
}

/**
 * CTest makes a cleanup depend on every user of its fixture, which hides the cleanup's own DEPENDS.
 * When it lists the cleanups alone, only those are left. They are returned by the cleanup's name.
 */
export async function ownDependsOfCleanups(
  lister: Lister,
  tests: readonly ListedTest[],
  args: readonly string[],
): Promise<ReadonlyMap<string, readonly string[]> | Failure> {
  const cleanups = tests.filter(
    ({ properties }) => properties.FIXTURES_CLEANUP && properties.DEPENDS,
  )
  if (cleanups.length === 0) return new Map()
  const labels = cleanups.map(({ name }) => settingProperty(name, 'LABELS', OWN_LABEL))
  const list = await lister.list([...args, '-L', OWN_LABEL, '-FA', '.*'], labels.join(''))
  if (list instanceof Failure) return list
  const byName = groupBy(list.tests, ({ name }) => name)
  return new Map(
    [...byName].map(([name, same]) => [
      name,
      same.flatMap(({ properties }) => properties.DEPENDS ?? []),
    ]),
  )
}
