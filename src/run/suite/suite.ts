// Finds out which tests plain CTest would run.
import path from 'node:path'
import { readCache } from '../../cmake/cache.js'
import { Failure } from '../../diagnostics/failure.js'
import { listed } from '../../diagnostics/wording.js'
import { files } from '../../system/files.js'
import type { ListedTest } from './listing.js'
import type { Stage } from './stage.js'
import type { UserArguments } from './ctest-args.js'

export interface Suite {
  /** What the user's filters select, with the fixture tests that CTest adds by itself. */
  readonly tests: readonly ListedTest[]
  /** The user's arguments, with the configuration if it had to be found. */
  readonly args: readonly string[]
  readonly isFiltered: boolean
  /** Whether the user or the build has a resource spec, which then does the scheduling. */
  readonly hasOwnSpec: boolean
}

export function checkBuild(build: string): Failure | undefined {
  if (!files.isFolder(build)) {
    return new Failure(
      'the folder does not exist. Configure and build first, or name another folder in build-dir',
    )
  }
  if (files.isFile(path.join(build, 'CTestTestfile.cmake'))) return undefined
  return new Failure(
    'it has no tests. Configure a project whose top CMakeLists.txt calls enable_testing()',
  )
}

/** Those of a multi-config build, such as Debug and Release. */
function configurationsOf(build: string): string[] {
  const cache = readCache(build)
  const isMultiConfig = /Multi-Config|Visual Studio|Xcode/.test(cache.get('CMAKE_GENERATOR') ?? '')
  return isMultiConfig ? (cache.get('CMAKE_CONFIGURATION_TYPES')?.split(';') ?? []) : []
}

/** The arguments for the one configuration that has been built, which is the one whose programs exist. */
async function builtConfiguration(stage: Stage, user: UserArguments): Promise<string[] | Failure> {
  const names = user.hasConfiguration ? [] : configurationsOf(stage.build)
  const missing = new Map<string, number>()
  for (const name of names) {
    const tests = await stage.list([...user.passed, '-C', name])
    missing.set(
      name,
      tests instanceof Failure ? Infinity : tests.filter(({ program }) => !program).length,
    )
  }
  const fewest = Math.min(...missing.values())
  const [first, ...others] = names.filter((name) => missing.get(name) === fewest)
  if (first === undefined) return []
  if (others.length === 0) return ['-C', first]
  return new Failure(
    `it is not clear which of ${listed([first, ...others])} to test. Name one in ctest-args, as in "-C ${first}"`,
  )
}

export async function listSuite(stage: Stage, user: UserArguments): Promise<Suite | Failure> {
  const configuration = await builtConfiguration(stage, user)
  if (configuration instanceof Failure) return configuration
  const args = [...user.passed, ...configuration]
  const tests = await stage.list(args)
  if (tests instanceof Failure) return tests
  if (tests.length === 0) {
    return new Failure(`it has no tests${user.hasFilter ? ' that ctest-args selects' : ''}`)
  }
  if (user.needsEnabledTest && tests.every(({ isDisabled }) => isDisabled)) {
    return new Failure('all its tests are disabled')
  }
  return {
    tests,
    args,
    isFiltered: user.hasFilter,
    hasOwnSpec: user.hasSpec || (await stage.hasOwnSpec(tests, args)),
  }
}
