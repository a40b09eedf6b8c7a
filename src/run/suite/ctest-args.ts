// What the user's `ctest-args` mean. CTest only lists the tests, so the flags that are about running
// them are ours to obey.
import { shellQuote } from '../../options/shell-words.js'
import type { Variables } from '../../system/variables.js'
import { REPEAT, stopTimeOf, type GivenFlag, type GivenFlags } from './ctest-flags.js'

export interface Repeat {
  readonly mode: 'until-fail' | 'until-pass' | 'after-timeout'
  readonly times: number
}

export interface CtestArguments {
  /** The flags that select tests. */
  readonly filters: readonly GivenFlag[]
  /** The same, as a user would type them. */
  readonly filterText: string
  readonly configuration: string | undefined
  readonly interactiveMode: string | undefined
  /** The limit that `-j` sets. */
  readonly jobs: number | undefined
  /** The same from CTEST_PARALLEL_LEVEL. */
  readonly inheritedJobs: number | undefined
  readonly specFile: string | undefined
  /** In seconds. It is 0 if none is given. */
  readonly timeout: number
  /** In milliseconds since 1970. */
  readonly stopTime: number
  readonly testLoad: number | undefined
  readonly repeat: Repeat | undefined
  readonly stopsOnFailure: boolean
  /** Undefined unless the order is random. */
  readonly randomSeed: string | undefined
  /** Lines of the form `Name=value`, which replace the build's CTest settings. */
  readonly overwrites: readonly string[]
  /** What follows `--`. Every test gets these after its own arguments. */
  readonly forTests: readonly string[]
  /** `progress` leaves out the tests that pass, if there is a terminal. */
  readonly verbosity: 'quiet' | 'progress' | 'normal' | 'verbose'
  /** Whether it is an error that every test is disabled. */
  readonly needsEnabledTest: boolean
  readonly logFile: string | undefined
}

/** Without a number, CTest takes the number of cores. With 0 there is no limit. */
function jobsOf(text: string | undefined, cores: number): number | undefined {
  if (text === undefined || !/^\d*$/.test(text)) return undefined
  return text === '' ? Math.max(2, cores) : Number(text) || Infinity
}

function repeatOf(text: string | undefined): Repeat | undefined {
  const [, mode, times] = REPEAT.exec(text ?? '') ?? []
  return mode ? { mode: mode as Repeat['mode'], times: Number(times) } : undefined
}

function numberOf(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text)
}

/** Where a flag is given twice, the last one counts. */
export function valueOf({ flags }: GivenFlags, name: string): string | undefined {
  return flags.findLast((flag) => flag.name === name)?.value
}

function verbosityOf(given: GivenFlags, variables: Variables): CtestArguments['verbosity'] {
  const has = (name: string): boolean => valueOf(given, name) !== undefined
  if (has('--quiet')) return 'quiet'
  if (has('--verbose')) return 'verbose'
  const wantsProgress = /^(?:1|on|yes|true|y)$/i.test(variables.CTEST_PROGRESS_OUTPUT ?? '')
  return has('--progress') || wantsProgress ? 'progress' : 'normal'
}

export function readArguments(
  given: GivenFlags,
  variables: Variables,
  cores: number,
): CtestArguments {
  const value = (name: string): string | undefined => valueOf(given, name)
  const filters = given.flags.filter(({ isFilter }) => isFilter)
  const [stopTime, untilFail] = [value('--stop-time'), value('--repeat-until-fail')]
  const seed = value('--schedule-random-seed') ?? String(Math.floor(Math.random() * 2 ** 31))
  return {
    filters,
    filterText: filters.flatMap(({ typed }) => typed.map(shellQuote)).join(' '),
    configuration: value('--build-config') || undefined,
    interactiveMode: value('--interactive-debug-mode'),
    jobs: jobsOf(value('--parallel'), cores),
    // To CTest before 3.29, an empty variable means one test at a time, which is the safe reading.
    inheritedJobs: jobsOf(variables.CTEST_PARALLEL_LEVEL?.trim() || undefined, cores),
    specFile: value('--resource-spec-file'),
    timeout: Number(value('--timeout') ?? 0),
    stopTime: stopTime === undefined ? Infinity : stopTimeOf(stopTime, new Date()),
    testLoad: numberOf(value('--test-load')),
    repeat: repeatOf(untilFail === undefined ? value('--repeat') : `until-fail:${untilFail}`),
    stopsOnFailure: value('--stop-on-failure') !== undefined,
    randomSeed: value('--schedule-random') === undefined ? undefined : seed,
    overwrites: given.flags.filter(({ name }) => name === '--overwrite').map((each) => each.value),
    forTests: given.forTests,
    verbosity: verbosityOf(given, variables),
    needsEnabledTest: (value('--no-tests') ?? variables.CTEST_NO_TESTS_ACTION) === 'error',
    logFile: value('--output-log'),
  }
}
