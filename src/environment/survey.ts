import { stripVTControlCharacters } from 'node:util'
import { error, notice, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { quoted } from '../diagnostics/wording.js'
import type { Machine } from '../system/machine.js'
import type { Finished } from '../system/programs.js'
import { canonicalName } from './exports.js'

/** A machine being looked at, and what has been found wrong with it so far. */
export class Survey {
  readonly diagnostics: Diagnostic[] = []

  constructor(readonly machine: Machine) {}

  /** A variable's value. One that is empty counts as not set. */
  value(name: string): string | undefined {
    return this.machine.variables[canonicalName(this.machine, name)] || undefined
  }

  probe(program: string, ...args: string[]): Promise<Finished<string>> {
    return this.machine.probe(program, args, this.machine.variables)
  }

  fail(message: string, hint?: string): void {
    this.diagnostics.push(error('bad-environment', message, { hint }))
  }

  doubt(message: string, hint?: string): void {
    this.diagnostics.push(warning('doubtful-environment', message, { hint }))
  }

  note(message: string): void {
    this.diagnostics.push(notice('doubtful-environment', message))
  }

  /** Warns that a probe failed, in its own words. */
  probeFailed(program: string, { status, stdout, stderr }: Finished<string>, hint?: string): void {
    const said = stripVTControlCharacters(`${stderr}\n${stdout}`).trim().split('\n', 2).join(' ')
    const cause =
      status === undefined
        ? stderr
        : `it ${status === 0 ? 'printed' : `exited with ${status} and printed`} ${quoted(said)}`
    this.diagnostics.push(
      warning('probe-failed', `${program} gave no usable answer: ${cause}.`, { hint }),
    )
  }
}
