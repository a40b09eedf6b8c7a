// Runs chosen tests under CTest, and accounts for each of them.
import path from 'node:path'
import { groupBy } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { files } from '../../system/files.js'
import type { Finished } from '../../system/programs.js'
import { GPU_LOG, parseGpuLog } from './launcher.js'
import type { PlannedTest } from '../schedule/needs.js'
import { now, Progress, type Execution } from './progress.js'
import { byName, withoutRun, type GpuUse, type Result } from '../results/results.js'
import type { Schedule } from '../schedule/schedule.js'
import type { Selection } from '../schedule/selection.js'
import type { Stage } from '../suite/stage.js'
import type { Booking } from '../suite/test-file.js'
import type { UserArguments } from '../suite/ctest-args.js'

export interface Setup {
  readonly stage: Stage
  /** The whole suite. A test's position in it is its number. */
  readonly all: readonly PlannedTest[]
  readonly schedule: Schedule
  readonly args: readonly string[]
  readonly verbosity: UserArguments['verbosity']
  /** How many GPUs we hand out. */
  readonly gpus: number
  /** With `rendezvous`, the MASTER_PORT of the test of that number. */
  readonly portOf: ((number: number) => number) | undefined
  readonly print: (lines: string) => void
}

/** One run of CTest. */
export interface Round {
  /** Namesakes come in the order of their numbers. */
  readonly results: readonly Result[]
  /** The names of the tests whose programs were started. */
  readonly started: ReadonlySet<string>
  /** What went wrong with CTest itself. */
  readonly failure: Failure | undefined
}

/** More than any suite can use. CTest 3.20 has no way to say "no limit". */
const MOST_JOBS = 100_000

/** With CTest's `--repeat`, a test is executed several times, and the last one counts. */
function resultsOf(executions: readonly Execution[]): Result[] {
  const byNumber = [...groupBy(executions, ({ number }) => number)].sort(([a], [b]) => a - b)
  return byNumber.flatMap(([, repeats]) =>
    repeats.slice(-1).map(({ name, outcome, reason, seconds, output }) => {
      const failedAttempts = repeats.slice(0, -1).filter((each) => each.outcome === 'failed')
      return { name, outcome, reason, seconds, output, failedAttempts }
    }),
  )
}

function lostResults(planned: Iterable<PlannedTest>, results: readonly Result[]): Result[] {
  const found = byName(results)
  return [...planned].flatMap(({ name, tests }) =>
    tests
      .slice(found.get(name)?.length ?? 0)
      .map(() => withoutRun(name, 'lost', 'it never started')),
  )
}

/** CTest's own verdict counts too. Failed tests explain a bad exit status, and nothing else does. */
function failureOfCTest(
  { status, stderr }: Finished<string>,
  results: readonly Result[],
): Failure | undefined {
  if (status === undefined) return new Failure(stderr)
  const isExplained = status === 0 || results.some(({ outcome }) => outcome === 'failed')
  return isExplained ? undefined : new Failure(`it ended with status ${status}`)
}

export class Engine {
  private readonly began = now()
  private readonly executions: Execution[] = []

  constructor(private readonly setup: Setup) {}

  async run({ planned, allowed }: Selection, mostAtOnce = MOST_JOBS): Promise<Round> {
    const { stage, all, schedule, verbosity, print } = this.setup
    if (planned.size === 0) return { results: [], started: new Set(), failure: undefined }
    const choice = {
      ...schedule,
      bookings: all.flatMap((test, number) => (allowed.has(test) ? this.book(test, number) : [])),
      leftOut: all.filter((test) => !allowed.has(test)).map(({ name }) => name),
    }
    const jobs = String(Math.min(schedule.jobs, mostAtOnce))
    const args = [
      ...this.setup.args,
      ...schedule.args,
      '--verbose',
      '--no-tests=ignore',
      '-j',
      jobs,
    ]
    const progress = new Progress(verbosity, print)
    const ending =
      stage.write(schedule.files) ??
      (await stage.run(choice, args, progress.onLine, progress.onError))

    const executions = progress.executions()
    for (const execution of executions) this.executions.push(execution)
    const results = resultsOf(executions)
    return {
      results: [...results, ...lostResults(planned, results)],
      started: new Set(executions.filter(({ hasRun }) => hasRun).map(({ name }) => name)),
      failure: ending instanceof Failure ? ending : failureOfCTest(ending, results),
    }
  }

  /** Since the first test could start. */
  seconds(): number {
    return this.executions.reduce((latest, { end }) => Math.max(latest, end - this.began), 0)
  }

  /** Which test had which GPU when, over all runs so far. */
  gpuUses(): GpuUse[] {
    const { stage, all, gpus } = this.setup
    const log = parseGpuLog(files.read(path.join(stage.folder, GPU_LOG)) ?? '')
    const booked = new Map(
      all.map(({ name, need }, number) => [name, { need, starts: log.get(number) }]),
    )
    const everyGpu = [...Array(gpus).keys()]
    return this.executions
      .filter(({ hasRun }) => hasRun)
      .sort((a, b) => a.start - b.start)
      .flatMap(({ name, start, end, outcome }) => {
        const { need = 'all', starts } = booked.get(name) ?? {}
        const share = need === 'all' ? 1 : Math.min(1, need)
        const use = {
          test: name,
          share,
          start: start - this.began,
          seconds: end - start,
          hasFailed: outcome === 'failed',
        }
        return (need === 'all' ? everyGpu : (starts?.shift() ?? [])).map((gpu) => ({ ...use, gpu }))
      })
  }

  private book(test: PlannedTest, number: number): Booking {
    const { schedule, portOf } = this.setup
    const booking = { ...schedule.book(test, number), name: test.name }
    const hasOwnPort = test.tests.some(({ environment }) =>
      environment.some((item) => item.startsWith('MASTER_PORT=')),
    )
    if (!portOf || hasOwnPort || schedule.jobs === 1) return booking
    // CTest adds this to the test's own ENVIRONMENT.
    return {
      ...booking,
      properties: { ...booking.properties, ENVIRONMENT: `MASTER_PORT=${portOf(number)}` },
    }
  }
}
