// What a test's ENVIRONMENT and ENVIRONMENT_MODIFICATION do to the variables that it inherits.
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { compareVersions } from '../../environment/folders.js'
import { canonicalName, type Variables } from '../../system/variables.js'
import type { ListedTest } from './listing.js'

type Operation = (old: string, value: string) => string | undefined

const appending =
  (separator: string): Operation =>
  (old, value) =>
    old ? old + separator + value : value
const prepending =
  (separator: string): Operation =>
  (old, value) =>
    old ? value + separator + old : value

const OPERATIONS = new Map<string, Operation>([
  ['set', (_, value) => value],
  ['unset', () => undefined],
  ['string_append', appending('')],
  ['string_prepend', prepending('')],
  ['path_list_append', appending(path.delimiter)],
  ['path_list_prepend', prepending(path.delimiter)],
  ['cmake_list_append', appending(';')],
  ['cmake_list_prepend', prepending(';')],
])

/** The variables that the test sets. Those that it unsets are undefined. `version` is that of CTest. */
export function ownVariablesOf(
  { properties }: ListedTest,
  inherited: Variables,
  version: string,
): Variables | Failure {
  const set: Record<string, string | undefined> = {}
  for (const entry of properties.ENVIRONMENT ?? []) {
    const [, name = '', value] = /^([^=]*)(?:=([^]*))?$/.exec(entry) ?? []
    if (name) set[canonicalName(process, name)] = value
  }
  const unmodified = (name: string): string | undefined => (name in set ? set : inherited)[name]
  const modified = new Map<string, string | undefined>()
  const current = (name: string): string | undefined => {
    if (!modified.has(name)) return unmodified(name)
    // Before CTest 4.4, an operation after `unset` starts from the unmodified value.
    return (
      modified.get(name) ?? (compareVersions(version, '4.4') < 0 ? unmodified(name) : undefined)
    )
  }
  for (const entry of properties.ENVIRONMENT_MODIFICATION ?? []) {
    const [, typedName = '', operator = '', value = ''] =
      /^([^=]*)=([^:]*):([^]*)$/.exec(entry) ?? []
    const [name, operation] = [canonicalName(process, typedName), OPERATIONS.get(operator)]
    if (operator === 'reset') modified.delete(name)
    else if (operation) {
      modified.set(name, operation(current(name) ?? '', value))
    } else {
      return new Failure(
        `its ENVIRONMENT_MODIFICATION has ${quoted(entry)}, which is not NAME=operation:value with an operation that CMake knows`,
      )
    }
  }
  return { ...set, ...Object.fromEntries(modified) }
}
