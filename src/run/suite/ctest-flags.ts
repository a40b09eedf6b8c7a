// Every flag of CTest, and how `ctest-args` is cut into them. A flag that is not here is refused.
import path from 'node:path'
import { parsePattern } from '../../cmake/pattern.js'
import { Failure } from '../../diagnostics/failure.js'
import { closest, quoted } from '../../diagnostics/wording.js'
import { files } from '../../system/files.js'

/** Checks a flag's value, and returns it as CTest should get it. */
type ValueReader = (text: string, build: string) => string | Failure

interface Flag {
  /** The first is the one by which we know it. */
  readonly names: readonly string[]
  readonly value?: ValueReader
  /** If the value may be left out, what it then is. */
  readonly bare?: string
  /** Whether it selects tests. Those flags go on to CTest. */
  readonly isFilter?: boolean
  /** The version of CTest that added it. Older ones ignore it without a word. */
  readonly since?: string
  /** Why it cannot be used. */
  readonly refusal?: string
}

export const REPEAT = /^(until-fail|until-pass|after-timeout):([1-9]\d*)$/

const DAY_MS = 24 * 3600 * 1000

/** The next time at which the clock shows `text`, such as `7:00:00 -0400`. NaN if that is no time. */
export function stopTimeOf(text: string, now: Date): number {
  const today = /^\d\d?:\d\d/.test(text) ? Date.parse(`${now.toDateString()} ${text}`) : NaN
  return today - Math.floor((today - now.getTime()) / DAY_MS) * DAY_MS
}

const anyText: ValueReader = (text) => text

const file: ValueReader = (text, build) => path.resolve(build, text)

const pattern: ValueReader = (text) => {
  const parsed = parsePattern(text)
  // Some versions of CTest take a value that starts with a dash for a flag.
  return parsed instanceof Failure ? parsed : text.replace(/^-/, '\\-')
}

function matching(form: RegExp, description: string): ValueReader {
  return (text) => (form.test(text) ? text : new Failure(`${quoted(text)} is not ${description}`))
}

const count = matching(/^\d+$/, 'a whole number')

const numbersOrFile: ValueReader = (text, build) =>
  /^[\d,]+$/.test(text) || !files.isFile(path.resolve(build, text))
    ? matching(/^[\d,]+$/, 'a list of test numbers, or a file that has one')(text, build)
    : file(text, build)

const time: ValueReader = (text) =>
  Number.isNaN(stopTimeOf(text, new Date()))
    ? new Failure(`${quoted(text)} is not a time of day, such as 7:00:00 or 7:00:00 -0400`)
    : text

const FILTERS: Flag[] = [
  { names: ['--tests-regex', '-R'], value: pattern },
  { names: ['--exclude-regex', '-E'], value: pattern },
  { names: ['--label-regex', '-L'], value: pattern },
  { names: ['--label-exclude', '-LE'], value: pattern },
  { names: ['--fixture-exclude-any', '-FA'], value: pattern },
  { names: ['--fixture-exclude-setup', '-FS'], value: pattern },
  { names: ['--fixture-exclude-cleanup', '-FC'], value: pattern },
  { names: ['--tests-from-file'], value: file, since: '3.29' },
  { names: ['--exclude-from-file'], value: file, since: '3.29' },
  { names: ['--tests-information', '-I'], value: numbersOrFile },
  // CTest 4 wants a value here, and ignores it.
  { names: ['--union', '-U'], value: anyText, bare: 'ON' },
]

/** ctest-args.ts gives these their meaning. */
const OBEYED: Flag[] = [
  { names: ['--build-config', '-C'], value: anyText },
  { names: ['--parallel', '-j'], value: matching(/^\d*$/, 'a whole number'), bare: '' },
  { names: ['--resource-spec-file'], value: file },
  { names: ['--timeout'], value: matching(/^\d+(?:\.\d*)?$|^\.\d+$/, 'a number of seconds') },
  { names: ['--stop-time'], value: time },
  { names: ['--test-load'], value: count },
  {
    names: ['--repeat'],
    value: matching(REPEAT, 'of the form until-fail:3, until-pass:3 or after-timeout:3'),
  },
  { names: ['--repeat-until-fail'], value: matching(/^[1-9]\d*$/, 'a whole number from 1') },
  { names: ['--stop-on-failure'] },
  { names: ['--schedule-random'] },
  { names: ['--schedule-random-seed'], value: count },
  { names: ['--interactive-debug-mode'], value: anyText },
  { names: ['--overwrite'], value: matching(/=/, 'of the form Name=value') },
  { names: ['--no-tests'], value: matching(/^(?:error|ignore)$/, 'error or ignore') },
  { names: ['--quiet', '-Q'] },
  { names: ['--progress'] },
  { names: ['--verbose', '-V', '--extra-verbose', '-VV'] },
  { names: ['--output-log', '-O'], value: file },
  { names: ['--output-junit'], value: file },
]

const each = (names: string, rest: Omit<Flag, 'names'> = {}): Flag[] =>
  names.split(/\s+/).map((name) => ({ ...rest, names: [name] }))

/** These shape CTest's own summary, or belong to its other modes. They change no test and no verdict. */
const WITHOUT_EFFECT: Flag[] = [
  ...each(`--output-on-failure --debug --no-label-summary --no-subproject-summary --tomorrow-tag
    --force-new-ctest-process --http1.0 --no-compress-output --build-nocmake --build-two-config
    --build-noclean`),
  ...each(
    `--max-width --test-output-size-passed --test-output-size-failed --test-output-truncation --group
    --track -A --add-notes --extra-submit --http-header --submit-index --test-timeout --build-target
    --build-run-dir --build-exe-dir --build-generator --build-generator-platform --build-project
    --build-generator-toolset --build-makeprogram --build-config-sample -W`,
    { value: anyText },
  ),
]

const REFUSED: Flag[] = [
  ...each('--rerun-failed -F', { refusal: "cmake-rig's own option rerun-failed does that" }),
  ...each('--test-dir --build-dir --source-dir', { refusal: 'build-dir names the build' }),
  ...each('--preset --presets-file', { refusal: "cmake-rig's own option preset does that" }),
  ...each('-N --show-only', {
    refusal: "it runs no tests. cmake-rig's own option dry-run lists them",
  }),
  ...each(
    `--print-labels --list-presets --build-and-test --build-options --test-command
    --collect-instrumentation --help -h -H --version`,
    { refusal: 'it runs no tests' },
  ),
  ...each('-D --dashboard -M --test-model -T --test-action -S --script -SP --script-new-process', {
    refusal: 'cmake-rig does not run a dashboard',
  }),
]

export const CTEST_FLAGS: ReadonlyMap<string, Flag> = new Map(
  [
    ...FILTERS.map((flag) => ({ ...flag, isFilter: true })),
    ...OBEYED,
    ...WITHOUT_EFFECT,
    ...REFUSED,
  ].flatMap((flag) => flag.names.map((name) => [name, flag] as const)),
)

export interface GivenFlag extends Pick<Flag, 'isFilter' | 'since'> {
  readonly name: string
  /** Empty if it has none. */
  readonly value: string
  /** The words that the user wrote, and those that CTest gets. */
  readonly typed: readonly string[]
  readonly words: readonly string[]
}

export interface GivenFlags {
  readonly flags: readonly GivenFlag[]
  /** What follows `--`. */
  readonly forTests: readonly string[]
  /** The first mistake. The flags around it are still read, since they may name the report. */
  readonly problem: Failure | undefined
}

/** Reads the next flag, and removes its words from `rest`. */
function takeFlag(word: string, rest: string[], build: string): GivenFlag | Failure {
  const [, spelling = word, attached] =
    /^(-j)(\d+)$/.exec(word) ?? /^(-[^=]+)=([^]*)$/.exec(word) ?? []
  const flag = CTEST_FLAGS.get(spelling)
  if (!flag) {
    const guess = spelling.startsWith('--') ? closest(spelling, CTEST_FLAGS.keys()) : undefined
    return new Failure(`${quoted(word)} is not a flag of CTest that cmake-rig knows`, guess)
  }
  if (flag.refusal) return new Failure(`${spelling} cannot be used, as ${flag.refusal}`)
  const [name = spelling] = flag.names
  if (!flag.value) {
    return attached === undefined
      ? { ...flag, name, value: '', typed: [word], words: [name] }
      : new Failure(`${spelling} takes no value`)
  }
  const isBare = flag.bare !== undefined && (rest[0]?.startsWith('-') ?? true)
  const text = attached ?? (isBare ? flag.bare : rest.shift())
  if (text === undefined) return new Failure(`${spelling} needs a value`)
  const value = flag.value(text, build)
  if (value instanceof Failure) return new Failure(`${spelling}: ${value.reason}`)
  return { ...flag, name, value, typed: [spelling, text], words: [name, value] }
}

/** Paths in the words are relative to `build`. */
export function parseFlags(words: readonly string[], build: string): GivenFlags {
  const rest = [...words]
  const flags: GivenFlag[] = []
  let problem: Failure | undefined
  for (let word = rest.shift(); word !== undefined && word !== '--'; word = rest.shift()) {
    const flag = takeFlag(word, rest, build)
    if (flag instanceof Failure) problem ??= flag
    else flags.push(flag)
  }
  return { flags, forTests: rest, problem }
}
