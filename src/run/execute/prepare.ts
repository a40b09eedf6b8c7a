// What comes before the start of a test's program, be it alone or in a batch.
import { Failure } from '../../diagnostics/failure.js'
import { casesOf, type Job } from '../schedule/jobs.js'
import type { Start } from '../schedule/scheduler.js'
import type { ResourceSpec } from '../suite/resource-spec.js'
import { assignedVariables, gpusOf, processorsOf } from './assignment.js'
import type { RunContext } from './context.js'
import { partVariables } from './part.js'
import type { PreparedTest, ProgramEnd } from './program.js'
import { obstacleIn } from './verdict.js'

export interface Turn extends Start<Job> {
  readonly spec: ResourceSpec | undefined
  /** Why the test has to fail without running, if other tests or the spec are the cause. */
  readonly obstacle: Failure | undefined
}

export async function prepare(turn: Turn, context: RunContext): Promise<PreparedTest | Failure> {
  const { suite, args } = context
  const { test } = turn.job
  const folder = suite.commands.folderOf(test)
  const own = turn.obstacle ?? obstacleIn(test.properties, folder) ?? suite.ownVariablesOf(test)
  if (own instanceof Failure) return own
  const command = await suite.commands.commandOf(test.part?.whole ?? test)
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
    isSpared: casesOf(turn.job).some(context.isSpared),
    processors: processorsOf(turn, context),
    assigned: {
      ...assignedVariables(turn, context, turn.spec, own),
      ...(test.part && partVariables(test.part, { ...suite.variables, ...own })),
    },
  }
}

/** The start that gives the verdict, as it was made. */
export interface Launched<End> {
  readonly prepared: PreparedTest
  readonly end: End
}

/** Calls `run` with a port and under the sanitizer, where those are asked for. What that has not checked runs again without it. */
export async function launch<End extends ProgramEnd>(
  job: Job,
  bare: PreparedTest,
  context: RunContext,
  run: (prepared: PreparedTest) => Promise<End | undefined>,
): Promise<Launched<End> | undefined> {
  const port = 'MASTER_PORT' in bare.own ? undefined : context.ports?.take()
  const plain = port ? { ...bare, assigned: { ...bare.assigned, MASTER_PORT: String(port) } } : bare
  const sanitizer = context.capacity.usesGpu(job.planned) ? context.sanitizer : undefined
  const tests = casesOf(job).map(({ test }) => test)
  let prepared: PreparedTest = { ...plain, checking: sanitizer?.wrap(tests, plain.command) }
  let end = await run(prepared)
  if (end?.findings?.isChecked === false && !context.cancellation.reason) {
    prepared = plain
    end = await run(plain)
  }
  if (port) context.ports?.giveBack(port)
  return end && { prepared, end }
}
