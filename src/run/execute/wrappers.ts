// Two things that Node cannot do for a program that it starts. Another program does them, and then
// becomes the test.
import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import { lazy } from '../../collections/collections.js'
import { attempt } from '../../system/files.js'
import { VARIABLE_NAME, type Variables } from '../../system/variables.js'

export interface Launch {
  readonly command: readonly string[]
  readonly variables: Variables
}

export function pinnedTo(
  processors: readonly number[],
  taskset: string | undefined,
  launch: Launch,
): Launch {
  return taskset && processors.length > 0
    ? { ...launch, command: [taskset, '--cpu-list', processors.join(), ...launch.command] }
    : launch
}

/** The inherited variables that are not UTF-8. Node has replaced some of their bytes. */
const rawVariables = lazy(() => {
  const entries = attempt(() => fs.readFileSync('/proc/self/environ', 'latin1').split('\0')) ?? []
  return entries
    .map((entry) => ({
      name: entry.split('=', 1).join(''),
      bytes: Buffer.from(entry.slice(entry.indexOf('=') + 1), 'latin1'),
    }))
    .filter(({ name, bytes }) => !isUtf8(bytes) && VARIABLE_NAME.test(name))
})

/** Gives such variables their bytes back. They travel as escapes, which a shell then reads. */
export function withRawVariables(launch: Launch): Launch {
  const damaged = rawVariables().filter(
    ({ name, bytes }) => launch.variables[name] === bytes.toString(),
  )
  if (damaged.length === 0) return launch
  const escaped = damaged.map(
    ({ name, bytes }) =>
      [name, Array.from(bytes, (byte) => `\\${byte.toString(8)}`).join('')] as const,
  )
  // The dot keeps the shell from dropping line breaks at the end.
  const steps = damaged.map(({ name }) => `${name}=$(printf "$${name}."); ${name}=\${${name}%.}; `)
  return {
    command: ['/bin/sh', '-c', `${steps.join('')}exec "$0" "$@"`, ...launch.command],
    variables: { ...launch.variables, ...Object.fromEntries(escaped) },
  }
}
