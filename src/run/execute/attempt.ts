// Runs one test in a process of its own, watches what it prints, and gives the verdict.
import type { Execution } from '../results/events.js'
import { isRed } from '../results/results.js'
import type { RunContext } from './context.js'
import { OutputSearch } from './output-search.js'
import { runProgram, stopForOutput, type PreparedTest, type ProgramEnd } from './program.js'
import { verdictOf, type Verdict } from './verdict.js'

export interface FinishedAttempt extends ProgramEnd {
  readonly execution: Execution
}

const SANITIZER_ERROR: Verdict = {
  outcome: 'failed',
  reason: 'compute-sanitizer found an error in it',
}

/** Undefined if the run had to be cancelled instead. */
export async function runAttempt(
  prepared: PreparedTest,
  context: RunContext,
): Promise<FinishedAttempt | undefined> {
  const { test, patterns } = prepared
  const { suite, logs, emit } = context
  const log = logs.open(test)
  let limitTo: ((seconds: number) => void) | undefined
  const search = new OutputSearch(patterns, suite.patterns, () => {
    limitTo?.(test.properties.TIMEOUT_AFTER_MATCH?.timeout ?? Infinity)
  })
  const end = await runProgram(prepared, context, {
    wantsStacks: true,
    onOutput(chunk, restartClock) {
      limitTo = restartClock
      const refusal = log.write(chunk)
      if (refusal) stopForOutput(context, refusal)
      search.write(chunk)
    },
  })
  if (!end) return undefined
  // The last line may still match, but no clock runs any more.
  limitTo = undefined
  search.end()

  const { ending, seconds, stacks, findings } = end
  // The test's patterns do not see what we add.
  const chunk = Buffer.from(stacks + (findings?.hasError ? `\n${findings.text}` : ''))
  if (chunk.length > 0) {
    log.write(chunk)
    emit({ kind: 'output', test, chunk })
  }
  const verdict = findings?.hasError ? SANITIZER_ERROR : verdictOf(test.properties, ending, search)
  const execution = {
    ...verdict,
    seconds,
    output: logs.finish(log, isRed(verdict)),
    hasRun: ending.startError === undefined,
    hasTimedOut: ending.timeout !== undefined,
  }
  return { ...end, execution }
}
