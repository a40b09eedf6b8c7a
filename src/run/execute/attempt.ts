// Starts a test's program once, watches what it prints, and gives the verdict.
import { unique } from '../../collections/collections.js'
import { error } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { familyOf } from '../../system/process-table.js'
import { describeProcesses } from '../host/stacks.js'
import { now, type Execution, type HeldGpus } from '../results/events.js'
import { isRed } from '../results/results.js'
import type { ListedTest } from '../suite/listing.js'
import type { TestPattern } from '../suite/patterns.js'
import { secondsLeft, type RunContext } from './context.js'
import { OutputSearch } from './output-search.js'
import type { RepeatedTest } from './repeat-command.js'
import { SLOWDOWN, type Checking } from './sanitizer.js'
import { TestProcess } from './test-process.js'
import { verdictOf, type Verdict } from './verdict.js'
import { pinnedTo, withRawVariables } from './wrappers.js'

/** All that it takes to start a test. */
export interface PreparedTest extends RepeatedTest {
  readonly test: ListedTest
  readonly held: HeldGpus
  readonly processors: readonly number[]
  readonly patterns: readonly TestPattern[]
  readonly isSpared: boolean
  /** Set if it runs under the sanitizer. */
  readonly checking?: Checking
}

const SANITIZER_ERROR: Verdict = {
  outcome: 'failed',
  reason: 'compute-sanitizer found an error in it',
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
  const { test, held, folder, command, own, assigned, processors, patterns, checking } = prepared
  const { suite, supervisor, cancellation, pipes, logs, leftovers, hardware, emit, backlog } =
    context
  const { TIMEOUT = suite.timeout, TIMEOUT_AFTER_MATCH } = test.properties
  const pipe = await pipes.open()
  if (pipe instanceof Failure) {
    stopForOutput(context, pipe)
    return undefined
  }

  const owner = leftovers?.begin(prepared.isSpared)
  const launch = {
    command: checking?.command ?? command,
    variables: { ...suite.variables, ...own, ...assigned, ...owner?.variables },
  }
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
  if (owner && child.pid !== undefined) leftovers?.started(owner, child.pid)
  const readers = pipe.readersOf(child)
  const running = new TestProcess(child, readers, test.properties)
  const limitTo = (seconds: number): void => {
    running.limitTo(Math.min(seconds * (checking ? SLOWDOWN : 1), secondsLeft(context)))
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
  let ended: number | undefined
  const addToOutput = (text: string): void => {
    const chunk = Buffer.from(text)
    if (chunk.length === 0) return
    log.write(chunk)
    emit({ kind: 'output', test, chunk })
  }
  const showStacks = async (): Promise<void> => {
    ended = now()
    const pids = [...familyOf(child.pid ?? -1), ...((owner && leftovers?.processesOf(owner)) ?? [])]
    addToOutput(await describeProcesses(unique(pids), supervisor, cancellation.signal))
  }
  const ending = await cancellation.during(running.ending(showStacks), () => {
    running.cancel()
  })
  const seconds = (ended ?? now()) - began
  search.end()
  if (owner) await leftovers?.end(owner, child.pid)

  const findings = await checking?.read()
  if (findings?.hasError) addToOutput(`\n${findings.text}`)
  const verdict = findings?.hasError ? SANITIZER_ERROR : verdictOf(test.properties, ending, search)
  return {
    ...verdict,
    seconds,
    output: logs.finish(log, isRed(verdict)),
    hasRun: ending.startError === undefined,
    hasTimedOut: ending.timeout !== undefined,
    isChecked: findings && (findings.isChecked || findings.hasError),
  }
}
