// Runs a program whose output is all that we need.
import { exec } from '@actions/exec'
import type { Variables } from './variables.js'
import { Failure } from '../diagnostics/failure.js'

export interface RunOptions {
  cwd?: string
  variables?: Variables
  /** Only for a program that reads it: a write to one that has ended would be fatal. */
  input?: string
}

export interface Exit {
  /** Undefined when the program did not run to its end. */
  status: number | undefined
  /** The signal that ended it, if that is known. */
  signal?: NodeJS.Signals
  /** Why it could not be started, if that is known. An example is ENOENT. */
  startError?: string
}

/** How a program ended, and what it printed. If it has no status, `stderr` says why. */
export interface Finished<Output = Buffer> extends Exit {
  stdout: Output
  stderr: string
}

/** The first line of what a program has complained about. */
export function failureOf(program: string, { stderr }: Finished): Failure {
  return new Failure(
    stderr.trim().split('\n', 1).join('').replace(/\.$/, '') || `${program} failed`,
  )
}

/** Runs a program to its end, without a shell and without echoing anything. */
export async function run(
  program: string,
  args: readonly string[],
  { cwd, variables = process.env, input }: RunOptions = {},
): Promise<Finished> {
  const stdout: Buffer[] = []
  const stderr: Buffer[] = []
  try {
    const status = await exec(`"${program}"`, [...args], {
      cwd,
      env: variables as Record<string, string>,
      input: input === undefined ? undefined : Buffer.from(input),
      silent: true,
      ignoreReturnCode: true,
      listeners: {
        stdout: (chunk) => stdout.push(chunk),
        stderr: (chunk) => stderr.push(chunk),
      },
    })
    return { status, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() }
  } catch {
    return { status: undefined, stdout: Buffer.alloc(0), stderr: `${program} cannot be started` }
  }
}
