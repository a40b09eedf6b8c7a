// Starts a test's program once, watches what it prints, and gives the verdict.
import { error } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { now, type Execution, type HeldGpus } from '../results/events.js'
import { isRed } from '../results/results.js'
import type { ListedTest } from '../suite/listing.js'
import type { TestPattern } from '../suite/patterns.js'
import { secondsLeft, type RunContext } from './context.js'
import { OutputSearch } from './output-search.js'
import type { RepeatedTest } from './repeat-command.js'
import { TestProcess } from './test-process.js'
import { verdictOf } from './verdict.js'
import { pinnedTo, withRawVariables } from './wrappers.js'

/** All that it takes to start a test. */
export interface PreparedTest extends RepeatedTest {
  readonly test: ListedTest
  readonly held: HeldGpus
  readonly processors: readonly number[]
  readonly patterns: readonly TestPattern[]
}

function stopForOutput({ cancellation }: RunContext, failure: Failure): void {
  cancellation.cancel(
    error(
      'write-failed',
      failure.about('The run was stopped, since the output of tests cannot be kept'),
    ),
  )
}

/** Undefined if the run had to be cancelled instead. */
export async function runAttempt(
  prepared: PreparedTest,
  context: RunContext,
): Promise<Execution | undefined> {
  const { test, held, folder, command, own, assigned, processors, patterns } = prepared
  const { suite, supervisor, cancellation, pipes, logs, hardware, emit, backlog } = context
  const { TIMEOUT = suite.timeout, TIMEOUT_AFTER_MATCH } = test.properties
  const pipe = await pipes.open()
  if (pipe instanceof Failure) {
    stopForOutput(context, pipe)
    return undefined
  }

  const launch = { command, variables: { ...suite.variables, ...own, ...assigned } }
  const {
    command: [program = '', ...args],
    variables,
  } = withRawVariables(pinnedTo(processors, hardware.taskset, launch))
  const began = now()
  const child = supervisor.start(program, args, {
    cwd: folder,
    variables,
    stdio: ['inherit', pipe.target, pipe.target],
  })
  const readers = pipe.readersOf(child)
  const running = new TestProcess(child, readers, test.properties)
  const limitTo = (seconds: number): void => {
    running.limitTo(Math.min(seconds, secondsLeft(context)))
  }
  limitTo(TIMEOUT > 0 ? TIMEOUT : Infinity)
  emit({ kind: 'start', test, held })

  const log = logs.open(test)
  const search = new OutputSearch(patterns, suite.patterns.hiddenLine, () => {
    limitTo(TIMEOUT_AFTER_MATCH?.timeout ?? Infinity)
  })
  for (const reader of readers) {
    reader.on('data', (chunk: Buffer) => {
      const refusal = log.write(chunk)
      if (refusal) stopForOutput(context, refusal)
      search.write(chunk)
      emit({ kind: 'output', test, chunk })
      // If our own reader is slow, the test waits. Otherwise its output would pile up in memory.
      const caughtUp = context.args.verbosity === 'verbose' ? backlog() : undefined
      if (!caughtUp) return
      reader.pause()
      void caughtUp.then(() => reader.resume())
    })
  }
  const ending = await cancellation.during(running.ending(), () => {
    running.cancel()
  })
  search.end()

  const verdict = verdictOf(test.properties, ending, search)
  return {
    ...verdict,
    seconds: now() - began,
    output: logs.finish(log, isRed(verdict)),
    hasRun: ending.startError === undefined,
    hasTimedOut: ending.timeout !== undefined,
  }
}
