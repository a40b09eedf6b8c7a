// The `options` input: FlyDSL's options and the project's own.
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { closest, quoted } from '../diagnostics/wording.js'
import { isReserved } from '../system/variables.js'
import { flatten, type NamedOption } from '../options/model.js'
import type { Project } from '../project/project.js'
import { FLYDSL } from './flydsl.js'

export interface Setting {
  option: NamedOption
  /** In the one spelling that every reader agrees on. */
  value: string
}

/** The config comes with the pull request, so it must not steer a workflow's value into these. */
const STEERS_PROGRAMS =
  /^(?:PATH|HOME|ENV|IFS|SHELL(?:OPTS)?|PS4|CC|CXX|CUDACXX|(?:LD|DYLD|BASH|NODE|GIT|SSL|OPENSSL|CMAKE_RIG|INPUT)_.*|PYTHON.*|.*_PROXY)$/i

/** Every option that can be set, or what is wrong with the project's declarations. */
export function knownOptions({ config, configFile }: Pick<Project, 'config' | 'configFile'>): {
  options: NamedOption[]
  problems: Diagnostic[]
} {
  const options = [{ flydsl: FLYDSL }, config['option-groups']].flatMap((groups) =>
    flatten({ groups }),
  )
  const taken = new Set<string>()
  const problems = options.flatMap(({ path, variable }) => {
    const twice = [path, variable].find((name) => taken.has(name))
    taken.add(path).add(variable)
    const isRefused = isReserved(variable) || STEERS_PROGRAMS.test(variable)
    const cause = twice
      ? `${twice} is declared twice`
      : isRefused
        ? `${variable} controls other programs, so it cannot be an option`
        : ''
    return cause
      ? error('bad-config', `option-groups: ${path}: ${cause}.`, { file: configFile })
      : []
  })
  return { options, problems }
}

function parseSetting(line: string, options: readonly NamedOption[]): Setting | Diagnostic {
  const refuse = (invalid: Failure, subject = 'options', hint?: string): Diagnostic =>
    error('bad-usage', invalid.about(subject), { hint })
  const equals = line.indexOf('=')
  if (equals < 0) return refuse(new Failure(`${quoted(line)} is not name=value`))
  const name = line.slice(0, equals).trim()
  const option = options.find(({ path, variable }) => name === path || name === variable)
  if (!option) {
    const guess = closest(
      name,
      options.flatMap(({ path, variable }) => [path, variable]),
    )
    return refuse(
      new Failure(`there is no option ${quoted(name)}`, guess),
      'options',
      '`cmake-rig options` lists them.',
    )
  }
  const value = option.type.parse(line.slice(equals + 1).trim())
  return value instanceof Failure
    ? refuse(value, `options: ${option.path}`)
    : { option, value: option.type.format(value) }
}

export function parseSettings(
  lines: readonly string[],
  options: readonly NamedOption[],
): { settings: Setting[]; problems: Diagnostic[] } {
  const results = lines.map((line) => parseSetting(line, options))
  return {
    settings: results.filter((result) => 'option' in result),
    problems: results.filter((result) => 'severity' in result),
  }
}
