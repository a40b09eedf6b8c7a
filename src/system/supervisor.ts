// Makes sure that no program outlives us, even if we are killed outright.
//
// A small shell, the watchdog, reads from us which process groups are running. When its input ends,
// it kills them. That happens when `close` is called, and also when we die.
import { randomInt } from 'node:crypto'
import { Socket } from 'node:net'
import { Child, HAS_GROUPS, type ChildOptions } from './child.js'
import type { Finished } from './programs.js'

/** `command -p` finds the system's own programs, whatever PATH says. */
const WATCHDOG = `mark=$1 parent=$2 groups=' '
while read -r change group; do
  case $change in
    add) groups="$groups$group " ;;
    remove) groups="\${groups%% $group *} \${groups#* $group }" ;;
  esac
done
for group in $groups; do kill -s KILL -- "-$group"; done
[ -n "$mark" ] || exit 0
for file in $(command -p grep -lsaE "CMAKE_RIG_RUN_$mark=|^Max file locks +$mark " /proc/[0-9]*/environ /proc/[0-9]*/limits); do
  pid=\${file#/proc/} pid=\${pid%/*}
  [ "$pid" = "$parent" ] || kill -s KILL "$pid"
done
`

const POLL_MS = 1000

export interface CaptureOptions extends Pick<ChildOptions, 'cwd' | 'variables'> {
  /** When this fires, the program is killed. Its reason becomes the result's `stderr`. */
  readonly stopSignal?: AbortSignal
  readonly mostCharacters?: number
}

function unfinished(reason: string): Finished<string> {
  return { status: undefined, stdout: '', stderr: reason }
}

/** The marks of the runs inside whose tests this process is. */
export function outerMarks(): Set<string> {
  return new Set(
    Object.keys(process.env).flatMap((name) => /^CMAKE_RIG_RUN_(\d+)$/.exec(name)?.[1] ?? []),
  )
}

export class Supervisor {
  private readonly watchdog: Child | undefined
  /** The programs that have ended, but have left other processes in their groups. */
  private readonly lingering = new Set<Child>()
  private readonly timer: NodeJS.Timeout
  /** The number by which daemons are found. It is empty if they are not looked for. */
  readonly mark: string

  constructor({ findsDaemons = false } = {}) {
    this.mark = findsDaemons ? String(randomInt(2 ** 30, 2 ** 31)) : ''
    if (HAS_GROUPS) {
      const args = ['-c', WATCHDOG, 'cmake-rig-watchdog', this.mark, String(process.pid)]
      const stdio: ChildOptions['stdio'] = ['pipe', 'ignore', 'ignore']
      this.watchdog = new Child('/bin/sh', args, { cwd: '/', variables: {}, stdio })
      this.watchdog.abandon()
      const { input } = this.watchdog
      // If somebody has killed the watchdog, the run can still go on.
      if (input instanceof Socket) input.on('error', () => undefined).unref()
    }
    this.timer = setInterval(() => {
      for (const child of this.lingering) this.forgetIfEnded(child)
    }, POLL_MS).unref()
  }

  /**
   * A supervisor that also ends daemons, which leave their process group. It knows them by two marks
   * that they inherit. One is a variable. The other is a limit on file locks, which Linux keeps but
   * does not use. That one survives when a daemon clears its variables or changes its title.
   */
  static async ofDaemons(): Promise<Supervisor> {
    const supervisor = new Supervisor({ findsDaemons: true })
    if (process.platform === 'linux') {
      const limit = `--locks=${supervisor.mark}:`
      await supervisor.runSystemProgram('prlimit', ['--pid', String(process.pid), limit])
    }
    return supervisor
  }

  start(program: string, args: readonly string[], options: ChildOptions): Child {
    const variables = this.mark
      ? { ...options.variables, [`CMAKE_RIG_RUN_${this.mark}`]: '1' }
      : options.variables
    const child = new Child(program, args, { ...options, variables })
    if (child.pid !== undefined) {
      this.watchdog?.input?.write(`add ${child.pid}\n`)
      void child.exit.then(() => {
        this.lingering.add(child)
        this.forgetIfEnded(child)
      })
    }
    return child
  }

  /** Runs a program to its end, and returns what it has printed. */
  capture(
    program: string,
    args: readonly string[],
    { cwd, variables, stopSignal, mostCharacters = Infinity }: CaptureOptions,
  ): Promise<Finished<string>> {
    if (stopSignal?.aborted) return Promise.resolve(unfinished(String(stopSignal.reason)))
    const child = this.start(program, args, { cwd, variables, stdio: ['ignore', 'pipe', 'pipe'] })
    return new Promise((resolve) => {
      const giveUp = (reason: string): void => {
        child.kill()
        child.abandon()
        resolve(unfinished(reason))
      }
      const onStop = (): void => {
        giveUp(String(stopSignal?.reason))
      }
      const textOf = (stream: NodeJS.ReadableStream): Promise<string> =>
        new Promise((resolveText) => {
          let text = ''
          stream.setEncoding('utf8').on('data', (part: string) => {
            text += part
            if (text.length > mostCharacters) giveUp('it does not stop printing')
          })
          stream.on('close', () => {
            resolveText(text)
          })
        })
      stopSignal?.addEventListener('abort', onStop)
      void Promise.all([child.exit, ...child.outputs.map(textOf)]).then(
        ([exit, stdout = '', stderr = '']) => {
          stopSignal?.removeEventListener('abort', onStop)
          if (exit.startError) resolve(unfinished(`it cannot be started (${exit.startError})`))
          else if (exit.signal) resolve(unfinished(`it died of ${exit.signal}`))
          else resolve({ ...exit, stdout, stderr })
        },
      )
    })
  }

  /** Runs one of the system's standard programs, whatever PATH says. */
  runSystemProgram(name: string, args: readonly string[]): Promise<Finished<string>> {
    const words = ['-c', 'command -p "$@"', 'sh', name, ...args]
    return this.capture('/bin/sh', words, { cwd: '/', variables: {} })
  }

  /** Ends whatever the programs have left running. */
  async close(): Promise<void> {
    this.watchdog?.input?.end()
    // Until the watchdog has done its work, the timer keeps us from exiting.
    this.timer.ref()
    await this.watchdog?.exit
    clearInterval(this.timer)
  }

  private forgetIfEnded(child: Child): void {
    if (child.isRunning()) return
    this.lingering.delete(child)
    this.watchdog?.input?.write(`remove ${String(child.pid)}\n`)
  }
}
