// A test's verdict, by CTest's rules and in CTest's order.
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { duration, listed, quoted } from '../../diagnostics/wording.js'
import { files } from '../../system/files.js'
import type { Exit } from '../../system/programs.js'
import { SKIP_REASONS, type Outcome } from '../results/results.js'
import type { TestProperties } from '../suite/listing.js'
import type { OutputSearch } from './output-search.js'

export interface Verdict {
  readonly outcome: Outcome
  readonly reason: string
}

export interface Ending extends Exit {
  /** The limit in seconds, if the test has run into it. */
  readonly timeout?: number
  readonly isCancelled?: boolean
}

export const TIMEOUT_SIGNALS = ['SIGINT', 'SIGQUIT', 'SIGTERM', 'SIGUSR1', 'SIGUSR2'] as const
const LONGEST_GRACE_PERIOD = 60
/** The statuses from here on are how Windows says that a program has crashed. */
const WINDOWS_CRASHES = { first: 0xc0000000, last: 0xcfffffff }

const failed = (reason: string): Verdict => ({ outcome: 'failed', reason })

/** Why a test cannot start, as far as its properties tell. `folder` is where it would run. */
export function obstacleIn(properties: TestProperties, folder: string): Failure | undefined {
  const { TIMEOUT_SIGNAL_NAME: signal, TIMEOUT_SIGNAL_GRACE_PERIOD: grace } = properties
  if (!files.isFolder(folder)) {
    return new Failure(`its working directory ${quoted(folder)} does not exist`)
  }
  if (signal !== undefined && !TIMEOUT_SIGNALS.some((name) => name === signal)) {
    return new Failure(
      `its TIMEOUT_SIGNAL_NAME ${quoted(signal)} is not one of ${listed(TIMEOUT_SIGNALS)}`,
    )
  }
  if (grace !== undefined && !(grace > 0 && grace <= LONGEST_GRACE_PERIOD)) {
    return new Failure(
      `its TIMEOUT_SIGNAL_GRACE_PERIOD is not above 0 and at most ${LONGEST_GRACE_PERIOD} seconds`,
    )
  }
  const absent = properties.REQUIRED_FILES?.find(
    (file) => !files.exists(path.resolve(folder, file)),
  )
  return absent === undefined
    ? undefined
    : new Failure(`its required file ${quoted(absent)} does not exist`)
}

/** What goes against a test whose program has exited by itself. WILL_FAIL turns this round. */
function faultOf(
  properties: TestProperties,
  status: number,
  output: OutputSearch,
): string | undefined {
  const exited = `it exited with status ${status}`
  const forbidden = output.found('FAIL_REGULAR_EXPRESSION')
  if (forbidden !== undefined) {
    return `${exited}, and its output matches ${quoted(forbidden)} of FAIL_REGULAR_EXPRESSION`
  }
  const wanted = properties.PASS_REGULAR_EXPRESSION
  if (!wanted) return status === 0 ? undefined : exited
  return output.found('PASS_REGULAR_EXPRESSION') === undefined
    ? `${exited}, and its output does not match ${listed(wanted.map(quoted), 5)} of PASS_REGULAR_EXPRESSION`
    : undefined
}

export function verdictOf(
  properties: TestProperties,
  ending: Ending,
  output: OutputSearch,
): Verdict {
  const { status, signal, startError, timeout, isCancelled } = ending
  if (isCancelled) return { outcome: 'lost', reason: 'it was still running' }
  if (startError) return failed(`its program cannot be started (${startError})`)
  if (timeout !== undefined) {
    const cause =
      status === undefined
        ? ''
        : '. Its program had exited, but another process kept its output open'
    return failed(`it timed out after ${duration(timeout)}${cause}`)
  }
  if (status === undefined) return failed(`it died of ${signal ?? 'a signal'}`)
  if (status >= WINDOWS_CRASHES.first && status <= WINDOWS_CRASHES.last) {
    return failed(`it crashed with status 0x${status.toString(16).toUpperCase()}`)
  }
  if (
    status === properties.SKIP_RETURN_CODE ||
    output.found('SKIP_REGULAR_EXPRESSION') !== undefined
  ) {
    return { outcome: 'skipped', reason: SKIP_REASONS.itself }
  }
  const fault = faultOf(properties, status, output)
  if (!properties.WILL_FAIL) return fault ? failed(fault) : { outcome: 'passed', reason: '' }
  return fault
    ? { outcome: 'passed', reason: '' }
    : failed(`it exited with status ${status} and passed its checks, but WILL_FAIL is set`)
}
