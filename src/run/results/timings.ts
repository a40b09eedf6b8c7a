// How long tests took in an earlier run.
import path from 'node:path'
import { notice, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { counted, quoted } from '../../diagnostics/wording.js'
import { googleTestCaseOf, idOf } from '../suite/identity.js'
import type { ListedTest } from '../suite/listing.js'
import { readJunit } from './junit-reader.js'
import { reportFiles } from './report-files.js'

export interface Timings {
  /** By every name under which a test may be looked up. */
  readonly seconds: ReadonlyMap<string, number>
  /** How many GPUs that run had. It is 0 if the reports do not say. */
  readonly gpus: number
}

interface TimedCase {
  readonly name: string
  /** Our own reports have the test's id here. */
  readonly className: string
  readonly seconds: number
}

/** The test's own time, or else that of the GoogleTest or Catch2 case that its command runs. */
export function secondsIn({ seconds }: Timings, { id, command }: ListedTest): number | undefined {
  if (seconds.size === 0) return undefined
  const catchCase = command?.[1]?.replace(/\\(.)/g, '$1')
  return (
    seconds.get(id) ??
    seconds.get(googleTestCaseOf(command) ?? '') ??
    seconds.get(`catch ${catchCase ?? ''}`)
  )
}

/** GoogleTest writes `Suite` and `Case` apart. Catch2 writes a case's sections as `Case/Section`. */
function namesOfOtherTool(cases: readonly TimedCase[]): [string, number][] {
  const ofSections = new Map<string, number>()
  for (const { name, seconds } of cases) {
    for (const { index } of name.matchAll(/\//g)) {
      const whole = name.slice(0, index)
      ofSections.set(whole, seconds + (ofSections.get(whole) ?? 0))
    }
  }
  return [
    ...cases.flatMap(({ name, className, seconds }) =>
      [idOf(name), `${className}.${name}`, `catch ${name}`].map((key): [string, number] => [
        key,
        seconds,
      ]),
    ),
    ...Array.from(ofSections, ([name, seconds]): [string, number] => [`catch ${name}`, seconds]),
  ]
}

interface FileTimings {
  readonly times: readonly (readonly [string, number])[]
  readonly gpus: number
  /** The tests whose time cannot be read. */
  readonly unreadable: readonly string[]
}

async function timingsIn(file: string): Promise<FileTimings | Failure> {
  const ran: TimedCase[] = []
  const valuesOf = await readJunit(file, ({ name, id, outcome, seconds }) => {
    if (outcome === 'passed' || outcome === 'failed') ran.push({ name, className: id, seconds })
  })
  if (valuesOf instanceof Failure) return valuesOf
  const isOurs = valuesOf('split').length > 0
  if (ran.length === 0 && !isOurs) return new Failure('it has no JUnit testcase that ran')
  const timed = ran.filter(({ seconds }) => !Number.isNaN(seconds))
  return {
    times: isOurs
      ? timed.map(({ className, seconds }) => [className, seconds])
      : namesOfOtherTool(timed),
    gpus: Number(valuesOf('gpus')[0]) || 0,
    unreadable: ran.filter(({ seconds }) => Number.isNaN(seconds)).map(({ name }) => name),
  }
}

/** The same for the reports of all shards of one run, which differ in a number. */
function runOf(file: string): string {
  return path.join(path.dirname(file), path.basename(file).replace(/(?<!-of-|\d)\d+/g, '#'))
}

/** `report` is where this shard will write. Files that this run's shards write would give each another split. */
async function timingFiles(
  cwd: string,
  pattern: string,
  report: string | undefined,
  diagnostics: Diagnostic[],
): Promise<string[]> {
  const found = await reportFiles(cwd, pattern)
  const earlier = found.filter((file) => report === undefined || runOf(file) !== runOf(report))
  if (found.length === 0) {
    diagnostics.push(
      notice(
        'bad-timings',
        `timings: ${quoted(pattern)} names no file, as is usual on a first run.`,
      ),
    )
  } else if (earlier.length < found.length) {
    const message = `timings: ${quoted(pattern)} has reports that the shards of this run overwrite, so those are left out.`
    diagnostics.push(
      warning('bad-timings', message, { hint: 'Copy them to another folder first.' }),
    )
  }
  return earlier
}

/** A test that several files have gets its longest time, whatever their order. */
export async function readTimings(
  cwd: string,
  typed: readonly string[],
  report: string | undefined,
): Promise<{ timings: Timings; diagnostics: Diagnostic[] }> {
  const timings = { seconds: new Map<string, number>(), gpus: 0 }
  const diagnostics: Diagnostic[] = []
  const found: string[] = []
  for (const pattern of typed) found.push(...(await timingFiles(cwd, pattern, report, diagnostics)))
  for (const file of found) {
    const read = await timingsIn(file)
    if (read instanceof Failure) {
      diagnostics.push(warning('bad-timings', read.about(`timings: ${file} is left out`)))
      continue
    }
    const [example] = read.unreadable
    if (example !== undefined) {
      const message = `timings: ${file} has ${counted(read.unreadable.length, 'test')} whose time is not a plain number of seconds, such as ${quoted(example)}. Those times count as unknown.`
      diagnostics.push(warning('bad-timings', message))
    }
    timings.gpus = Math.max(timings.gpus, read.gpus)
    for (const [name, seconds] of read.times) {
      timings.seconds.set(name, Math.max(seconds, timings.seconds.get(name) ?? 0))
    }
  }
  return { timings, diagnostics }
}
