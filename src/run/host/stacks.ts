// Shows where a test hangs, just before it is stopped.
import { setMaxListeners } from 'node:events'
import { counted } from '../../diagnostics/wording.js'
import { thisMachine, which } from '../../system/machine.js'
import { readProcess, type ProcessEntry } from '../../system/process-table.js'
import type { Supervisor } from '../../system/supervisor.js'

const MOST_SECONDS = 10
const MOST_STACKS = 16
const MOST_LISTED = 100
const MOST_LINES = 200
/** These only wait for their children, or for the clock. */
const WAITERS = /^(?:(?:ba|da|z)?sh|env|time|timeout|sleep)$/

/** Gdb runs no script and fetches nothing. It shows no arguments of functions, since they may be secret. */
const GDB_SETTINGS = ['auto-load off', 'debuginfod enabled off', 'print frame-arguments none']
const GDB = [
  '-nx',
  '-batch',
  ...GDB_SETTINGS.flatMap((each) => ['-iex', `set ${each}`]),
  '-ex',
  'thread apply all bt 30',
  '-p',
]

async function stackOf(
  { pid, name }: ProcessEntry,
  supervisor: Supervisor,
  stopSignal: AbortSignal,
): Promise<string[]> {
  const machine = thisMachine('/')
  const pySpy = /^(?:python|pytest|pt_main)/.test(name) ? which(machine, 'py-spy') : undefined
  const program = pySpy ?? which(machine, 'gdb')
  if (!program) return ['Install gdb, or py-spy for Python, to see its stack.']
  const args = [...(pySpy ? ['dump', '--pid'] : GDB), String(pid)]
  // The test's own variables, such as its library path, could break the debugger.
  const { stdout, stderr } = await supervisor.capture(program, args, {
    cwd: '/',
    variables: process.env,
    stopSignal,
    mostCharacters: 10_000_000,
  })
  const lines = stdout
    .split('\n')
    .filter((line) => (pySpy ? /^(?:Thread| {4})/ : /^(?:Thread|#)/).test(line))
  if (lines.length === 0) {
    const reason = /^.*ptrace.*$/im.exec(stderr)?.[0] ?? stderr.trim().split('\n').at(-1) ?? ''
    return [`${pySpy ? 'py-spy' : 'gdb'} gave no stack: ${reason}`]
  }
  // Each prints the main thread at another end.
  return pySpy ? lines.slice(0, MOST_LINES) : lines.slice(-MOST_LINES)
}

/** The text to add to the test's output. It is empty if no process can be seen. */
export async function describeProcesses(
  pids: readonly number[],
  supervisor: Supervisor,
  cancelled: AbortSignal,
): Promise<string> {
  const all = pids.flatMap((pid) => readProcess(pid) ?? []).filter(({ isAlive }) => isAlive)
  if (all.length === 0) return ''
  const debugged = new Set(all.filter(({ name }) => !WAITERS.test(name)).slice(0, MOST_STACKS))
  const limit = new AbortController()
  const giveUp = (): void => {
    limit.abort(`it took more than ${MOST_SECONDS} seconds`)
  }
  const timer = setTimeout(giveUp, 1000 * MOST_SECONDS)
  const stopSignal = AbortSignal.any([limit.signal, cancelled])
  setMaxListeners(MOST_STACKS, stopSignal)
  const parts = await Promise.all(
    all.slice(0, MOST_LISTED).map(async (entry) => {
      const stack = debugged.has(entry) ? await stackOf(entry, supervisor, stopSignal) : []
      return [`Process ${entry.pid}: ${entry.name}`, ...stack.map((line) => `  ${line}`)]
    }),
  )
  clearTimeout(timer)
  return [
    '',
    `At its timeout, the test had ${counted(all.length, 'running program')}:`,
    ...parts.flat(),
    '',
  ].join('\n')
}
