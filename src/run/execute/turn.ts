// Gives one test its turn: checks that it can start, and runs it as often as `--repeat` asks.
import { Failure } from '../../diagnostics/failure.js'
import { digestOf } from '../../system/digest.js'
import type { Execution } from '../results/events.js'
import { causeOf } from '../results/failures.js'
import { SKIP_REASONS } from '../results/results.js'
import type { Job } from '../schedule/jobs.js'
import type { Start } from '../schedule/scheduler.js'
import type { Repeat } from '../suite/ctest-args.js'
import type { ResourceSpec } from '../suite/resource-spec.js'
import { assignedVariables, gpusOf, processorsOf } from './assignment.js'
import { runAttempt, type PreparedTest } from './attempt.js'
import { mayStartMore, type RunContext } from './context.js'
import { repeatCommand } from './repeat-command.js'
import { obstacleIn } from './verdict.js'

export interface Turn extends Start<Job> {
  readonly spec: ResourceSpec | undefined
  /** Why the test has to fail without running, if other tests or the spec are the cause. */
  readonly obstacle: Failure | undefined
}

const NOT_RUN = { seconds: 0, output: '', hasRun: false, hasTimedOut: false }

async function prepare(turn: Turn, context: RunContext): Promise<PreparedTest | Failure> {
  const { suite, args } = context
  const { test } = turn.job
  const folder = suite.commands.folderOf(test)
  const own = turn.obstacle ?? obstacleIn(test.properties, folder) ?? suite.ownVariablesOf(test)
  if (own instanceof Failure) return own
  const command = await suite.commands.commandOf(test)
  if (command instanceof Failure) return command
  const patterns = suite.patterns.of(test)
  if (patterns instanceof Failure) return patterns
  return {
    test,
    folder,
    own,
    patterns,
    command: [...command, ...args.forTests],
    held: gpusOf(turn, context),
    isSpared: context.isSpared(turn.job),
    processors: processorsOf(turn, context),
    assigned: assignedVariables(turn, context, turn.spec, own),
  }
}

/** A failure names its GPUs, and comes with a command that repeats it. */
function explained(execution: Execution, prepared: PreparedTest, context: RunContext): Execution {
  const { reason, output } = execution
  const labels = prepared.held.gpus.map((gpu) => context.hardware.masks.labels[gpu])
  return {
    ...execution,
    reason: labels.length > 0 ? `${reason} (GPU ${labels.join(', ')})` : reason,
    cause: causeOf(prepared.test, reason, output),
    command: repeatCommand(prepared, context.repeatSettings),
  }
}

/** A test that the sanitizer has not checked gets its verdict from a plain run. */
async function runProgram(
  { job }: Turn,
  prepared: PreparedTest,
  context: RunContext,
): Promise<Execution | undefined> {
  const sanitizer = context.demands.usesGpu(job.planned) ? context.sanitizer : undefined
  const checking = sanitizer?.wrap(job.test, prepared.command)
  let execution = await runAttempt({ ...prepared, checking }, context)
  const isUnchecked = checking && execution && execution.outcome !== 'lost' && !execution.isChecked
  if (isUnchecked) execution = await runAttempt(prepared, context)
  const command =
    sanitizer && !isUnchecked ? [...sanitizer.command, ...prepared.command] : prepared.command
  return execution?.outcome === 'failed'
    ? explained(execution, { ...prepared, command }, context)
    : execution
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
  const port = 'MASTER_PORT' in prepared.own ? undefined : context.ports?.take()
  const assigned = { ...prepared.assigned, ...(port && { MASTER_PORT: String(port) }) }
  const execution = await runProgram(turn, { ...prepared, assigned }, context)
  if (port) context.ports?.giveBack(port)
  return execution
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
