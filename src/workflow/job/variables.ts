// Hands variables on to our later steps. GITHUB_ENV would not do: it cannot unset a variable, it prints
// each value in every later step, and a toolchain's libraries can keep other actions from starting.
import path from 'node:path'
import { unique } from '../../collections/collections.js'
import { entriesOf } from '../../environment/exports.js'
import { canonicalName, type Variables } from '../../system/variables.js'

export interface VariableChange {
  readonly name: string
  /** Undefined stands for a variable that is not set. */
  readonly before?: string
  readonly after?: string
}

export function changesBetween(before: Variables, after: Variables): VariableChange[] {
  return unique([...Object.keys(before), ...Object.keys(after)])
    .map((name) => ({ name, before: before[name], after: after[name] }))
    .filter((change) => change.before !== change.after)
}

/** A script may also write to GITHUB_ENV or GITHUB_PATH. What it has written there counts too. */
function valueFor({ name, before, after }: VariableChange): string | undefined {
  const current = process.env[name]
  if (current === before) return after
  if (canonicalName(process, name) !== 'PATH') return current
  const [old = [], own = [], now = []] = [before, after, current].map((value) =>
    entriesOf(value, path.delimiter),
  )
  const added = now.filter((entry) => !old.includes(entry) && !own.includes(entry))
  return [...added, ...own].join(path.delimiter)
}

export function applyChanges(changes: readonly VariableChange[]): void {
  for (const change of changes) {
    const value = valueFor(change)
    if (value === undefined) Reflect.deleteProperty(process.env, change.name)
    else process.env[change.name] = value
  }
}
