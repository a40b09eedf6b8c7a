// @actions/exec cannot stop a program, and a probe of a sick driver may never end.
import { spawn } from 'node:child_process'
import { Failure } from '../diagnostics/failure.js'
import { attempt, catchSystemError } from './files.js'
import type { Variables } from './variables.js'

export interface ProbeResult {
  /** Undefined when it did not run to its end. `stderr` then says why. */
  status: number | undefined
  stdout: string
  stderr: string
}

interface ProbeOptions {
  cwd: string
  variables: Variables
  seconds?: number
}

/** Enough for nvidia-smi to wake eight cards that are not in persistence mode. */
const TIME_LIMIT_SECONDS = 20
const MOST_CHARACTERS = 4_000_000
const HAS_GROUPS = process.platform !== 'win32'

/** Asks a program a question, without a shell and within a time limit. */
export function probe(
  program: string,
  args: readonly string[],
  { cwd, variables, seconds = TIME_LIMIT_SECONDS }: ProbeOptions,
): Promise<ProbeResult> {
  const child = catchSystemError(() =>
    spawn(program, args, {
      cwd,
      env: variables,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: HAS_GROUPS,
    }),
  )
  if (child instanceof Failure) {
    return Promise.resolve({ status: undefined, stdout: '', stderr: child.reason })
  }
  return new Promise((resolve) => {
    const output = { stdout: '', stderr: '' }
    const giveUp = (reason: string): void => {
      clearTimeout(timer)
      // The whole group goes, since a wrapper script leaves its work to children.
      const { pid } = child
      if (pid !== undefined) attempt(() => process.kill(HAS_GROUPS ? -pid : pid, 'SIGKILL'))
      child.stdout.destroy()
      child.stderr.destroy()
      child.unref()
      resolve({ status: undefined, stdout: '', stderr: reason })
    }
    const timer = setTimeout(giveUp, seconds * 1000, `it did not answer within ${seconds} seconds`)
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream].setEncoding('utf8').on('data', (text: string) => {
        output[stream] += text
        if (output[stream].length > MOST_CHARACTERS) giveUp('it does not stop printing')
      })
    }
    child.on('error', (failure: NodeJS.ErrnoException) => {
      giveUp(`it cannot be started (${failure.code ?? failure.message})`)
    })
    child.on('close', (status, signal) => {
      clearTimeout(timer)
      resolve(
        status === null
          ? { status: undefined, stdout: '', stderr: `it died of ${signal ?? 'a signal'}` }
          : { status, ...output },
      )
    })
  })
}
