// The variables that `env` hands on, and the record of which of them it has detected.
import { unique } from '../collections/collections.js'
import { pathsOf, programName, type Machine } from '../system/machine.js'
import { canonicalName, type Variables } from '../system/variables.js'
import { isSystemFolder } from './folders.js'

/** Remembers what was detected, so that a later run, perhaps on another node, detects it afresh. */
export const RECORD_VARIABLE = 'CMAKE_RIG_DETECTED'

/** The source of a value that the `variables` input has set. Nothing of such a variable is shown. */
export const EDITED = 'variables'

export interface Export {
  name: string
  value: string
  /** Where the value came from. */
  source: string
  /** What reports may show of it. Undefined for a value that may be secret. */
  shown: string | undefined
}

/** The entries of a list, without repeats and without the empty ones. */
export function entriesOf(value: string | undefined, delimiter: string): string[] {
  return unique((value ?? '').split(delimiter)).filter(Boolean)
}

/** The variables less what an earlier run detected and nobody has changed since. */
export function withoutDetected(machine: Machine): Variables {
  const variables = new Map(
    Object.entries(machine.variables).map(([name, value]) => [canonicalName(machine, name), value]),
  )
  const { delimiter } = pathsOf(machine)
  for (const [recorded, value] of new URLSearchParams(variables.get(RECORD_VARIABLE))) {
    const name = canonicalName(machine, recorded)
    if (name === 'PATH') {
      variables.set(
        name,
        entriesOf(variables.get(name), delimiter)
          .filter((entry) => entry !== value)
          .join(delimiter),
      )
    } else if (variables.get(name) === value) variables.delete(name)
  }
  variables.delete(RECORD_VARIABLE)
  return Object.fromEntries(variables)
}

/** The variables to hand on, built up in the order in which later ones win. */
export class Exports {
  private readonly byName = new Map<string, Export>()
  private readonly detected = new URLSearchParams()
  private readonly preserved: Set<string>

  constructor(
    /** With the job's own variables. */
    private readonly machine: Machine,
    /** As they are, with what an earlier run detected. */
    private readonly inherited: Variables,
    preserve: readonly string[],
  ) {
    this.preserved = new Set(preserve.map((name) => canonicalName(machine, name)))
  }

  /** The value that later steps would have, as things stand. */
  get(name: string): string | undefined {
    const key = canonicalName(this.machine, name)
    // An earlier run's entry stays on PATH, where the user may have put others before it.
    const isAsInherited = this.preserved.has(key) || key === 'PATH'
    return (
      this.byName.get(key)?.value ??
      (isAsInherited ? this.inherited[name] : undefined) ??
      this.machine.variables[key]
    )
  }

  isEdited(name: string): boolean {
    return this.byName.get(canonicalName(this.machine, name))?.source === EDITED
  }

  /** Sets a value that was asked for. */
  set(name: string, value: string, source: string, shown: string | undefined): void {
    const key = canonicalName(this.machine, name)
    if (this.preserved.has(key)) return
    this.byName.set(key, { name, value, source, shown })
    if (key !== 'PATH') this.detected.delete(name)
  }

  /** Sets a detected value, unless the job has its own. */
  setDetected(name: string, value: string | undefined, source: string): void {
    if (!value || this.get(name) || this.preserved.has(canonicalName(this.machine, name))) return
    this.set(name, value, source, value)
    this.detected.set(name, value)
  }

  prepend(name: string, folder: string, source: string): void {
    const { delimiter } = pathsOf(this.machine)
    const entries = entriesOf(this.get(name), delimiter)
    const earlier = this.byName.get(name)
    const shown = `${folder}${delimiter}${earlier?.shown ?? '…'}`
    this.set(
      name,
      unique([folder, ...entries]).join(delimiter),
      earlier ? `${source}; ${earlier.source}` : source,
      shown,
    )
  }

  /** Makes a detected program the one that PATH finds. */
  putOnPath(folder: string, program: string): void {
    const { machine } = this
    if (!machine.files.isFolder(folder) || isSystemFolder(machine, folder)) return
    const paths = pathsOf(machine)
    const has = (entry: string, name: string): boolean =>
      machine.files.isProgram(paths.join(entry, programName(machine, name)))
    const entries = entriesOf(this.get('PATH'), paths.delimiter)
    // Moving a folder such as conda's to the front would also change which Python runs.
    const staysPut =
      entries.find((entry) => has(entry, program)) === folder || has(folder, 'python3')
    if (entries.includes(folder) && staysPut) return
    this.prepend('PATH', folder, `the toolkit's ${program}`)
    if (!entries.includes(folder) && !this.preserved.has('PATH')) {
      this.detected.append('PATH', folder)
    }
  }

  list(): Export[] {
    // A workflow cannot unset a variable, so what earlier runs detected stays on record.
    const record = new URLSearchParams(this.detected)
    for (const [name, value] of new URLSearchParams(this.inherited[RECORD_VARIABLE])) {
      if (
        name === 'PATH'
          ? !record.has(name, value)
          : !this.byName.has(canonicalName(this.machine, name))
      ) {
        record.append(name, value)
      }
    }
    const isNeeded = record.size > 0 || this.inherited[RECORD_VARIABLE] !== undefined
    const extra = {
      name: RECORD_VARIABLE,
      value: record.toString(),
      source: 'cmake-rig',
      shown: undefined,
    }
    return [...this.byName.values(), ...(isNeeded ? [extra] : [])]
  }

  /** What an earlier run detected and this one does not. */
  outdated(): string[] {
    return Object.keys(this.inherited).filter(
      (name) => name !== RECORD_VARIABLE && this.get(name) === undefined,
    )
  }
}
