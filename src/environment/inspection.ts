// Asks a machine questions, and collects the findings.
import { stripVTControlCharacters } from 'node:util'
import { error, notice, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { quoted } from '../diagnostics/wording.js'
import type { Machine } from '../system/machine.js'
import type { Finished } from '../system/programs.js'
import { canonicalName } from '../system/variables.js'

/** A machine that is being looked at, and what has been found wrong with it so far. */
export class Inspection {
  readonly diagnostics: Diagnostic[] = []
  /** What is wrong with a driver that is there. Whether that is an error is decided later. */
  driverFault: string | undefined

  constructor(readonly machine: Machine) {}

  /** The value of the first of these variables that is set. One that is empty counts as not set. */
  variable(...names: string[]): string | undefined {
    return names
      .map((name) => this.machine.variables[canonicalName(this.machine, name)])
      .find(Boolean)
  }

  ask(program: string, ...args: string[]): Promise<Finished<string>> {
    return this.machine.probe(program, args, this.machine.variables)
  }

  fail(message: string, hint?: string): void {
    this.diagnostics.push(error('bad-environment', message, { hint }))
  }

  warn(message: string, hint?: string): void {
    this.diagnostics.push(warning('doubtful-environment', message, { hint }))
  }

  note(message: string): void {
    this.diagnostics.push(notice('doubtful-environment', message))
  }

  /** A sentence with the program's own words. */
  describeFailure(program: string, { status, stdout, stderr }: Finished<string>): string {
    const said = stripVTControlCharacters(`${stderr}\n${stdout}`).trim().split('\n', 2).join(' ')
    const cause =
      status === undefined
        ? stderr
        : `it ${status === 0 ? 'printed' : `exited with ${status} and printed`} ${quoted(said)}`
    return `${program} gave no usable answer: ${cause}.`
  }

  probeFailed(program: string, answer: Finished<string>): void {
    this.diagnostics.push(warning('probe-failed', this.describeFailure(program, answer)))
  }

  driverFailed(message: string): void {
    this.driverFault = message
  }

  /** Without its GPUs a build would leave its GPU tests out, and pass. */
  reportDriver(message: string, isBuildOnly: boolean): void {
    const hint =
      'Repair the driver. If this machine only builds, give gpu-archs, or set gpu-vendor to none.'
    this.diagnostics.push(
      isBuildOnly ? warning('probe-failed', message) : error('probe-failed', message, { hint }),
    )
  }
}
