// Runs a program in our place: with our three streams, and with the signals that we get.
import { Child, listenFor, type ChildOptions } from './child.js'
import type { Exit } from './programs.js'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2'] as const

export async function runInForeground(
  program: string,
  args: readonly string[],
  options: Pick<ChildOptions, 'cwd' | 'variables'>,
): Promise<Exit> {
  // We listen first. A signal that came in between would end us, and leave the program running.
  const stopListening = listenFor(SIGNALS, (signal) => {
    // A terminal sends Ctrl-C to the program itself, and a second one often means "quit hard".
    if (signal !== 'SIGINT' || !process.stdin.isTTY) child.signal(signal)
  })
  const child = new Child(program, args, { ...options, stdio: 'inherit', isForeground: true })
  const exit = await child.exit
  stopListening()
  return exit
}
