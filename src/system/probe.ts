// A program that asks a broken driver may never end, so a probe has limits.
import type { ChildProcess } from 'node:child_process'
import { ENDING_SIGNALS, HAS_GROUPS, killGroup, start, unfinished } from './child.js'
import type { Finished } from './programs.js'
import type { Variables } from './variables.js'

interface ProbeOptions {
  cwd: string
  variables: Variables
  seconds?: number
}

/** Enough for nvidia-smi to wake eight cards that are not in persistence mode. */
const TIME_LIMIT_SECONDS = 20
const MOST_CHARACTERS = 4_000_000

/** Stops the whole process group, since a wrapper script leaves its work to children. */
function stop(child: ChildProcess): void {
  killGroup(child)
  child.unref()
}

const running = new Set<ChildProcess>()

/** A probe has a process group of its own, so a signal that ends us does not reach it. */
function stopAllAndEnd(signal: NodeJS.Signals): void {
  for (const child of running) {
    stop(child)
    forget(child)
  }
  process.kill(process.pid, signal)
}

/** It listens first. A signal that came in between would end us, and leave the probe running. */
function startWatched(...what: Parameters<typeof start>): ReturnType<typeof start> {
  if (running.size === 0) for (const signal of ENDING_SIGNALS) process.on(signal, stopAllAndEnd)
  const started = start(...what)
  if (started.child) running.add(started.child)
  else stopListeningIfIdle()
  return started
}

function stopListeningIfIdle(): void {
  if (running.size === 0) for (const signal of ENDING_SIGNALS) process.off(signal, stopAllAndEnd)
}

function forget(child: ChildProcess): void {
  running.delete(child)
  stopListeningIfIdle()
}

/** Asks a program a question, without a shell and within a time limit. */
export function probe(
  program: string,
  args: readonly string[],
  { cwd, variables, seconds = TIME_LIMIT_SECONDS }: ProbeOptions,
): Promise<Finished<string>> {
  const { child, finished } = startWatched(program, args, {
    cwd,
    env: variables,
    stdio: ['ignore', 'pipe', 'pipe'],
    detached: HAS_GROUPS,
  })
  if (!child) return finished
  return new Promise((resolve) => {
    const output = { stdout: '', stderr: '' }
    const end = (result: Finished<string>): void => {
      clearTimeout(timer)
      if (running.has(child)) stop(child)
      forget(child)
      resolve(result)
    }
    const timer = setTimeout(
      end,
      seconds * 1000,
      unfinished(`it did not answer within ${seconds} seconds`),
    )
    for (const stream of ['stdout', 'stderr'] as const) {
      child[stream]?.setEncoding('utf8').on('data', (text: string) => {
        output[stream] += text
        if (output[stream].length > MOST_CHARACTERS) end(unfinished('it does not stop printing'))
      })
    }
    void finished.then((result) => {
      end(result.status === undefined ? result : { ...result, ...output })
    })
  })
}
