// @actions/exec can neither share the terminal with a program nor pass signals on to it.
import { spawn, type StdioOptions } from 'node:child_process'
import { createInterface } from 'node:readline'
import { Failure } from '../diagnostics/failure.js'
import { catchSystemError } from './files.js'
import type { Variables } from './variables.js'

export type Ending = { status: number } | { signal: NodeJS.Signals } | { failure: string }

interface ForegroundOptions {
  cwd: string
  variables: Variables
  /** Receives the program's output, line by line. Without it, the program gets our own three streams. */
  onOutput?: (text: string) => void
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const

/** Runs a program in our stead: it gets the signals that we get. */
export function runInForeground(
  program: string,
  args: readonly string[],
  { cwd, variables, onOutput }: ForegroundOptions,
): Promise<Ending> {
  const stdio: StdioOptions = onOutput ? ['ignore', 'pipe', 'pipe'] : 'inherit'
  const child = catchSystemError(() => spawn(program, args, { cwd, env: variables, stdio }))
  if (child instanceof Failure) return Promise.resolve({ failure: child.reason })
  return new Promise((resolve) => {
    const passOn = (signal: NodeJS.Signals): void => {
      // A terminal sends Ctrl-C to the program itself, and a second one often means "quit hard".
      if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal)
    }
    const end = (ending: Ending): void => {
      for (const signal of SIGNALS) process.off(signal, passOn)
      resolve(ending)
    }
    for (const signal of SIGNALS) process.on(signal, passOn)
    for (const input of [child.stdout, child.stderr]) {
      if (input) {
        createInterface({ input, crlfDelay: Infinity }).on('line', (line) =>
          onOutput?.(`${line}\n`),
        )
      }
    }
    child.on('error', (failure: NodeJS.ErrnoException) => {
      end({ failure: failure.code ?? failure.message })
    })
    child.on('close', (status, signal) => {
      end(signal ? { signal } : { status: status ?? 1 })
    })
  })
}
