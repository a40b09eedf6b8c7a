// The CMake of a Paddle row, in both dialects.
import { quote, quoteIfNeeded, unquote } from '../cmake/arguments.js'
import { guardFor, type Call } from '../cmake/call.js'
import { memoized } from '../collections/collections.js'
import { Frame } from '../reconcile/format.js'
import type { ColumnTypes } from './columns.js'
import {
  conditionsCell,
  splitGuarded,
  splitPort,
  testBlock,
  valueAfter,
  type Guess,
} from './guarded.js'
import { PORT_VARIABLE, type Test } from './test.js'

const BUILD_PYTHON = ':${PADDLE_BINARY_DIR}/python'
const LABEL = 'RUN_TYPE='
const ANY_ARCH = 'LOCAL_ALL_ARCH'
const ANY_OS = 'LOCAL_ALL_PLAT'

const NOT_ALTERNATIVES = new Set(['(', ')', 'OR', ANY_ARCH, ANY_OS])

const opening = (variable: string): Frame =>
  new Frame(`set(${variable})`, [{ name: 'set', args: [variable, 'ON'] }], variable)

export const OPENING_FRAMES = [opening(ANY_ARCH), opening(ANY_OS)]

export function subdirectoryFrame(folder: string): Frame {
  const args = [quoteIfNeeded(folder).replace(/\$(?=\w*\{)/g, '\\$&')]
  return new Frame(`add_subdirectory(${folder})`, [{ name: 'add_subdirectory', args }])
}

function anyOf(variables: readonly string[], otherwise: string): string {
  return variables.length === 0 ? otherwise : `(${variables.join(' OR ')})`
}

// Rows with the same cell share one array, so each of these is worked out once.
const guardsOf = memoized((arch: Test['arch']) =>
  memoized((os: Test['os']) => {
    const systems = os.map((each) => each.toUpperCase())
    const platform = `${anyOf(arch, ANY_ARCH)} AND ${anyOf(systems, ANY_OS)}`
    return memoized((conditions: Test['conditions']) => [...conditions, platform].map(guardFor))
  }),
)

const environmentOf = memoized((envs: Test['envs']) =>
  quote(
    envs.map((item) => (item.startsWith('PYTHONPATH=') ? item + BUILD_PYTHON : item)).join(';'),
  ),
)

const labelOf = memoized((runType: string) => quote(LABEL + runType))
const inQuotes = memoized(quote)

function shellCall({ name, launcher, style, timeout, run_type, port, envs }: Test): Call {
  const args = [name, 'START_BASH', quoteIfNeeded(launcher)]
  if (style === 'paddle' && timeout) args.push('TIMEOUT', inQuotes(timeout))
  const others = envs.length > 0 ? `;${environmentOf(envs).slice(1)}` : '"'
  args.push('LABELS', labelOf(run_type), 'ENVS', `"${PORT_VARIABLE.paddle}=${port}${others}`)
  return { name: 'bash_test_modules', args }
}

function pythonCall({ name, envs }: Test): Call {
  const args =
    envs.length > 0 ? [name, 'MODULES', name, 'ENVS', environmentOf(envs)] : [name, 'MODULES', name]
  return { name: 'py_test_modules', args }
}

export function paddleCalls(test: Test): Call[] {
  const { name, timeout, run_serial, run_type, launcher, style } = test
  const properties = timeout
    ? [name, 'PROPERTIES', 'TIMEOUT', inQuotes(timeout)]
    : [name, 'PROPERTIES']
  if (run_serial) properties.push('RUN_SERIAL', run_serial)
  // The script of 2022 drops a Python test's label when it has no other property.
  if (run_type && !launcher && (style === 'paddle' || timeout || run_serial)) {
    properties.push('LABELS', labelOf(run_type))
  }
  const guards = guardsOf(test.arch)(test.os)(test.conditions)
  return testBlock(guards, launcher ? shellCall(test) : pythonCall(test), properties)
}

function alternatives(tokens: readonly string[]): string[] {
  return tokens.filter((token) => !NOT_ALTERNATIVES.has(token))
}

export function guessPaddle(commands: readonly Call[], types: ColumnTypes): Guess | undefined {
  const block = splitGuarded(commands)
  const platform = block?.guards.at(-1)
  if (!block || !platform) return undefined
  const { args, name } = block.call
  const isShell = name === 'bash_test_modules'
  const typed = valueAfter(args, 'ENVS')
  const { port, envs } = isShell ? splitPort(typed, PORT_VARIABLE.paddle) : { port: 0, envs: typed }
  const and = platform.indexOf('AND')
  const cells = {
    name: args[0],
    os: alternatives(platform.slice(and + 1)).join(';'),
    arch: types.arch.format(alternatives(platform.slice(0, and))),
    timeout: valueAfter(block.properties, 'TIMEOUT'),
    run_type: valueAfter(isShell ? args : block.properties, 'LABELS').slice(LABEL.length),
    launcher: valueAfter(args, 'START_BASH'),
    run_serial: valueAfter(block.properties, 'RUN_SERIAL'),
    envs: envs
      .split(';')
      .map((item) => (item.startsWith('PYTHONPATH=') ? item.slice(0, -BUILD_PYTHON.length) : item))
      .join(';'),
    conditions: conditionsCell(block.guards.slice(0, -1)),
  }
  return { cells, port }
}

/** The frames that these commands would be, were they written plainly. */
export function paddleFrames(commands: readonly Call[]): Frame[] {
  return commands.flatMap(({ name, args: [first = ''] }) => {
    if (name === 'set' && commands.length === 1) {
      return OPENING_FRAMES.filter(({ key }) => key === `set(${first})`)
    }
    const folder = unquote(first).replace(
      /^(?:\.|\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\})\/|\/$/g,
      '',
    )
    // A folder that is a variable is most likely among the block's own words, as in a foreach().
    if (name === 'add_subdirectory' && folder.includes('${')) {
      return commands.length === 1
        ? []
        : commands.flatMap(({ args }) => args.map((arg) => subdirectoryFrame(unquote(arg))))
    }
    const isChild = name === 'add_subdirectory' && !/^\.{0,2}$|\//.test(folder)
    return isChild ? subdirectoryFrame(folder) : []
  })
}
