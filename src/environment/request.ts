// Everything that the user asks of `env`, checked before anything is probed.
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { findProgram, type Machine } from '../system/machine.js'
import type { Config } from '../project/config.js'
import type { EnvironmentSettings } from '../project/settings.js'
import { parseEdits, type Edit } from './edits.js'
import { isPython } from './python.js'
import { knownOptions, parseSettings, type Setting } from './typed-options.js'
import type { Vendor } from './vendor.js'
import { VENDORS } from './vendors.js'

export interface EnvironmentInputs {
  settings: EnvironmentSettings
  config: Config
  configFile: string | undefined
  /** The one command that the environment is for. Undefined when it is for later steps. */
  command?: readonly string[]
  /** The cache of the build whose tests it is for. */
  buildCache?: ReadonlyMap<string, string>
}

export interface EnvironmentRequest extends EnvironmentInputs {
  /** Those whose GPUs may be used. With `archs`, that is just theirs. */
  vendors: readonly Vendor[]
  archs: readonly string[] | undefined
  /** The interpreter's path. */
  python: string | undefined
  /** Whether the command is that interpreter, and so gets its torch unasked. */
  runsPython: boolean
  options: Setting[]
  edits: Edit[]
}

/** Whether the list asks for the architectures of the GPUs that are here. */
export function isNative(archs: readonly string[]): boolean {
  return archs.length === 1 && archs[0]?.toLowerCase() === 'native'
}

/** Whose architectures these are. Undefined if the list names none. */
export function vendorOfArchs(archs: readonly string[]): Vendor | Failure | undefined {
  if (archs.length === 0 || isNative(archs)) return undefined
  const owners = archs.map((text) =>
    VENDORS.find((vendor) => vendor.spellArch(text) ?? vendor.archSets.has(text.toLowerCase())),
  )
  const [first] = owners
  if (!first || owners.includes(undefined)) {
    const text = quoted(archs[owners.indexOf(undefined)] ?? '')
    return new Failure(
      `${text} is not an architecture such as 80, 8.6+PTX, 90a, all-major or gfx942`,
    )
  }
  return owners.every((owner) => owner === first)
    ? first
    : new Failure('it mixes the architectures of two vendors')
}

interface ParsedSettings extends Pick<
  EnvironmentRequest,
  'vendors' | 'archs' | 'options' | 'edits'
> {
  problems: Diagnostic[]
}

const badUsage = (subject: string, failure: Failure): Diagnostic =>
  error('bad-usage', failure.about(subject))

/** The part of the request that is the same on every machine. */
export function readSettings(inputs: EnvironmentInputs): ParsedSettings {
  const { settings } = inputs
  const known = knownOptions(inputs)
  const typed = parseSettings(settings.options, known.options)
  const problems = [...known.problems, ...typed.problems]
  const valid = <T>(subject: string, value: T | Failure): T | undefined => {
    if (!(value instanceof Failure)) return value
    problems.push(badUsage(subject, value))
    return undefined
  }

  const edits = parseEdits(settings.variables).flatMap(
    ({ line, edit }) => valid(`variables, line ${line}`, edit) ?? [],
  )
  const archs = settings['gpu-archs'].map((arch) => arch.toLowerCase())
  const owner = valid('gpu-archs', vendorOfArchs(archs))
  const asked = settings['gpu-vendor']
  if (owner && asked !== 'auto' && asked !== owner.name) {
    valid('gpu-archs', new Failure(`they are ${owner.name}'s, but gpu-vendor is ${asked}`))
  }
  return {
    vendors: owner ? [owner] : VENDORS.filter(({ name }) => asked === 'auto' || asked === name),
    archs: owner && archs,
    options: typed.settings,
    edits,
    problems,
  }
}

export function readRequest(
  machine: Machine,
  inputs: EnvironmentInputs,
): EnvironmentRequest | Diagnostic[] {
  const { settings, command: [program = ''] = [] } = inputs
  const { problems, ...parsed } = readSettings(inputs)
  const interpreter = isPython(program) ? findProgram(machine, program) : undefined
  const named = settings.python
  const given = named && findProgram(machine, named)
  if (named && !given) {
    problems.push(badUsage('python', new Failure(`there is no program ${quoted(named)}`)))
  }
  if (!named && !interpreter && settings['library-path'].includes('torch')) {
    const failure = new Failure('torch needs the python input, to know whose torch is meant')
    problems.push(badUsage('library-path', failure))
  }
  if (problems.length > 0) return problems
  return { ...inputs, ...parsed, python: interpreter ?? given, runsPython: Boolean(interpreter) }
}
