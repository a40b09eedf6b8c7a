// Runs the user's bash scripts, as a `run:` step would, but within the job's time limit.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { shellQuote } from '../../options/shell-words.js'
import { Child, listenFor } from '../../system/child.js'
import { files, withSlashes } from '../../system/files.js'
import { writeFiles } from '../../system/scratch.js'
import type { Variables } from '../../system/variables.js'
import { inJobFolder, type JobState } from './state.js'

export interface Script {
  /** The input that it comes from. */
  readonly name: string
  readonly text: string
  /** Bash code to run before the script, and after it. */
  readonly before?: string
  readonly after?: string
  readonly variables?: Variables
}

/** Returns an error if the script has failed. */
export async function runScript(
  { runner, deadline }: JobState,
  { name, text, before = '', after = '', variables = process.env }: Script,
): Promise<Diagnostic[]> {
  const cwd = runner.inputs['working-directory'] || '.'
  if (!files.isFolder(cwd)) {
    return [error('bad-usage', `working-directory: there is no folder ${cwd}.`)]
  }
  // With a file of its own, bash gives the user's line numbers in its messages.
  const fileOf = (each: string): string => withSlashes(inJobFolder('scripts', each))
  const main = [before, `source ${shellQuote(fileOf(name))}`, after].join('\n')
  writeFiles(inJobFolder('scripts'), { [name]: text, main })
  const child = new Child('bash', ['--noprofile', '--norc', '-eo', 'pipefail', fileOf('main')], {
    cwd,
    variables,
    stdio: ['ignore', 'inherit', 'inherit'],
  })

  let stopped: { cause: string; done: Promise<void> } | undefined
  const stop = (cause: string): void => {
    stopped ??= { cause, done: child.stop() }
  }
  const timer = setTimeout(stop, deadline - Date.now(), 'it has reached timeout-minutes')
  const stopListening = listenFor(['SIGINT', 'SIGTERM'], () => {
    stop('the job was cancelled')
  })
  const { status, signal, startError } = await child.exit
  clearTimeout(timer)
  await stopped?.done
  stopListening()

  if (stopped) return [error('script-failed', `${name} was stopped, as ${stopped.cause}.`)]
  if (startError) {
    return [error('script-failed', `${name} needs bash, which cannot be started (${startError}).`)]
  }
  return status === 0
    ? []
    : [error('script-failed', `${name} ended with ${signal ?? `status ${status ?? ''}`}.`)]
}
