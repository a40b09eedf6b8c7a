// Reads a test preset of CMakePresets.json. CTest judges the files and the preset's condition. It
// does not tell what a preset says, so we follow `include` and `inherits` ourselves.
import os from 'node:os'
import path from 'node:path'
import { Failure, unknownKey } from '../../diagnostics/failure.js'
import { files, withSlashes } from '../../system/files.js'
import { which, type Machine } from '../../system/machine.js'
import type { Variables } from '../../system/variables.js'
import { complaintOf, NO_CTEST } from './ctest.js'
import { flagsOfPreset } from './preset-flags.js'

export interface TestPreset {
  /** Absolute. */
  readonly build: string
  /** Its settings, as flags of CTest. */
  readonly args: readonly string[]
  readonly forTests: readonly string[]
  readonly variables: Variables
}

type Kind = 'configurePresets' | 'testPresets'

interface Declared {
  name: string
  inherits?: string | string[]
}

interface PresetsFile extends Partial<Record<Kind, Declared[]>> {
  version: number
  include?: string[]
}

/** A value, and the file that has it. */
interface PresetField {
  readonly value: unknown
  readonly file: string
}

/** A preset with all that it inherits. Its keys are paths, such as `execution.jobs`. */
type PresetFields = ReadonlyMap<string, PresetField>

/** These objects are inherited key by key. */
const GROUPS = ['environment', 'output', 'execution', 'filter', 'filter.include', 'filter.exclude']
const MACRO = /\$(env|penv|)\{([^}]*)\}/g
/** From this version of the format, `${fileDir}` is the folder of the file that has the macro. */
const OWN_FILE_DIR = 12

function flattened(object: object, file: string, prefix = ''): [string, PresetField][] {
  return Object.entries(object).flatMap(([key, value]: [string, unknown]) => {
    const name = prefix + key
    if (GROUPS.includes(name)) return flattened(value as object, file, `${name}.`)
    return [[name, { value, file }]]
  })
}

class PresetFiles {
  private readonly byPath = new Map<string, PresetsFile>()

  constructor(private readonly machine: Machine) {
    for (const name of ['CMakeUserPresets.json', 'CMakePresets.json']) {
      this.read(path.join(machine.cwd, name))
    }
  }

  /** Of a preset's parents, the first one wins. */
  fieldsOf(kind: Kind, name: unknown): PresetFields {
    const fields = new Map<string, PresetField>()
    const seen = new Set<unknown>()
    const add = (wanted: unknown): void => {
      if (seen.has(wanted)) return
      seen.add(wanted)
      for (const [file, content] of this.byPath) {
        const preset = content[kind]?.find((each) => each.name === wanted)
        if (!preset) continue
        for (const [key, field] of flattened(preset, file)) {
          if (!fields.has(key)) fields.set(key, field)
        }
        for (const parent of [preset.inherits ?? []].flat()) add(parent)
      }
    }
    add(name)
    return fields
  }

  /** The text of `field`, with its macros replaced as they are in `preset`. */
  expand({ value, file }: PresetField, preset: PresetFields): string {
    const { cwd, variables } = this.machine
    const hasOwnFileDir = (this.byPath.get(file)?.version ?? 0) >= OWN_FILE_DIR
    const macros: Record<string, unknown> = {
      sourceDir: withSlashes(cwd),
      sourceParentDir: withSlashes(path.dirname(cwd)),
      sourceDirName: path.basename(cwd),
      presetName: preset.get('name')?.value,
      generator: preset.get('generator')?.value ?? '',
      hostSystemName: os.type().replace('Windows_NT', 'Windows'),
      fileDir: withSlashes(path.dirname(hasOwnFileDir ? file : (preset.get('name')?.file ?? file))),
      dollar: '$',
      pathListSep: path.delimiter,
    }
    return String(value).replace(MACRO, (_, namespace: string, name: string) => {
      if (namespace === '') return String(macros[name])
      const own = namespace === 'env' ? preset.get(`environment.${name}`) : undefined
      return own && own.value !== null ? this.expand(own, preset) : (variables[name] ?? '')
    })
  }

  private read(file: string): void {
    const text = files.read(file)
    if (text === undefined || this.byPath.has(file)) return
    const content = JSON.parse(text.replace(/^\ufeff/, '')) as PresetsFile
    this.byPath.set(file, content)
    for (const value of content.include ?? []) {
      this.read(path.resolve(path.dirname(file), this.expand({ value, file }, new Map())))
    }
  }
}

function resolvePreset(machine: Machine, name: string): TestPreset {
  const presets = new PresetFiles(machine)
  const own = presets.fieldsOf('testPresets', name)
  const configure = presets.fieldsOf('configurePresets', own.get('configurePreset')?.value)
  const inheritsVariables = own.get('inheritConfigureEnvironment')?.value !== false
  const inherited = [...configure].filter(
    ([key]) => key === 'generator' || (inheritsVariables && key.startsWith('environment.')),
  )
  const preset = new Map([...inherited, ...own])

  const variables = [...preset]
    .filter(([key, { value }]) => key.startsWith('environment.') && value !== null)
    .map(
      ([key, field]) => [key.slice('environment.'.length), presets.expand(field, preset)] as const,
    )
  const args = [...preset].flatMap(([key, { value, file }]) =>
    flagsOfPreset(key, value, (text) => presets.expand({ value: text, file }, preset)),
  )
  const binaryDir = configure.get('binaryDir')
  return {
    build: path.resolve(machine.cwd, binaryDir ? presets.expand(binaryDir, configure) : '.'),
    args,
    forTests: (preset.get('execution.testPassthroughArguments')?.value ?? []) as string[],
    variables: Object.fromEntries(variables),
  }
}

/** The presets' files are in the machine's working directory. */
export async function readPreset(machine: Machine, name: string): Promise<TestPreset | Failure> {
  const ctest = which(machine, 'ctest')
  if (!ctest) return NO_CTEST
  const answer = await machine.probe(ctest, ['--list-presets'], machine.variables)
  if (answer.status !== 0) {
    return new Failure(`ctest cannot read the presets: ${complaintOf(answer)}`)
  }
  const usable: string[] = answer.stdout.match(/(?<=^ {2}").*?(?="(?: +- .*)?\r?$)/gm) ?? []
  if (usable.length === 0) return new Failure('the project has no test preset for this machine')
  if (!usable.includes(name)) return unknownKey(name, usable)
  try {
    return resolvePreset(machine, name)
  } catch (thrown) {
    // Some versions of CMake accept more than JSON, such as comments.
    if (thrown instanceof SyntaxError) {
      return new Failure(`a file of presets is not JSON: ${thrown.message}`)
    }
    throw thrown
  }
}
