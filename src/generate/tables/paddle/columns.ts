// The columns of a Paddle table, in the order of a table that has no header.
import {
  checkListItem,
  joinItems,
  quote,
  quoteIfNeeded,
  splitItems,
} from '../../../cmake/arguments.js'
import { Failure } from '../../../diagnostics/failure.js'
import { quoted } from '../../../diagnostics/wording.js'
import { string, validated } from '../../../options/types.js'
import type { Config } from '../../../project/config.js'
import * as types from '../cell-types.js'
import type { Column } from '../column.js'
import { propertyOf, valueAfter, type Definition } from '../definition.js'
import { PADDLE_PORT, portCountColumn, splitPort, type PortAndRest } from '../port-cells.js'
import { cellOf, type Test } from '../test.js'
import { memoized } from '../../../collections/collections.js'

export const SHELL_COMMAND = 'bash_test_modules'
export const PYTHON_COMMAND = 'py_test_modules'
export const ANY_ARCH = 'LOCAL_ALL_ARCH'
export const ANY_OS = 'LOCAL_ALL_PLAT'

const PYTHON_LAUNCHER = 'test_runner.py'
const BUILD_PYTHON = ':${PADDLE_BINARY_DIR}/python'
const LABEL = 'RUN_TYPE='
/** Paddle's functions split their arguments more than once, and `\;` survives only one of them. */
const SEMICOLON = '$<SEMICOLON>'
const PLATFORM = new RegExp(
  `^(?:${ANY_ARCH}|\\(([\\w ]+)\\)) AND (?:${ANY_OS}|\\(([A-Z\\d ]+)\\))$`,
)

const ARCHS = ['gpu', 'rocm', 'xpu', 'ascend', 'ascend_cl']
const RUN_TYPES = [
  'NIGHTLY',
  'EXCLUSIVE',
  'CINN',
  'DIST',
  'HYBRID',
  'GPUPS',
  'INFER',
  'EXCLUSIVE:NIGHTLY',
  'DIST:NIGHTLY',
]

const launcherType: types.CellType = {
  ...types.single(
    validated(string, (text) => {
      if (text === PYTHON_LAUNCHER) return ''
      if (text.endsWith('.sh') && !text.includes(';')) return checkListItem(text)
      return new Failure(`${quoted(text)} is neither ${PYTHON_LAUNCHER} nor a script ending in .sh`)
    }),
  ),
  format: ([script = PYTHON_LAUNCHER]) => script,
}

export function environmentOf(block: Definition): PortAndRest {
  const list = valueAfter(block, 'ENVS')
  if (block.command !== SHELL_COMMAND) return { port: undefined, rest: list }
  const { port, rest } = splitPort(list, PADDLE_PORT)
  return { port: port === 0 ? undefined : port, rest }
}

type PlatformCells = Partial<Record<string, string>>

/** The arch and the os that a guard stands for. There are none if it does not have their form. */
function platformCells(guard: string, archs: types.CellType): PlatformCells {
  const platform = PLATFORM.exec(guard)
  const arch = archs.format(platform?.[1]?.split(' OR ') ?? [])
  const os = platform?.[2]?.replaceAll(' OR ', ';') ?? ''
  const isValid = !(
    archs.parse(arch) instanceof Failure || types.systems.parse(os) instanceof Failure
  )
  return platform && isValid ? { arch, os } : {}
}

function readRunType(block: Definition, row: Test | undefined): string {
  if (block.command === SHELL_COMMAND) return valueAfter(block, 'LABELS').replace(LABEL, '')
  // The script of 2022 writes no label for a Python test that has no other property.
  if (row?.dialect === 'paddle-2022' && block.properties.size === 0) {
    return cellOf(row, 'run_type').items[0] ?? ''
  }
  return propertyOf(block, 'LABELS').replace(LABEL, '')
}

const isPythonPath = (item: string): boolean => item.startsWith('PYTHONPATH=')

function printEnvs(items: readonly string[]): string[] {
  const whole = items.map((item) => (isPythonPath(item) ? item + BUILD_PYTHON : item))
  return [quote(whole.map((item) => item.replaceAll(';', SEMICOLON)).join(';'))]
}

function readEnvs(block: Definition): string {
  const items = splitItems(environmentOf(block).rest).map((item) => item.replaceAll(SEMICOLON, ';'))
  const hasSuffix = (item: string): boolean => isPythonPath(item) && item.endsWith(BUILD_PYTHON)
  return joinItems(
    items.map((item) => (hasSuffix(item) ? item.slice(0, -BUILD_PYTHON.length) : item)),
  )
}

export function paddleColumns(config: Config): Column[] {
  const builtIn = ARCHS.map((word) => [word, [`WITH_${word.toUpperCase()}`]] as const)
  const archs = types.archs(new Map([...builtIn, ...config.archs]))
  // Most blocks have the same few guards.
  const platformOf = memoized((guard: string) => platformCells(guard, archs))
  const innermost = ({ guards }: Definition): PlatformCells => platformOf(guards.at(-1) ?? '')
  const guard = (name: string, type: types.CellType, print: Column['print']): Column => ({
    name,
    type,
    print,
    read: (block) => innermost(block)[name] ?? '',
  })
  return [
    guard('os', types.systems, (names) => [
      `(${names.map((name) => name.toUpperCase()).join(' OR ')})`,
    ]),
    guard('arch', archs, (variables) => [`(${variables.join(' OR ')})`]),
    {
      name: 'timeout',
      type: types.timeout,
      print: (items) => items.map(quote),
      read: (block) => propertyOf(block, 'TIMEOUT'),
      // Paddle's script copied any timeout, so a block that has "2m" still came from a row.
      mayBeInBlock: (text) => /^[\w .-]+$/.test(text),
    },
    {
      name: 'run_type',
      type: types.single(types.word([...RUN_TYPES, ...config['run-types']])),
      print: (items) => items.map((item) => quote(LABEL + item)),
      read: readRunType,
    },
    {
      name: 'launcher',
      type: launcherType,
      print: (items) => items.map(quoteIfNeeded),
      read: (block) => valueAfter(block, 'START_BASH'),
    },
    portCountColumn((block) => environmentOf(block).port),
    {
      name: 'run_serial',
      type: types.oneOrZero,
      print: (items) => items,
      read: (block) => propertyOf(block, 'RUN_SERIAL'),
    },
    { name: 'envs', type: types.assignments, print: printEnvs, read: readEnvs },
    {
      name: 'conditions',
      type: types.conditions,
      print: (conditions) => conditions,
      read: (block) =>
        joinItems('os' in innermost(block) ? block.guards.slice(0, -1) : block.guards),
    },
  ]
}
