import type { StdioOptions } from 'node:child_process'
import { createInterface } from 'node:readline'
import { start } from './child.js'
import type { Finished } from './programs.js'
import type { Variables } from './variables.js'

interface ForegroundOptions {
  cwd: string
  variables: Variables
  /** Receives the program's output, line by line. Without it, the program gets our own three streams. */
  onOutput?: (text: string) => void
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const

/** Runs a program and passes on the signals that we get. Its output is not kept in the result. */
export async function runInForeground(
  program: string,
  args: readonly string[],
  { cwd, variables, onOutput }: ForegroundOptions,
): Promise<Finished<string>> {
  const stdio: StdioOptions = onOutput ? ['ignore', 'pipe', 'pipe'] : 'inherit'
  const { child, finished } = start(program, args, { cwd, env: variables, stdio })
  if (!child) return finished
  for (const input of [child.stdout, child.stderr]) {
    if (input) {
      createInterface({ input, crlfDelay: Infinity }).on('line', (line) => onOutput?.(`${line}\n`))
    }
  }
  const passOn = (signal: NodeJS.Signals): void => {
    // A terminal sends Ctrl-C to the program itself, and a second one often means "quit hard".
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child.kill(signal)
  }
  for (const signal of SIGNALS) process.on(signal, passOn)
  const result = await finished
  for (const signal of SIGNALS) process.off(signal, passOn)
  return result
}
