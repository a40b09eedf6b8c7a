import { start } from './child.js'
import type { Finished } from './programs.js'
import type { Variables } from './variables.js'

interface ForegroundOptions {
  cwd: string
  variables: Variables
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const

/** Runs a program with our own three streams, and passes on the signals that we get. */
export async function runInForeground(
  program: string,
  args: readonly string[],
  { cwd, variables }: ForegroundOptions,
): Promise<Finished<string>> {
  const passOn = (signal: NodeJS.Signals): void => {
    // A terminal sends Ctrl-C to the program itself, and a second one often means "quit hard".
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child?.kill(signal)
  }
  // We listen first. A signal that came in between would end us, and leave the program running.
  for (const signal of SIGNALS) process.on(signal, passOn)
  const { child, finished } = start(program, args, { cwd, env: variables, stdio: 'inherit' })
  const result = await finished
  for (const signal of SIGNALS) process.off(signal, passOn)
  return result
}
