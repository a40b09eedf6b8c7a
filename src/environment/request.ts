// Everything that the user asks of `env`, checked before anything is probed.
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { findProgram, type Machine } from '../system/machine.js'
import type { Config } from '../project/config.js'
import type { EnvironmentSettings } from '../project/settings.js'
import { parseRequest } from './archs.js'
import { parseEdit, type Edit } from './edits.js'
import type { Vendor } from './gpu.js'
import { isPython } from './python.js'
import { knownOptions, parseSettings, type Setting } from './typed-options.js'

export interface Inputs {
  settings: EnvironmentSettings
  config: Config
  configFile: string | undefined
  /** The one command that the environment is for. Undefined when it is for later steps. */
  command?: readonly string[]
}

export interface Request extends Inputs {
  vendor: Vendor | 'auto' | 'none'
  archs: { vendor: Vendor; archs: string[] } | undefined
  /** The interpreter's path. */
  python: string | undefined
  /** Whether the command is that interpreter, and so gets its torch unasked. */
  runsPython: boolean
  options: Setting[]
  edits: Edit[]
}

export function readRequest(machine: Machine, inputs: Inputs): Request | Diagnostic[] {
  const { settings, command: [program = ''] = [] } = inputs
  const known = knownOptions(inputs)
  const typed = parseSettings(settings.options, known.options)
  const problems = [...known.problems, ...typed.problems]
  const valid = <T>(subject: string, value: T | Failure): T | undefined => {
    if (!(value instanceof Failure)) return value
    problems.push(error('bad-usage', value.about(subject)))
    return undefined
  }

  const edits = settings.variables.flatMap(
    (line, index) => valid(`variables, item ${index + 1}`, parseEdit(line)) ?? [],
  )
  const archs =
    settings['gpu-archs'].length > 0
      ? valid('gpu-archs', parseRequest(settings['gpu-archs']))
      : undefined
  const asked = settings['gpu-vendor']
  if (archs && asked !== 'auto' && asked !== archs.vendor) {
    valid('gpu-archs', new Failure(`they are ${archs.vendor}'s, but gpu-vendor is ${asked}`))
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
    vendor: archs?.vendor ?? asked,
    archs,
    python,
    runsPython: !!interpreter,
    options: typed.settings,
    edits,
  }
}
