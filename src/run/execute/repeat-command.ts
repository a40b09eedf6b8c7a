// The shell command that runs a failed test again, from the shell in which cmake-rig was started.
import path from 'node:path'
import { entriesOf } from '../../environment/exports.js'
import { shellQuote } from '../../options/shell-words.js'
import { looksSecret, VARIABLE_NAME, type Variables } from '../../system/variables.js'

export interface RepeatSettings {
  /** The variables of that shell. */
  readonly shell: Variables
  /** Those that every test inherits from us. */
  readonly inherited: Variables
  /** The names of the variables whose values may not be shown. */
  readonly hidden: readonly string[]
}

export interface RepeatedTest {
  readonly folder: string
  readonly command: readonly string[]
  /** What the test's own properties set. */
  readonly own: Variables
  /** What we have set for it, such as its mask. */
  readonly assigned: Variables
}

/** A shorter value is found inside others by chance. */
const SHORTEST_SECRET = 4
const SHORTEST_LIST = 20
/** These serve only to configure a build, and name files that are gone after the run. */
const OUR_OWN = /^(?:CMAKE_RIG_|CTEST_INTERACTIVE_DEBUG_MODE$)/

/** The value in shell syntax. Where it contains one of `others`, it refers to that variable. */
function spelled(
  value: string,
  others: readonly (readonly [name: string, value: string])[],
): string {
  const [first, ...rest] = others
  if (value === '') return ''
  if (!first) return shellQuote(value)
  const [name, text] = first
  return value
    .split(text)
    .map((part) => spelled(part, rest))
    .join(`"$${name}"`)
}

export function repeatCommand(
  { folder, command, own, assigned }: RepeatedTest,
  { shell, inherited, hidden }: RepeatSettings,
): string {
  const secrets = [...hidden, ...Object.keys(inherited).filter(looksSecret)]
    .filter((name) => inherited[name] && VARIABLE_NAME.test(name))
    .map((name) => [name, inherited[name] ?? ''] as const)
  function assignment(name: string, value: string): string {
    if (name in assigned) return shellQuote(`${name}=${value}`)
    // The environment drops empty and repeated entries from a list.
    const old = entriesOf(shell[name], path.delimiter).join(path.delimiter)
    const references = [
      ...secrets.filter(([other, secret]) => other === name || secret.length >= SHORTEST_SECRET),
      // A list such as PATH is easier to read if only what was added is spelled out.
      ...(old.length >= SHORTEST_LIST && VARIABLE_NAME.test(name) ? [[name, old] as const] : []),
    ]
    return `${shellQuote(name)}=${spelled(value, references)}`
  }

  const isShown = (name: string): boolean => !hidden.includes(name) && !OUR_OWN.test(name)
  const ofRun = Object.keys({ ...shell, ...inherited })
    .filter((name) => isShown(name) && inherited[name] !== shell[name])
    .map((name) => [name, inherited[name]] as const)
  const changes = Object.entries({ ...Object.fromEntries(ofRun), ...own, ...assigned })
  const words = [
    ...changes.flatMap(([name, value]) =>
      value === undefined && name in shell ? `-u ${shellQuote(name)}` : [],
    ),
    ...changes.flatMap(([name, value]) => (value === undefined ? [] : assignment(name, value))),
  ]
  // `env` would take a program whose path has = for one more variable.

  const run = command[0]?.includes('=') ? ['sh', '-c', 'exec "$0" "$@"', ...command] : command
  return `(cd ${shellQuote(folder)} && ${[...(words.length > 0 ? ['env', ...words] : []), ...run.map(shellQuote)].join(' ')})`
}
