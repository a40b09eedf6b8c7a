// Reads the outputs of release 1.0. There a test with `gpus` stood behind a shell script, which the
// file defined, and asked for its GPUs by RESOURCE_GROUPS. Generate brings such blocks up to date.
import { isDeepStrictEqual } from 'node:util'
import { isVariable, unquote } from '../../../cmake/arguments.js'
import type { Call } from '../../../cmake/call.js'
import { GPUS_MEASUREMENT } from '../../../options/gpu-need.js'
import { SupportBlock } from '../../outputs/codec.js'
import type { Definition } from '../definition.js'
import type { Cell } from '../test.js'

const VARIABLE = 'CMAKE_RIG_GPU_LAUNCHER'
const REFERENCE = `\${${VARIABLE}}`
/** What stood before a test's command. */
const WORDS = ['sh', '-c', `"${REFERENCE}exit 127"`, 'sh']

export function readLauncherBlock(calls: readonly Call[]): SupportBlock | undefined {
  const isLauncher = calls.length === 1 && calls[0]?.name === 'set' && calls[0].args[0] === VARIABLE
  return isLauncher
    ? new SupportBlock(`set(${VARIABLE})`, calls, { reference: REFERENCE })
    : undefined
}

/** The block as it is written today. */
export function withoutLauncher(block: Definition): Definition {
  const command = block.keywords.get('COMMAND') ?? []
  if (!WORDS.every((word, index) => command[index] === word)) return block
  const [, count] = /^(\d+),gpus:1$/.exec(block.properties.get('RESOURCE_GROUPS') ?? '') ?? []
  if (count === undefined || block.properties.has('MEASUREMENT')) return block

  const [program = '', ...rest] = command.slice(WORDS.length)
  const target = /^\$<\$<TARGET_EXISTS:([^>]+)>/.exec(unquote(program))?.[1]
  const properties = new Map(block.properties).set('MEASUREMENT', `${GPUS_MEASUREMENT}=${count}`)
  properties.delete('RESOURCE_GROUPS')
  return {
    ...block,
    properties,
    keywords: new Map(block.keywords).set('COMMAND', [target ?? program, ...rest]),
  }
}

export function hasOldForm(code: string): boolean {
  return code.includes(REFERENCE)
}

/** Release 1.0 put every variable of a command in quotes, and wrote nothing for a need of 0 GPUs. */
export function wasWrittenAs(column: string, cell: Cell, found: Cell): boolean {
  if (column === 'gpus') return cell.text === '0' && found.text === ''
  const quoted = cell.args.map((arg) => (isVariable(arg) ? `"${arg}"` : arg))
  return column === 'command' && isDeepStrictEqual(quoted, found.args)
}
