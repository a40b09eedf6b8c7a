// The last lines of a report: the commands that put things right.
import { isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { shellQuote } from '../options/shell-words.js'
import type { Settings } from '../project/settings.js'
import type { Report } from './report.js'

/** How the reader starts cmake-rig, and the settings with which it has to run. */
export interface Invocation {
  program: string
  settings: Settings
}

export interface Advice {
  /** A sentence that ends in a colon. */
  text: string
  command: string
}

/** The command that works on the same files, in the same way, as this run. */
function commandLine(name: 'generate' | 'import', { program, settings }: Invocation): string {
  const flag = (key: string, value: string | undefined): string[] =>
    value ? [`--${key}`, value] : []
  const switches = [
    ...(name === 'generate' ? (['prune'] as const) : []),
    'force',
    'only-new',
  ] as const
  const folder = settings['working-directory']
  const words = [
    ...flag('working-directory', folder === '.' ? undefined : folder),
    ...flag('config-file', settings['config-file']),
    ...flag('dialect', settings.dialect),
    ...(settings.exclude ?? []).flatMap((glob) => flag('exclude', glob)),
    ...switches.filter((key) => settings[key]).map((key) => `--${key}`),
    ...flag('base', settings.base),
    ...settings.paths.map((path) => (path.startsWith('-') ? `./${path}` : path)),
  ]
  return [program, name, ...words.map(shellQuote)].join(' ')
}

/** No advice, one command, or one for each side where it is not known which is right. */
export function adviceFor(
  { diagnostics, base }: Pick<Report, 'diagnostics' | 'base'>,
  { program, settings }: Invocation,
): Advice[] {
  const has = (wanted: Diagnostic['fix']): boolean => diagnostics.some(({ fix }) => fix === wanted)
  // Once the edit is committed, HEAD no longer tells what is new.
  const pinned = settings['only-new'] ? (settings.base ?? base) : undefined
  const command = (name: 'generate' | 'import', changes: Partial<Settings> = {}): string =>
    commandLine(name, { program, settings: { ...settings, base: pinned, ...changes } })
  const errors = diagnostics.filter(isError)
  const run = errors.some(({ fix }) => fix === undefined)
    ? 'fix the other errors, then run:'
    : 'run:'
  // A test that gets a row may still need other ports, or another place.
  const needsGenerate = has('generate') || errors.some(({ code }) => code === 'test-not-in-table')
  const importing =
    command('import', { force: has('force') }) + (needsGenerate ? ` && ${command('generate')}` : '')

  if (has('either') || has('force')) {
    return [
      {
        text: `To discard your edits to the CMake, ${run}`,
        command: command('generate', { force: true }),
      },
      { text: 'To keep what the CMake says, run:', command: importing },
    ]
  }
  if (has('import')) return [{ text: 'To keep what the CMake says, run:', command: importing }]
  const generate = command('generate', { base: settings['only-new'] ? settings.base : undefined })
  return has('generate')
    ? [{ text: `To bring the CMake up to date, ${run}`, command: generate }]
    : []
}
