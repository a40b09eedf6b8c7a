// Runs several GoogleTest cases in one process. A batch can only pass or skip cases, and only if its
// process ends well. The cases in doubt run again, in smaller batches and at last alone.
import { groupBy } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { now, type Execution } from '../results/events.js'
import { caseOf, jobFor } from '../schedule/batches.js'
import type { Job } from '../schedule/jobs.js'
import { FILTER_FLAG } from '../suite/identity.js'
import { BatchOutput, type CaseRun } from './batch-output.js'
import { mayStartMore, type RunContext } from './context.js'
import { OutputSearch } from './output-search.js'
import { launch, prepare, type Turn } from './prepare.js'
import {
  runProgram,
  stopForOutput,
  timeoutOf,
  type PreparedTest,
  type ProgramEnd,
} from './program.js'
import { SLOWDOWN } from './sanitizer.js'
import { verdictOf } from './verdict.js'

export interface BatchEnd {
  readonly settled: readonly (readonly [Job, Execution])[]
  /** The jobs that run the cases in doubt. */
  readonly again: readonly Job[]
}

/** What one process has shown. */
interface Observed extends ProgramEnd {
  readonly runs: ReadonlyMap<string, CaseRun>
  /** The end of each case's output. */
  readonly outputs: ReadonlyMap<CaseRun, string>
  /** Whether nothing outside the cases gives cause for doubt. */
  readonly hasEndedWell: boolean
}

async function observe(
  cases: readonly Job[],
  prepared: PreparedTest,
  context: RunContext,
): Promise<Observed | undefined> {
  const { logs, suite } = context
  const testOf = new Map(cases.map((job) => [caseOf(job), job.test]))
  const newSearch = (): OutputSearch =>
    new OutputSearch(prepared.patterns, suite.patterns, () => undefined)
  const shared = newSearch()
  const outputs = new Map<CaseRun, string>()
  const output = new BatchOutput({
    open(name) {
      const test = testOf.get(name)
      return test && { log: logs.open(test), search: newSearch() }
    },
    onSharedLine: (line) => {
      shared.write(line)
    },
    onCaseLine({ log, search }, line) {
      const refusal = log.write(line)
      if (refusal) stopForOutput(context, refusal)
      search.write(line)
    },
    onCaseEnd: (run) => outputs.set(run, logs.finish(run.log, false)),
  })
  const end = await runProgram(prepared, context, {
    // The case that hangs runs alone next, and shows its stacks then.
    wantsStacks: false,
    onOutput(chunk, limitTo) {
      const { marks } = output
      output.write(chunk)
      if (output.marks > marks) limitTo(timeoutOf(prepared.test, suite))
    },
  })
  context.emit({ kind: 'batch end', test: prepared.test })
  output.end()
  for (const run of output.runs.values()) if (run.ended === undefined) logs.finish(run.log, false)
  if (!end) return undefined
  const isClean = verdictOf(prepared.test.properties, end.ending, shared).outcome === 'passed'
  const hasEndedWell = isClean && output.isComplete && !end.findings?.hasError
  return { ...end, outputs, hasEndedWell, runs: output.runs }
}

/** Undefined if the case is in doubt. `overhead` is the time that the process took outside its cases. */
function executionOf(
  { test }: Job,
  run: CaseRun | undefined,
  observed: Observed,
  overhead: number,
  { suite }: RunContext,
): Execution | undefined {
  if (run?.ended === undefined || run.hasFailed) return undefined
  const seconds = run.ended - run.began
  const verdict = verdictOf(test.properties, { status: 0 }, run.search)
  // Alone, it would have to start and to end within its timeout too.
  const mayTimeOut =
    seconds + overhead > timeoutOf(test, suite) * (observed.findings ? SLOWDOWN : 1)
  if (verdict.outcome === 'failed' || mayTimeOut) return undefined
  return {
    ...verdict,
    seconds,
    output: observed.outputs.get(run) ?? '',
    hasRun: true,
    hasTimedOut: false,
    endedAt: run.ended,
  }
}

/** The cases that failed or never ended run alone. If there are none, the bad one is found by halving. */
function smallerBatches(cases: readonly Job[], { runs }: Observed): Job[] {
  const kinds = groupBy(cases, (job) => {
    const run = runs.get(caseOf(job))
    if (!run) return 'not begun'
    return run.hasFailed || run.ended === undefined ? 'suspect' : 'ended'
  })
  const suspects = kinds.get('suspect') ?? []
  const half = Math.ceil(cases.length / 2)
  const rest =
    suspects.length > 0
      ? [kinds.get('ended') ?? [], kinds.get('not begun') ?? []]
      : [cases.slice(0, half), cases.slice(half)]
  return [...suspects, ...rest.flatMap(jobFor)]
}

/** The run is over, so nothing runs again. The report should still name the case that hung. */
function cutShort(cases: readonly Job[], { runs }: Observed): BatchEnd['settled'] {
  return cases.flatMap((job) => {
    const run = runs.get(caseOf(job))
    if (!run) return []
    const reason = run.ended === undefined ? 'it was still running' : 'its batch did not end well'
    const seconds = (run.ended ?? now()) - run.began
    return [
      [job, { outcome: 'lost', reason, seconds, output: '', hasRun: true, hasTimedOut: false }],
    ]
  })
}

export async function runBatch(
  turn: Turn,
  cases: readonly Job[],
  context: RunContext,
): Promise<BatchEnd> {
  const alone = await prepare(turn, context)
  // Each case then gets the failure that it would have got anyway.
  if (alone instanceof Failure) return { settled: [], again: cases }
  const filter = FILTER_FLAG + cases.map(caseOf).join(':')
  const command = alone.command.with(alone.command.indexOf(FILTER_FLAG + caseOf(turn.job)), filter)
  const launched = await launch(turn.job, { ...alone, command }, context, (each) =>
    observe(cases, each, context),
  )
  const observed = launched?.end
  if (!observed) return { settled: [], again: [] }
  if (!observed.hasEndedWell) {
    return mayStartMore(context)
      ? { settled: [], again: smallerBatches(cases, observed) }
      : { settled: cutShort(cases, observed), again: [] }
  }

  const inCases = [...observed.runs.values()].reduce(
    (sum, { began, ended = now() }) => sum + ended - began,
    0,
  )
  const results = cases.map(
    (job) =>
      [
        job,
        executionOf(
          job,
          observed.runs.get(caseOf(job)),
          observed,
          observed.seconds - inCases,
          context,
        ),
      ] as const,
  )
  return {
    settled: results.flatMap(([job, execution]) => (execution ? [[job, execution] as const] : [])),
    again: results.flatMap(([job, execution]) => (execution ? [] : job)),
  }
}
