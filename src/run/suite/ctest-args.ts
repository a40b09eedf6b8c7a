// The user's `ctest-args`, and what they mean for our own.
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import type { Variables } from '../../system/variables.js'

export interface UserArguments {
  /** Those that go on to CTest as they are. */
  passed: string[]
  /** How many tests may run at once, if `-j` says so. */
  parallel: number | undefined
  /** The same from CTEST_PARALLEL_LEVEL. */
  parallelLevel: number | undefined
  hasFilter: boolean
  hasSpec: boolean
  hasConfiguration: boolean
  limitsLoad: boolean
  /** How much of CTest's output the user wants to see. */
  verbosity: 'quiet' | 'normal' | 'verbose'
  /** Whether it is an error that every test is disabled. */
  needsEnabledTest: boolean
  junitFile: string | undefined
}

const REFUSED: [RegExp, string][] = [
  [
    /^(?:-I|--tests-information|-U$|--union|-F$)/,
    'it would override the choice of tests for the shard',
  ],
  [/^--rerun-failed/, "cmake-rig's own option rerun-failed does that"],
  [/^(?:--test-dir|--preset)/, 'build-dir names the build'],
  [
    /^(?:-N$|--show-only|--print-labels|--list-presets|--build-and-test|--help|--version)/,
    'it runs no tests',
  ],
  [
    /^(?:-[DMST]|--(?:dashboard|script|test-model|test-action))/,
    'cmake-rig does not run a dashboard',
  ],
]
const FILE_FLAGS =
  /^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/
const PATTERN_FLAGS =
  /^(?:-[REL]|-LE|-F[ASC]|--(?:tests|exclude|label)-regex|--label-exclude|--fixture-exclude-\w+)$/
const OTHER_VALUE_FLAGS =
  /^(?:-[CW]|--(?:build-config|max-width|repeat(?:-until-fail)?|stop-time|test-load|timeout))$/
const QUIET = /^(?:-Q|--quiet)$/
const VERBOSE = /^(?:-VV?|--(?:extra-)?verbose)$/
/** We read CTest's output, so flags that change its form are not passed on. */
const ABOUT_OUTPUT = /^(?:--output-on-failure|--progress|--debug|--no-tests=.*)$/

function countIn(text: string | undefined): number | undefined {
  return /^\d+$/.test(text ?? '') ? Number(text) || Infinity : undefined
}

/** Without a number, or with 0, CTest chooses the level itself. */
function parallelIn(words: readonly string[]): number | undefined {
  const index = words.findLastIndex((word) => /^(?:-j\d*|--parallel(?:=\d+)?)$/.test(word))
  if (index < 0) return undefined
  return countIn(/\d+/.exec(words[index] ?? '')?.[0] ?? words[index + 1]) ?? Infinity
}

/** Old versions of CTest go on after these mistakes, and a flag without its value would take one of ours. */
function badValueIn(words: readonly string[]): Failure | undefined {
  const last = words.at(-1) ?? ''
  if ([FILE_FLAGS, PATTERN_FLAGS, OTHER_VALUE_FLAGS].some((flags) => flags.test(last))) {
    return new Failure(`${last} needs a value`)
  }
  for (const pattern of words.filter((_, index) => PATTERN_FLAGS.test(words[index - 1] ?? ''))) {
    try {
      new RegExp(pattern)
    } catch {
      return new Failure(`${quoted(pattern)} is not a regular expression`)
    }
  }
  return undefined
}

/** CTest runs in a folder of ours, so `resolve` makes the user's paths absolute. */
export function readArguments(
  typed: readonly string[],
  variables: Variables,
  resolve: (path: string) => string,
): UserArguments | Failure {
  for (const [pattern, cause] of REFUSED) {
    const flag = typed.find((word) => pattern.test(word))
    if (flag) return new Failure(`${flag} cannot be used, as ${cause}`)
  }
  const words = typed
    .flatMap((word) => {
      const [, flag = '', value = ''] = /^([^=]+)=(.*)$/.exec(word) ?? []
      return FILE_FLAGS.test(flag) ? [flag, value] : word
    })
    .map((word, index, all) => (FILE_FLAGS.test(all[index - 1] ?? '') ? resolve(word) : word))
  const badValue = badValueIn(words)
  if (badValue) return badValue
  const has = (pattern: RegExp): boolean => words.some((word) => pattern.test(word))
  const junit = words.indexOf('--output-junit')
  const noTests = words.findLast((word) => word.startsWith('--no-tests='))?.split('=')[1]
  return {
    passed: (junit < 0 ? words : words.toSpliced(junit, 2)).filter(
      (word) => ![QUIET, VERBOSE, ABOUT_OUTPUT].some((pattern) => pattern.test(word)),
    ),
    parallel: parallelIn(words),
    parallelLevel: countIn(variables.CTEST_PARALLEL_LEVEL),
    hasFilter: has(/^(?:-[REL]|--(?:tests|exclude|label)-)/),
    hasSpec: words.includes('--resource-spec-file'),
    hasConfiguration: has(/^(?:-C|--build-config)/),
    limitsLoad: has(/^--test-load/),
    verbosity: has(QUIET) ? 'quiet' : has(VERBOSE) ? 'verbose' : 'normal',
    needsEnabledTest: (noTests ?? variables.CTEST_NO_TESTS_ACTION) === 'error',
    junitFile: junit < 0 ? undefined : words[junit + 1],
  }
}
