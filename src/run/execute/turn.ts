// Gives one test its turn: checks that it can start, and runs it as often as `--repeat` asks.
import { Failure } from '../../diagnostics/failure.js'
import { digestOf } from '../../system/digest.js'
import type { Execution } from '../results/events.js'
import { causeOf } from '../results/failures.js'
import { SKIP_REASONS } from '../results/results.js'
import type { Repeat } from '../suite/ctest-args.js'
import { gpusOf } from './assignment.js'
import { runAttempt } from './attempt.js'
import { mayStartMore, type RunContext } from './context.js'
import { checkedForSplit, statusFileOf } from './part.js'
import { launch, prepare, type Turn } from './prepare.js'
import type { PreparedTest } from './program.js'
import { repeatCommand } from './repeat-command.js'

const NOT_RUN = { seconds: 0, output: '', hasRun: false, hasTimedOut: false }

/** A failure names its GPUs, and comes with a command that repeats it. */
function explained(execution: Execution, prepared: PreparedTest, context: RunContext): Execution {
  const { reason, output } = execution
  const command = [
    ...((prepared.checking && context.sanitizer?.command) ?? []),
    ...prepared.command,
  ]
  const labels = prepared.held.gpus.map((gpu) => context.hardware.masks.labels[gpu])
  return {
    ...execution,
    reason: labels.length > 0 ? `${reason} (GPU ${labels.join(', ')})` : reason,
    cause: causeOf(prepared.test, reason, output),
    command: repeatCommand({ ...prepared, command }, context.repeatSettings),
  }
}

async function execute(turn: Turn, context: RunContext): Promise<Execution | undefined> {
  if (turn.job.test.properties.DISABLED) {
    return { ...NOT_RUN, outcome: 'skipped', reason: SKIP_REASONS.disabled }
  }
  const prepared = await prepare(turn, context)
  if (context.cancellation.reason) return undefined
  if (prepared instanceof Failure) {
    return {
      ...NOT_RUN,
      outcome: 'failed',
      reason: prepared.reason,
      cause: digestOf(prepared.reason, 12),
    }
  }
  const statusFile = statusFileOf(turn.job.test, context.scratch)
  const internal = statusFile === undefined ? undefined : { GTEST_SHARD_STATUS_FILE: statusFile }
  const launched = await launch(turn.job, { ...prepared, internal }, context, (each) =>
    runAttempt(each, context),
  )
  if (!launched) return undefined
  const { execution: own } = launched.end
  const execution = statusFile === undefined ? own : checkedForSplit(own, statusFile)
  return execution.outcome === 'failed'
    ? explained(execution, launched.prepared, context)
    : execution
}

function asksForMore({ mode }: Repeat, { outcome, hasRun, hasTimedOut }: Execution): boolean {
  if (!hasRun) return false
  if (mode === 'after-timeout') return hasTimedOut
  return outcome === (mode === 'until-fail' ? 'passed' : 'failed')
}

/** Returns the execution that counts. Undefined if the run was cancelled before it began. */
export async function takeTurn(turn: Turn, context: RunContext): Promise<Execution | undefined> {
  const { repeat } = context.args
  for (let count = 1; ; count++) {
    const execution = await execute(turn, context)
    if (!execution) return undefined
    const willRepeat =
      repeat !== undefined &&
      count < repeat.times &&
      asksForMore(repeat, execution) &&
      mayStartMore(context)
    context.emit({
      kind: 'end',
      test: turn.job.test,
      held: gpusOf(turn, context),
      execution,
      willRepeat,
    })
    if (!willRepeat) return execution
  }
}
