// The user's `ctest-args`, and what they mean for our own.
import { Failure } from '../diagnostics/failure.js'

export interface CTestArguments {
  passed: string[]
  /** The user has chosen how many tests run at once. */
  hasParallel: boolean
  hasSpec: boolean
  junitFile: string | undefined
}

const REFUSED: [RegExp, string][] = [
  [
    /^(?:-I|--tests-information|--rerun-failed|-U$|--union)/,
    'it would override the choice of tests for the shard',
  ],
  [/^(?:--test-dir|--preset)/, 'build-dir names the build'],
  [/^(?:-N$|--show-only|--print-labels|--build-and-test|--help|--version)/, 'it runs no tests'],
  [
    /^(?:-[DMST]$|-SP$|--(?:dashboard|script|test-model|test-action))/,
    'cmake-rig drives the dashboard mode itself',
  ],
]
const FILE_FLAGS =
  /^(?:--resource-spec-file|--tests-from-file|--exclude-from-file|-O|--output-log|--output-junit)$/

/** CTest runs in a folder of ours, so `resolve` makes the user's paths absolute. */
export function readArguments(
  typed: readonly string[],
  resolve: (path: string) => string,
): CTestArguments | Failure {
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
  const junit = words.indexOf('--output-junit')
  return {
    passed: junit < 0 ? words : words.toSpliced(junit, 2),
    hasParallel: words.some((word) => /^(?:-j|--parallel)/.test(word)),
    hasSpec: words.includes('--resource-spec-file'),
    junitFile: junit < 0 ? undefined : words[junit + 1],
  }
}
