// The code that `env` prints, for each kind of shell.
import type { Environment } from '../environment/resolve.js'
import { shellQuote } from '../options/shell-words.js'

export const SHELL_NAMES = ['sh', 'powershell'] as const

interface Shell {
  exporting(environment: Environment): string
  /** `eval` has the status of the code that it is given, and not that of the command that printed it. */
  failing(status: number): string
}

/** A bash on Windows hands us its PATH in the form of Windows, but cannot read that form itself. */
function pathForBash(value: string): string {
  const drives = process.env.MSYSTEM ? '' : '/cygdrive'
  const forBash = (folder: string): string =>
    folder.replace(/^(\w):/, (_, drive: string) => `${drives}/${drive.toLowerCase()}`)
  return value.replaceAll('\\', '/').split(';').filter(Boolean).map(forBash).join(':')
}

function exportLine(name: string, value: string): string {
  return process.platform === 'win32' && name.toUpperCase() === 'PATH'
    ? `export PATH=${shellQuote(pathForBash(value))}\n`
    : `export ${name}=${shellQuote(value)}\n`
}

const sh: Shell = {
  exporting: ({ exports, outdated }) =>
    [
      ...outdated.map((name) => `unset ${shellQuote(name)}\n`),
      ...exports.map(({ name, value }) => exportLine(name, value)),
    ].join(''),
  failing: (status) => `(exit ${status})\n`,
}

/** One line of ASCII, since PowerShell reads our output by lines, and in the console's code page. */
function powerShellQuote(text: string): string {
  const escaped = text.replace(/[`"$]/g, '`$&')
  return `"${escaped.replace(/[^ -~]/g, (character) => `$([char]${character.charCodeAt(0)})`)}"`
}

const powershell: Shell = {
  exporting: ({ exports, outdated }) =>
    [
      ...outdated.map((name) => `$env:${name} = $null\n`),
      ...exports.map(({ name, value }) => `$env:${name} = ${powerShellQuote(value)}\n`),
    ].join(''),
  failing: (status) => `throw 'cmake-rig env has failed with status ${status}.'\n`,
}

export function shellFor(name: (typeof SHELL_NAMES)[number] | undefined): Shell {
  const { MSYSTEM, SHELL } = process.env
  const usual = process.platform === 'win32' && !MSYSTEM && !SHELL ? 'powershell' : 'sh'
  return { sh, powershell }[name ?? usual]
}
