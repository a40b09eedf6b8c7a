// The CMake of a plain row: `add_test` and its properties, for CMake 3.20 and later.
import { quote, quoteIfNeeded, unquote } from '../cmake/arguments.js'
import { guarded, guardFor, type Call } from '../cmake/call.js'
import { printTokens } from '../cmake/printer.js'
import { Failure } from '../diagnostics/failure.js'
import { Frame } from '../reconcile/format.js'
import type { ColumnTypes } from './columns.js'
import { LAUNCHER_FRAME, LAUNCHER_WORDS } from './gpu-launcher.js'
import {
  conditionsCell,
  splitGuarded,
  splitPort,
  testBlock,
  valueAfter,
  type Guess,
} from './guarded.js'
import { PORT_VARIABLE, type Test } from './test.js'

// The variable LINUX is not set before CMake 3.25.
const OS_TESTS = new Map([
  ['linux', 'CMAKE_SYSTEM_NAME STREQUAL "Linux"'],
  ['win32', 'WIN32'],
  ['apple', 'APPLE'],
])
const ADD_TEST_KEYWORD = /^(?:NAME|COMMAND|CONFIGURATIONS|WORKING_DIRECTORY|COMMAND_EXPAND_LISTS)$/
const ARCH_WARNING = 'the warning about undefined arch variables'

export function archWarningFrame(variables: readonly string[]): Frame {
  const undefinedAll = variables.map((variable) => `NOT DEFINED ${variable}`).join(' AND ')
  const message = `Tests that have an arch are off, as none of these is defined: ${variables.join(', ')}`
  const warning = { name: 'message', args: ['WARNING', quote(message)] }
  return new Frame(ARCH_WARNING, guarded([guardFor(undefinedAll)], [warning]))
}

function printWord(word: string): string {
  // add_test takes its keywords for its own even in quotes, but not from a generator expression.
  if (ADD_TEST_KEYWORD.test(word)) return `"$<1:${word}>"`
  return word.includes('$') ? quote(word) : quoteIfNeeded(word)
}

/** add_test resolves a target only as its first word, so behind the launcher this does it. */
function targetOrProgram(word: string): string {
  if (!/^[\w.+-]+(?:::[\w.+-]+)*$/.test(word)) return word
  const exists = `$<TARGET_EXISTS:${word}>`
  return `$<${exists}:$<TARGET_FILE:${word}>>$<$<NOT:${exists}>:${word}>`
}

function addTest({ name, command, gpus, working_directory }: Test): Call {
  const [program = '', ...rest] = command
  const words = (gpus > 0 ? [targetOrProgram(program), ...rest] : command).map(printWord)
  const args = ['NAME', name, 'COMMAND', ...(gpus > 0 ? LAUNCHER_WORDS : []), ...words]
  if (working_directory) args.push('WORKING_DIRECTORY', printWord(working_directory))
  return { name: 'add_test', args }
}

export function plainCalls(test: Test): Call[] {
  const { name, timeout, labels, port, envs, gpus, run_serial } = test
  const environment = port === 0 ? envs : [`${PORT_VARIABLE.plain}=${port}`, ...envs]
  const properties = [name, 'PROPERTIES']
  if (timeout) properties.push('TIMEOUT', timeout)
  if (labels.length > 0) properties.push('LABELS', quote(labels.join(';')))
  if (environment.length > 0) properties.push('ENVIRONMENT', quote(environment.join(';')))
  if (gpus > 0) properties.push('RESOURCE_GROUPS', `"${gpus},gpus:1"`)
  if (run_serial) properties.push('RUN_SERIAL', run_serial)
  const systems = test.os.map((os) => OS_TESTS.get(os)).join(' OR ')
  const guards = [...test.conditions, systems, test.arch.join(' OR ')].filter(Boolean).map(guardFor)
  return testBlock(guards, addTest(test), properties)
}

function readWord(argument: string): string {
  const word = unquote(argument)
  const keyword = /^\$<1:(\w+)>$/.exec(word)?.[1]
  return keyword !== undefined && ADD_TEST_KEYWORD.test(keyword) ? keyword : word
}

function readCommand(args: readonly string[], hasLauncher: boolean): string[] {
  const end = args.indexOf('WORKING_DIRECTORY')
  const start = args.indexOf('COMMAND') + 1 + (hasLauncher ? LAUNCHER_WORDS.length : 0)
  const [program = '', ...rest] = args.slice(start, end < 0 ? undefined : end).map(readWord)
  const target = hasLauncher ? /^\$<\$<TARGET_EXISTS:([^>]+)>/.exec(program)?.[1] : undefined
  return [target ?? program, ...rest]
}

/** Takes the innermost guard off if it is a valid cell of this column, and returns that cell. */
function takeGuard(
  guards: (readonly string[])[],
  toCell: (parts: string[]) => string,
  type: ColumnTypes['os'],
): string {
  const cell = toCell(printTokens(guards.at(-1) ?? []).split(' OR '))
  if (guards.length === 0 || type.parse(cell) instanceof Failure) return ''
  guards.pop()
  return cell
}

function osCell(parts: string[]): string {
  const words = [...OS_TESTS.keys()]
  return parts.map((part) => words.find((word) => OS_TESTS.get(word) === part) ?? '?').join(';')
}

export function guessPlain(commands: readonly Call[], types: ColumnTypes): Guess | undefined {
  const block = splitGuarded(commands)
  if (block?.call.name !== 'add_test') return undefined
  const { guards, call, properties: set } = block
  const gpus = valueAfter(set, 'RESOURCE_GROUPS').split(',', 1).join('')
  const typed = valueAfter(set, 'ENVIRONMENT')
  const { port, envs } = splitPort(typed, PORT_VARIABLE.plain)
  const cells = {
    name: call.args[1],
    command: types.command.format(readCommand(call.args, gpus !== '')),
    arch: takeGuard(guards, (parts) => types.arch.format(parts), types.arch),
    os: takeGuard(guards, osCell, types.os),
    conditions: conditionsCell(guards),
    timeout: valueAfter(set, 'TIMEOUT'),
    labels: valueAfter(set, 'LABELS'),
    gpus,
    run_serial: valueAfter(set, 'RUN_SERIAL'),
    envs: port === 0 ? typed : envs,
    working_directory: readWord(quote(valueAfter(call.args, 'WORKING_DIRECTORY'))),
  }
  return { cells, port }
}

/** The frames that these commands would be, were they written plainly. */
export function plainFrames([first, second]: readonly Call[]): Frame[] {
  if (first?.name === 'set' && `set(${first.args[0] ?? ''})` === LAUNCHER_FRAME.key) {
    return [LAUNCHER_FRAME]
  }
  if (first?.name !== 'if' || !second?.args[1]?.startsWith('"Tests that have an arch')) return []
  return [archWarningFrame(first.args.filter((token) => !/^(?:NOT|DEFINED|AND)$/.test(token)))]
}
