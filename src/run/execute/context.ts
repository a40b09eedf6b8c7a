// What the tests of one run share.
import type { Supervisor } from '../../system/supervisor.js'
import type { Leftovers } from '../host/leftovers.js'
import type { Ports } from '../host/ports.js'
import type { Turns } from '../host/turns.js'
import type { RunEvent } from '../results/events.js'
import type { GpuHealth } from '../schedule/health.js'
import type { Job } from '../schedule/jobs.js'
import type { CtestArguments } from '../suite/ctest-args.js'
import type { Suite } from '../suite/suite.js'
import type { AssignmentSettings } from './assignment.js'
import type { Cancellation } from './cancellation.js'
import type { RunLogs } from './logs.js'
import type { Pipes } from './pipes.js'
import type { RepeatSettings } from './repeat-command.js'
import type { Sanitizer } from './sanitizer.js'

export interface RunContext extends AssignmentSettings {
  readonly suite: Suite
  readonly args: CtestArguments
  readonly supervisor: Supervisor
  readonly cancellation: Cancellation
  /** A private folder outside the build. */
  readonly scratch: string
  readonly pipes: Pipes
  readonly logs: RunLogs
  readonly health: GpuHealth
  /** Undefined if the run has nothing to share with other runs. */
  readonly turns: Turns | undefined
  /** Set with `rendezvous`. */
  readonly ports: Ports | undefined
  /** Undefined if every test is spared. */
  readonly leftovers: Leftovers | undefined
  /** Whether what a test leaves running has to go on. */
  readonly isSpared: (job: Job) => boolean
  readonly sanitizer: Sanitizer | undefined
  readonly repeatSettings: RepeatSettings
  readonly emit: (event: RunEvent) => void
  /** If whoever reads our output is behind, a promise that they have caught up. */
  readonly backlog: () => Promise<void> | undefined
}

/** Until `time-limit` or `--stop-time`. */
export function secondsLeft({ args }: RunContext): number {
  return (args.stopTime - Date.now()) / 1000
}

export function mayStartMore(context: RunContext): boolean {
  return !context.cancellation.reason && secondsLeft(context) > 0
}
