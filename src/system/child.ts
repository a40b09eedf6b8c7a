// @actions/exec cannot stop a program, pass signals on to it, or share the terminal with it.
// The runners that need those things start their programs here.
import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process'
import { attempt, isSystemError } from './files.js'
import type { Finished } from './programs.js'

/** On Windows there are none. There Node puts its children into a job that ends with it. */
export const HAS_GROUPS = process.platform !== 'win32'
/** The signals that ask us to end. They do not reach a program that has its own process group. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

interface Started {
  /** Undefined if the system refused at once. */
  child?: ChildProcess
  /** It holds none of the program's output. The caller reads that from `child`. */
  finished: Promise<Finished<string>>
}

/** The result of a program that did not run to its end. */
export function unfinished(reason: string): Finished<string> {
  return { status: undefined, stdout: '', stderr: reason }
}

function notStarted({ code, message }: NodeJS.ErrnoException): Finished<string> {
  const startError = code ?? message
  return { ...unfinished(`it cannot be started (${startError})`), startError }
}

function whenFinished(child: ChildProcess): Promise<Finished<string>> {
  return new Promise((resolve) => {
    child.on('error', (failure) => {
      resolve(notStarted(failure))
    })
    child.on('close', (status, signal) => {
      if (signal) resolve({ ...unfinished(`it died of ${signal}`), signal })
      else resolve({ status: status ?? 1, stdout: '', stderr: '' })
    })
  })
}

/** Starts a program without a shell. */
export function start(program: string, args: readonly string[], options: SpawnOptions): Started {
  try {
    const child = spawn(program, args, options)
    return { child, finished: whenFinished(child) }
  } catch (thrown) {
    if (!isSystemError(thrown)) throw thrown
    return { finished: Promise.resolve(notStarted(thrown)) }
  }
}

/** Signals a program and its children. Returns whether any of them was still there. */
export function signalGroup({ pid }: ChildProcess, signal: NodeJS.Signals | 0): boolean {
  return (
    pid !== undefined && (attempt(() => process.kill(HAS_GROUPS ? -pid : pid, signal)) ?? false)
  )
}

/** Ends a program and its children, and stops waiting for their output. */
export function killGroup(child: ChildProcess): void {
  signalGroup(child, 'SIGKILL')
  child.stdout?.destroy()
  child.stderr?.destroy()
}
