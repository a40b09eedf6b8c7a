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

export interface Request extends EnvironmentInputs {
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

/** Whose architectures those of `gpu-archs` are. */
export function vendorOfArchs(archs: readonly string[]): Vendor | Failure {
  const owners = archs.map((text) => VENDORS.find((vendor) => vendor.spellArch(text)))
  const [first] = owners
  if (!first || owners.includes(undefined)) {
    const text = quoted(archs[owners.indexOf(undefined)] ?? '')
    return new Failure(`${text} is not an architecture such as 80, 8.6+PTX, 90a, 100f or gfx942`)
  }
  return owners.every((owner) => owner === first)
    ? first
    : new Failure('it mixes the architectures of two vendors')
}

export function readRequest(machine: Machine, inputs: EnvironmentInputs): Request | Diagnostic[] {
  const { settings, command: [program = ''] = [] } = inputs
  const known = knownOptions(inputs)
  const typed = parseSettings(settings.options, known.options)
  const problems = [...known.problems, ...typed.problems]
  const valid = <T>(subject: string, value: T | Failure): T | undefined => {
    if (!(value instanceof Failure)) return value
    problems.push(error('bad-usage', value.about(subject)))
    return undefined
  }

  const edits = parseEdits(settings.variables).flatMap(
    ({ line, edit }) => valid(`variables, line ${line}`, edit) ?? [],
  )
  const archs = settings['gpu-archs'].map((arch) => arch.toLowerCase())
  const owner = archs.length > 0 ? valid('gpu-archs', vendorOfArchs(archs)) : undefined
  const asked = settings['gpu-vendor']
  if (owner && asked !== 'auto' && asked !== owner.name) {
    valid('gpu-archs', new Failure(`they are ${owner.name}'s, but gpu-vendor is ${asked}`))
  }

  const interpreter = isPython(program) ? findProgram(machine, program) : undefined
  const named = settings.python
  const given =
    named &&
    valid(
      'python',
      findProgram(machine, named) ?? new Failure(`there is no program ${quoted(named)}`),
    )
  if (!named && !interpreter && settings['library-path'].includes('torch')) {
    valid('library-path', new Failure('torch needs the python input, to know whose torch is meant'))
  }
  if (problems.length > 0) return problems
  const python = interpreter ?? given
  return {
    ...inputs,
    vendors: owner ? [owner] : VENDORS.filter(({ name }) => asked === 'auto' || asked === name),
    archs: owner && archs,
    python,
    runsPython: !!interpreter,
    options: typed.settings,
    edits,
  }
}
