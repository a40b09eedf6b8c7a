// Finds out which tests plain CTest would run, and all that it would know about running them.
import path from 'node:path'
import { readCache } from '../../cmake/cache.js'
import { Failure } from '../../diagnostics/failure.js'
import { listed } from '../../diagnostics/wording.js'
import { compareVersions } from '../../environment/folders.js'
import { files } from '../../system/files.js'
import { thisMachine } from '../../system/machine.js'
import type { Variables } from '../../system/variables.js'
import { TestCommands } from './commands.js'
import type { CtestArguments } from './ctest-args.js'
import {
  checkAvailable,
  inheritedVariables,
  ownDependsOfCleanups,
  unlistedProperties,
} from './gaps.js'
import type { Lister, NotedTestList } from './lister.js'
import type { ListedTest } from './listing.js'
import { Patterns } from './patterns.js'
import {
  asksForResources,
  checkSpecGenerator,
  readSpec,
  type ResourceSpec,
} from './resource-spec.js'
import { ownVariablesOf } from './test-variables.js'

export interface Suite {
  /** What the filters select, with the fixture tests that CTest adds. They are in CTest's order. */
  readonly tests: readonly ListedTest[]
  readonly commands: TestCommands
  readonly patterns: Patterns
  /** By the name of a fixture's cleanup: its DEPENDS, without those that CTest has added. */
  readonly cleanupDepends: ReadonlyMap<string, readonly string[]>
  /** The variables that tests inherit. */
  readonly variables: Variables
  /** What a test's properties set, or unset, on top of those. */
  readonly ownVariablesOf: (test: ListedTest) => Variables | Failure
  /** Such as `Release`. It is empty if the build has none. */
  readonly configuration: string
  /** The build's own resource spec, if it hands out the GPUs. One that a test generates starts empty. */
  readonly spec: ResourceSpec | undefined
  /** In seconds, for a test that has no TIMEOUT. 0 means none. */
  readonly timeout: number
  /** The load of the machine at which no more tests start. 0 means none. */
  readonly testLoad: number
}

export interface SuiteRequest {
  readonly build: string
  /** The folder in which a user would start CTest. */
  readonly start: string
  readonly args: CtestArguments
  /** Whether a part of the suite may run alone: in a shard, a retry or a second run. */
  readonly mayRunInParts: boolean
  readonly withOldPaths: Patterns['withOldPaths']
}

function settingsArgs(
  { interactiveMode }: CtestArguments,
  configuration: string | undefined,
): string[] {
  return [
    ...(configuration ? ['-C', configuration] : []),
    ...(interactiveMode ? ['--interactive-debug-mode', interactiveMode] : []),
  ]
}

const filterArgs = ({ filters }: CtestArguments): string[] => filters.flatMap(({ words }) => words)

/** Of a multi-config build, the one configuration that has been built: the one whose programs exist. */
async function builtConfiguration(
  lister: Lister,
  cache: ReadonlyMap<string, string>,
  args: CtestArguments,
): Promise<string | Failure | undefined> {
  const isMultiConfig = /Multi-Config|Visual Studio|Xcode/.test(cache.get('CMAKE_GENERATOR') ?? '')
  const names = isMultiConfig ? (cache.get('CMAKE_CONFIGURATION_TYPES')?.split(';') ?? []) : []
  const missing = new Map<string, number>()
  for (const name of names) {
    const list = await lister.list([...filterArgs(args), '-C', name])
    missing.set(
      name,
      list instanceof Failure ? Infinity : list.tests.filter(({ command }) => !command).length,
    )
  }
  const fewest = Math.min(...missing.values())
  const [first, ...others] = names.filter((name) => missing.get(name) === fewest)
  if (first === undefined || others.length === 0) return first
  return new Failure(
    `it is not clear which of ${listed([first, ...others])} to test. Name one in ctest-args, as in "-C ${first}"`,
  )
}

function checkSelection(
  { tests, version }: NotedTestList,
  args: CtestArguments,
): Failure | undefined {
  const tooNew = args.filters.find(({ since = '0' }) => compareVersions(version, since) < 0)
  if (tooNew) {
    return new Failure(`${tooNew.name} needs CTest ${tooNew.since ?? ''}, and this is ${version}`)
  }
  if (tests.length === 0) {
    return new Failure(`it has no tests${args.filterText && ` that ${args.filterText} selects`}`)
  }
  const isAllDisabled = tests.every(({ properties }) => properties.DISABLED)
  return args.needsEnabledTest && isAllDisabled
    ? new Failure('all its tests are disabled')
    : undefined
}

function checkPatterns(tests: readonly ListedTest[], patterns: Patterns): Failure | undefined {
  for (const test of tests) {
    const own = test.properties.DISABLED ? [] : patterns.of(test)
    if (own instanceof Failure) return own
  }
  return undefined
}

/** A spec that the build names matters only if a test asks it for something. */
function specOf(
  list: NotedTestList,
  { start, args }: SuiteRequest,
): ResourceSpec | Failure | undefined {
  const file = args.specFile ?? (list.specFile && path.resolve(start, list.specFile))
  const spec = checkSpecGenerator(list.tests, Boolean(file)) ?? (file ? readSpec(file) : undefined)
  if (spec instanceof Failure || args.specFile) return spec
  if (!list.tests.some(asksForResources)) return undefined
  const isGenerated = list.tests.some(({ properties }) => properties.GENERATED_RESOURCE_SPEC_FILE)
  return isGenerated ? new Map() : spec
}

/** A number from the build's CTest settings, or from `--overwrite`. */
function setting({ start, args }: SuiteRequest, name: string): number {
  const read = (file: string): string | undefined => files.read(path.join(start, file))
  const text = read('CTestConfiguration.ini') ?? read('DartConfiguration.tcl') ?? ''
  const line = [...text.split('\n'), ...args.overwrites].findLast(
    (each) => each.split(/[:=]/, 1)[0] === name,
  )
  return Number.parseInt(line?.slice(name.length + 1) ?? '', 10) || 0
}

export async function listSuite(lister: Lister, request: SuiteRequest): Promise<Suite | Failure> {
  const { build, start, args, mayRunInParts } = request
  const cache = readCache(build)
  const configuration = args.configuration ?? (await builtConfiguration(lister, cache, args))
  if (configuration instanceof Failure) return configuration
  const unfiltered = settingsArgs(args, configuration)
  const filtered = [...unfiltered, ...filterArgs(args)]

  const list = await lister.listWithNotes(filtered)
  if (list instanceof Failure) return list
  const { tests } = list
  const variables = await inheritedVariables(lister, list, unfiltered, configuration)
  if (variables instanceof Failure) return variables
  const unlisted = await unlistedProperties(lister, list, unfiltered)
  if (unlisted instanceof Failure) return unlisted
  for (const { name, properties } of tests) Object.assign(properties, unlisted.get(name))
  const cleanupDepends = await ownDependsOfCleanups(lister, mayRunInParts ? tests : [], unfiltered)
  if (cleanupDepends instanceof Failure) return cleanupDepends

  const patterns = new Patterns(list.version, request.withOldPaths)
  const spec =
    (await checkAvailable(lister, list, filtered, configuration)) ??
    checkSelection(list, args) ??
    checkPatterns(tests, patterns) ??
    specOf(list, request)
  if (spec instanceof Failure) return spec
  return {
    tests,
    commands: new TestCommands(lister, filtered, list, { ...thisMachine(start), variables }),
    patterns,
    cleanupDepends,
    variables,
    ownVariablesOf: (test) => ownVariablesOf(test, variables, list.version),
    configuration: configuration ?? cache.get('CMAKE_BUILD_TYPE') ?? '',
    spec,
    timeout: args.timeout > 0 ? args.timeout : setting(request, 'TimeOut'),
    testLoad: args.testLoad ?? setting(request, 'TestLoad'),
  }
}
