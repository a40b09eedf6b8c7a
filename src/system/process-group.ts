// Runs programs whose children must not outlive them.
import type { ChildProcess } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { ENDING_SIGNALS, HAS_GROUPS, killGroup, signalGroup, start, unfinished } from './child.js'
import { attempt, files } from './files.js'
import type { Finished } from './programs.js'
import type { Variables } from './variables.js'

export interface GroupOptions {
  cwd: string
  onStdout: (chunk: Buffer) => void
  onStderr: (chunk: Buffer) => void
}

/** How long programs get to clean up. GitHub's runner waits 7.5 seconds for all of us. */
const GRACE_MS = 2000

/** Owns the programs of one run. Call `close` when the run is over. */
export class Supervisor {
  /** The signal that cancelled the run, if one has. */
  cancelledBy: NodeJS.Signals | undefined
  /** Everything that is started inherits this variable, so a daemon that left its group is still found. */
  private readonly mark = `CMAKE_RIG_RUN_${randomBytes(6).toString('hex').toUpperCase()}`
  private stopCurrent: (() => void) | undefined

  constructor(private readonly variables: Variables) {
    for (const signal of ENDING_SIGNALS) process.on(signal, this.cancel)
  }

  /** Runs a program to its end. Its output goes to the callbacks, and is not kept in the result. */
  async run(
    program: string,
    args: readonly string[],
    { cwd, onStdout, onStderr }: GroupOptions,
  ): Promise<Finished<string>> {
    if (this.cancelledBy) return unfinished('the run was cancelled')
    const env = { ...this.variables, [this.mark]: '1' }
    const { child, finished } = start(program, args, {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'pipe'],
      detached: HAS_GROUPS,
    })
    if (child?.pid === undefined) return finished
    child.stdout?.on('data', onStdout)
    child.stderr?.on('data', onStderr)
    let timer: NodeJS.Timeout | undefined
    this.stopCurrent = () => {
      signalGroup(child, 'SIGTERM')
      timer ??= setTimeout(killGroup, GRACE_MS, child)
    }
    const result = await finished
    this.stopCurrent = undefined
    if (timer && HAS_GROUPS) await endOfGroup(child)
    clearTimeout(timer)
    if (HAS_GROUPS) signalGroup(child, 'SIGKILL')
    return result
  }

  /** Ends whatever the programs have left running. */
  close(): void {
    for (const signal of ENDING_SIGNALS) process.off(signal, this.cancel)
    for (const pid of files.list('/proc').filter((name) => /^\d+$/.test(name))) {
      if (files.read(`/proc/${pid}/environ`)?.includes(`${this.mark}=`)) {
        attempt(() => process.kill(Number(pid), 'SIGKILL'))
      }
    }
  }

  private readonly cancel = (signal: NodeJS.Signals): void => {
    this.cancelledBy = signal
    this.stopCurrent?.()
  }
}

/** Waits until the last process of a group has ended, or its time to clean up is over. */
async function endOfGroup(child: ChildProcess): Promise<void> {
  const deadline = Date.now() + GRACE_MS
  while (Date.now() < deadline && signalGroup(child, 0)) {
    await new Promise((resolve) => setTimeout(resolve, 20))
  }
}
