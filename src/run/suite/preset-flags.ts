// The flag of CTest that each field of a test preset stands for.

/** Fields whose value is the flag's value. */
const WITH_VALUE: Record<string, string> = {
  configuration: '--build-config',
  'execution.jobs': '--parallel',
  'execution.testLoad': '--test-load',
  'execution.timeout': '--timeout',
  'execution.showOnly': '--show-only',
}

/** The same, for fields that may have macros. */
const WITH_MACROS: Record<string, string> = {
  overwriteConfigurationFile: '--overwrite',
  'output.outputLogFile': '--output-log',
  'output.outputJUnitFile': '--output-junit',
  'filter.include.name': '-R',
  'filter.include.label': '-L',
  'filter.exclude.name': '-E',
  'filter.exclude.label': '-LE',
  'execution.resourceSpecFile': '--resource-spec-file',
}

const SWITCHES: Record<string, string> = {
  'output.shortProgress': '--progress',
  'output.quiet': '--quiet',
  'filter.include.useUnion': '--union',
  'execution.stopOnFailure': '--stop-on-failure',
  'execution.scheduleRandom': '--schedule-random',
}

const FIXTURE_FLAGS: Record<string, string> = { any: '-FA', setup: '-FS', cleanup: '-FC' }

interface IndexFilter {
  start?: number
  end?: number
  stride?: number
  specificTests?: number[]
}

function indexText({ start, end, stride, specificTests = [] }: IndexFilter): string {
  return [start, end, stride, ...specificTests].join()
}

/** `key` is a path such as `execution.jobs`. CTest has checked the type of `value`. */
export function flagsOfPreset(
  key: string,
  value: unknown,
  expand: (text: string) => string,
): string[] {
  const [withValue, withMacros, toggle] = [WITH_VALUE[key], WITH_MACROS[key], SWITCHES[key]]
  if (withValue) return [`${withValue}=${String(value)}`]
  if (toggle) return value ? [toggle] : []
  if (withMacros) {
    const texts = [value as string | string[]].flat().map(expand)
    return texts.filter(Boolean).map((text) => `${withMacros}=${text}`)
  }
  switch (key) {
    case 'output.verbosity':
      return value === 'default' ? [] : ['--verbose']
    case 'execution.noTestsAction':
      return value === 'default' ? [] : [`--no-tests=${String(value)}`]
    case 'execution.interactiveDebugging':
      return [`--interactive-debug-mode=${Number(value)}`]
    case 'execution.repeat': {
      const { mode, count } = value as { mode: string; count: number }
      return [`--repeat=${mode}:${count}`]
    }
    case 'filter.include.index':
      return [`-I=${typeof value === 'string' ? expand(value) : indexText(value as IndexFilter)}`]
    case 'filter.exclude.fixtures':
      return Object.entries(value as Record<string, string>).flatMap(([kind, pattern]) =>
        FIXTURE_FLAGS[kind] ? `${FIXTURE_FLAGS[kind]}=${expand(pattern)}` : [],
      )
    default:
      return []
  }
}
