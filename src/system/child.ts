// The one way to start and to stop a program that we have to control. @actions/exec cannot stop a
// program, pass signals on to it, or share the terminal with it.
import { spawnSync, type ChildProcess, type StdioOptions } from 'node:child_process'
import type { Readable, Writable } from 'node:stream'
import { setTimeout as pause } from 'node:timers/promises'
import spawn from 'cross-spawn'
import { attempt, isSystemError } from './files.js'
import { familyOf } from './process-table.js'
import type { Exit } from './programs.js'
import type { Variables } from './variables.js'

/** Windows has no process groups. There, Node puts its children into a job that ends with it. */
export const HAS_GROUPS = process.platform !== 'win32'

/** How long a program gets to clean up. GitHub's runner waits 7.5 seconds for all of us. */
const GRACE_MS = 2000

export interface ChildOptions {
  readonly cwd: string
  readonly variables: Variables
  readonly stdio: StdioOptions
  /** Whether it stays in our process group, where the signals of the terminal reach it. */
  readonly isForeground?: boolean
}

function notStarted({ code, message }: NodeJS.ErrnoException): Exit {
  return { status: undefined, startError: code ?? message }
}

/** A program that was started without a shell, unless it is a batch file of Windows, and the processes that it starts. */
export class Child {
  /** How the program itself ended. What it has started may still run. */
  readonly exit: Promise<Exit>
  private readonly process: ChildProcess | undefined
  private hasEnded = false

  constructor(program: string, args: readonly string[], options: ChildOptions) {
    const { cwd, variables: env, stdio, isForeground } = options
    try {
      const child = spawn(program, args, { cwd, env, stdio, detached: HAS_GROUPS && !isForeground })
      this.process = child
      this.exit = new Promise((resolve) => {
        child.on('error', (failure) => {
          resolve(notStarted(failure))
        })
        child.on('exit', (status, signal) => {
          resolve(signal ? { status: undefined, signal } : { status: status ?? 1 })
        })
      })
    } catch (thrown) {
      if (!isSystemError(thrown)) throw thrown
      this.exit = Promise.resolve(notStarted(thrown))
    }
  }

  /** Undefined if it could not be started. */
  get pid(): number | undefined {
    return this.process?.pid
  }

  get input(): Writable | undefined {
    return this.process?.stdin ?? undefined
  }

  /** Its standard output and its standard error, where `stdio` asks for pipes. */
  get outputs(): Readable[] {
    return [this.process?.stdout, this.process?.stderr].flatMap((stream) => stream ?? [])
  }

  /** Signals the program alone. */
  signal(name: NodeJS.Signals): void {
    this.process?.kill(name)
  }

  /** Whether any process of its group is left. */
  isRunning(): boolean {
    // Once the group has gone, the system may give its number to a stranger.
    this.hasEnded ||= !this.signalGroup(0)
    return !this.hasEnded
  }

  /** Asks the program and its group to end, and kills what has not ended in time. */
  async stop(): Promise<void> {
    // On Windows every signal kills at once, and the program's children would be left.
    if (HAS_GROUPS && this.isRunning()) this.signalGroup('SIGTERM')
    const deadline = Date.now() + (HAS_GROUPS ? GRACE_MS : 0)
    while (this.isRunning() && Date.now() < deadline) await pause(20)
    this.kill()
  }

  /** Kills the program and all that it has started. */
  kill(): void {
    if (this.pid === undefined || !this.isRunning()) return
    if (!HAS_GROUPS) spawnSync('taskkill', ['/T', '/F', '/PID', String(this.pid)])
    // MPI puts each rank into a group of its own, so the group alone is not enough.
    const family = familyOf(this.pid)
    this.signalGroup('SIGKILL')
    for (const pid of family) attempt(() => process.kill(pid, 'SIGKILL'))
  }

  /** Lets us exit while it still runs. A process that waits for a broken driver cannot be killed. */
  abandon(): void {
    for (const stream of this.outputs) stream.destroy()
    this.process?.unref()
  }

  private signalGroup(signal: NodeJS.Signals | 0): boolean {
    const { pid } = this
    if (pid === undefined) return false
    return attempt(() => process.kill(HAS_GROUPS ? -pid : pid, signal)) ?? false
  }
}

/** Calls `listener` in place of the signals' usual effect, until the returned function is called. */
export function listenFor(
  signals: readonly NodeJS.Signals[],
  listener: (signal: NodeJS.Signals) => void,
): () => void {
  for (const signal of signals) process.on(signal, listener)
  return () => {
    for (const signal of signals) process.off(signal, listener)
  }
}
