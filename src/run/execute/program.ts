// Starts a test's program once, and sees it to its end.
import { unique } from '../../collections/collections.js'
import { error } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { familyOf } from '../../system/process-table.js'
import type { Variables } from '../../system/variables.js'
import { describeProcesses } from '../host/stacks.js'
import { now, type HeldGpus } from '../results/events.js'
import type { ListedTest } from '../suite/listing.js'
import type { TestPattern } from '../suite/patterns.js'
import type { Suite } from '../suite/suite.js'
import { secondsLeft, type RunContext } from './context.js'
import type { RepeatedTest } from './repeat-command.js'
import { SLOWDOWN, type Checking, type SanitizerLog } from './sanitizer.js'
import { TestProcess } from './test-process.js'
import type { Ending } from './verdict.js'
import { pinnedTo, withRawVariables } from './wrappers.js'

/** All that it takes to start a test. */
export interface PreparedTest extends RepeatedTest {
  readonly test: ListedTest
  readonly held: HeldGpus
  readonly processors: readonly number[]
  readonly patterns: readonly TestPattern[]
  readonly isSpared: boolean
  /** Further variables, which a person who repeats the test does not need. */
  readonly internal?: Variables
  /** Set if it runs under the sanitizer. */
  readonly checking?: Checking
}

export interface Observer {
  /** `limitTo` starts the clock again, with so many seconds. */
  onOutput(chunk: Buffer, limitTo: (seconds: number) => void): void
  readonly wantsStacks: boolean
}

export interface ProgramEnd {
  readonly ending: Ending
  readonly seconds: number
  /** Where it was at its timeout. Otherwise it is empty. */
  readonly stacks: string
  readonly findings: SanitizerLog | undefined
}

/** In seconds. */
export function timeoutOf({ properties }: ListedTest, suite: Suite): number {
  const { TIMEOUT = suite.timeout } = properties
  return TIMEOUT > 0 ? TIMEOUT : Infinity
}

export function stopForOutput({ cancellation }: RunContext, failure: Failure): void {
  cancellation.cancel(
    error(
      'write-failed',
      failure.about('The run was stopped, since the output of tests cannot be kept'),
    ),
  )
}

/** Undefined if the run had to be cancelled instead. */
export async function runProgram(
  prepared: PreparedTest,
  context: RunContext,
  observer: Observer,
): Promise<ProgramEnd | undefined> {
  const { test, held, folder, command, own, assigned, internal, processors, checking } = prepared
  const { suite, supervisor, cancellation, pipes, leftovers, hardware, emit, backlog } = context
  const pipe = await pipes.open()
  if (pipe instanceof Failure) {
    stopForOutput(context, pipe)
    return undefined
  }

  const owner = leftovers?.begin(prepared.isSpared)
  const launch = {
    command: checking?.command ?? command,
    variables: { ...suite.variables, ...own, ...assigned, ...internal, ...owner?.variables },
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
  limitTo(timeoutOf(test, suite))
  emit({ kind: 'start', test, held })

  for (const reader of readers) {
    reader.on('data', (chunk: Buffer) => {
      observer.onOutput(chunk, limitTo)
      emit({ kind: 'output', test, chunk })
      // If our own reader is slow, the test waits. Otherwise its output would pile up in memory.
      const caughtUp = context.args.verbosity === 'verbose' ? backlog() : undefined
      if (!caughtUp) return
      reader.pause()
      void caughtUp.then(() => reader.resume())
    })
  }
  let ended: number | undefined
  let stacks = ''
  const atTimeout = async (): Promise<void> => {
    ended = now()
    if (!observer.wantsStacks) return
    const pids = [...familyOf(child.pid ?? -1), ...((owner && leftovers?.processesOf(owner)) ?? [])]
    stacks = await describeProcesses(unique(pids), supervisor, cancellation.signal)
  }
  const ending = await cancellation.during(running.ending(atTimeout), () => {
    running.cancel()
  })
  const seconds = (ended ?? now()) - began
  if (owner) await leftovers?.end(owner, child.pid)
  return { ending, seconds, stacks, findings: await checking?.read() }
}
