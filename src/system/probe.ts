// Asks a program a question. One that asks a broken driver may never end, so a probe has limits.
import { lazy } from '../collections/collections.js'
import type { Finished } from './programs.js'
import { Supervisor } from './supervisor.js'
import type { Variables } from './variables.js'

interface ProbeOptions {
  cwd: string
  variables: Variables
  seconds?: number
}

/** nvidia-smi can take 26 seconds to wake eight cards that are not in persistence mode. */
const TIME_LIMIT_SECONDS = 90
const MOST_CHARACTERS = 4_000_000

/** It is never closed. What the probes leave running ends when we exit. */
const supervisor = lazy(() => new Supervisor())

export async function probe(
  program: string,
  args: readonly string[],
  { cwd, variables, seconds = TIME_LIMIT_SECONDS }: ProbeOptions,
): Promise<Finished<string>> {
  const limit = new AbortController()
  const timer = setTimeout(() => {
    limit.abort(`it did not answer within ${seconds} seconds`)
  }, seconds * 1000)
  const options = { cwd, variables, stopSignal: limit.signal, mostCharacters: MOST_CHARACTERS }
  const answer = await supervisor().capture(program, args, options)
  clearTimeout(timer)
  return answer
}
