// Runs a program in our place: with the descriptors that we were given, and the signals that we get.
import fs from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { Child, HAS_GROUPS, listenFor, type ChildOptions } from './child.js'
import { attempt, files } from './files.js'
import type { Exit } from './programs.js'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR1', 'SIGUSR2', 'SIGALRM'] as const
/** How long a signal to a whole job may take to reach all of its processes. */
const SIGNAL_SPREAD_MS = 200

/**
 * The descriptors that our caller has left open for us, such as that of an MPI launcher. Ask before
 * anything else is opened. Only Linux tells them apart from Node's own.
 */
export function inheritedDescriptors(): number[] {
  const targetOf = (pid: number, fd: number): string | undefined =>
    attempt(() => fs.readlinkSync(`/proc/${pid}/fd/${fd}`))
  const open = files.list('/proc/self/fd').map((name) => ({
    fd: Number(name),
    target: targetOf(process.pid, Number(name)),
  }))
  // Node has both ends of its own pipes. The jobserver of make has too, but so has our parent.
  const isOwnPipe = (fd: number, target: string): boolean =>
    target.startsWith('pipe:') &&
    open.filter((other) => other.target === target).every((other) => other.fd > 2) &&
    open.some((other) => other.target === target && other.fd !== fd) &&
    targetOf(process.ppid, fd) !== target
  return open
    .filter(
      ({ fd, target }) => target && !target.startsWith('anon_inode:') && !isOwnPipe(fd, target),
    )
    .map(({ fd }) => fd)
}

/** An idle process beside the program. A signal that ends it was sent to everybody. */
function startWitness(): Child {
  return new Child('/bin/sh', ['-c', 'ulimit -c 0; exec cat'], {
    cwd: '/',
    variables: { PATH: '/usr/bin:/bin' },
    stdio: ['pipe', 'ignore', 'ignore'],
    isForeground: true,
  })
}

export async function runInForeground(
  program: string,
  args: readonly string[],
  options: Pick<ChildOptions, 'cwd' | 'variables'>,
  descriptors: readonly number[],
): Promise<Exit> {
  let witness = HAS_GROUPS ? startWitness() : undefined
  let isRunning = true
  // A terminal and a batch system signal the program itself. A second signal often means "quit hard".
  const passOn = async (signal: NodeJS.Signals, { exit }: Child): Promise<void> => {
    const ofWitness = await Promise.race([exit, pause(SIGNAL_SPREAD_MS)])
    if (!ofWitness?.signal) child.signal(signal)
    else if (isRunning && witness?.exit === exit) witness = startWitness()
  }
  // We listen first. A signal that came in between would end us, and leave the program running.
  const stopListening = listenFor(SIGNALS, (signal) => {
    // On Windows, all programs of a console get its signals.
    if (witness) void passOn(signal, witness)
  })
  const stdio = Array.from({ length: Math.max(2, ...descriptors) + 1 }, (_, fd) =>
    fd <= 2 || descriptors.includes(fd) ? fd : 'ignore',
  )
  const child = new Child(program, args, { ...options, stdio, isForeground: true })
  const exit = await child.exit
  isRunning = false
  stopListening()
  witness?.input?.destroy()
  return exit
}
