import { shellQuote } from '../options/shell-words.js'
import type { Settings } from '../project/settings.js'

/** The generate command that works on the same files, in the same way, as this run. */
export function fixCommand(program: string, settings: Settings): string {
  const flag = (name: string, value: string | undefined): string[] =>
    value ? [`--${name}`, value] : []
  const switches = (['prune', 'force', 'only-new'] as const).filter((name) => settings[name])
  const folder = settings['working-directory']
  const words = [
    ...flag('working-directory', folder === '.' ? undefined : folder),
    ...flag('config-file', settings['config-file']),
    ...flag('dialect', settings.dialect),
    ...(settings.exclude ?? []).flatMap((glob) => flag('exclude', glob)),
    ...switches.map((name) => `--${name}`),
    ...flag('base', settings.base),
    ...settings.paths.map((path) => (path.startsWith('-') ? `./${path}` : path)),
  ]
  return [program, 'generate', ...words.map(shellQuote)].join(' ')
}
