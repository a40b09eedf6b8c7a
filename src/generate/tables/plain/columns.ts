// The columns of a plain table, in the order in which their CMake is written.
// To add a column, add its descriptor here.
import { joinItems, quote } from '../../../cmake/arguments.js'
import { Failure } from '../../../diagnostics/failure.js'
import { gpuNeed, GPUS_MEASUREMENT } from '../../../options/gpu-need.js'
import { string, validated } from '../../../options/types.js'
import { vendorSwitches, type Config } from '../../../project/config.js'
import * as types from '../cell-types.js'
import type { Column } from '../column.js'
import { propertyOf, type Definition } from '../definition.js'
import {
  PLAIN_PORT,
  portCountColumn,
  splitPort,
  withPort,
  type PortAndRest,
} from '../port-cells.js'
import { cellOf, portCountOf, portText, type Test } from '../test.js'
import { commandType, oneArgument } from './command.js'
import { printProperties, propertiesType } from './properties.js'

export interface PlainColumn extends Column {
  /** Where its CMake goes: into an `if()`, into `add_test`, among the properties, or nowhere. */
  readonly part: 'guards' | 'arguments' | 'properties' | undefined
  /** The CTest property that it sets, which the `properties` column then may not. */
  readonly property?: string
  /** For a column whose CMake also depends on other cells. */
  combine?(args: readonly string[], test: Test): readonly string[]
}

// The variable LINUX is not set before CMake 3.25.
const OS_CONDITIONS = new Map([
  ['linux', 'CMAKE_SYSTEM_NAME STREQUAL "Linux"'],
  ['win32', 'WIN32'],
  ['apple', 'APPLE'],
])

/** The words of the arch column, each with the CMake variables that it stands for. */
export function archWords(config: Config): Map<string, readonly string[]> {
  const { cuda, rocm } = vendorSwitches(config)
  return new Map([...Object.entries({ cuda, rocm, gpu: [...cuda, ...rocm] }), ...config.archs])
}

/** A column that is one CTest property. */
function property(
  name: string,
  ctestName: string,
  type: types.CellType,
  print: (text: string) => string,
): PlainColumn {
  return {
    name,
    part: 'properties',
    property: ctestName,
    type,
    print: (items) => [ctestName, print(joinItems(items))],
    read: (block) => propertyOf(block, ctestName),
  }
}

const asItIs = (text: string): string => text

/** A port is from the pool, unless the row has typed it into `envs`. */
export function environmentOf(block: Definition, row: Test | undefined): PortAndRest {
  const list = propertyOf(block, 'ENVIRONMENT')
  const split = splitPort(list, PLAIN_PORT)
  const isTyped =
    row && portCountOf(row) === 0 && cellOf(row, 'envs').text.startsWith(`${PLAIN_PORT}=`)
  return isTyped || !split.port ? { port: undefined, rest: list } : split
}

const gpusType = validated(string, (text) => {
  const need = gpuNeed.parse(text)
  return need instanceof Failure ? need : gpuNeed.format(need)
})

function gpusOf(block: Definition): string | undefined {
  const [name, need] = propertyOf(block, 'MEASUREMENT').split('=')
  return name === GPUS_MEASUREMENT ? need : undefined
}

function osCell(condition: string): string {
  const names = [...OS_CONDITIONS.keys()]
  return condition
    .split(' OR ')
    .map((part) => names.find((name) => OS_CONDITIONS.get(name) === part) ?? '?')
    .join(';')
}

/** The innermost guards are the arch and the os, unless the row has them as its own conditions. */
function guardCells(
  block: Definition,
  row: Test | undefined,
  archs: types.CellType,
): Record<string, string> {
  const guards = [...block.guards]
  const take = (
    column: string,
    type: types.CellType,
    toCell: (condition: string) => string,
  ): string => {
    const last = guards.at(-1)
    if (last === undefined) return ''
    const isCondition =
      row && cellOf(row, 'conditions').items.includes(last) && cellOf(row, column).args[0] !== last
    if (isCondition || type.parse(toCell(last)) instanceof Failure) return ''
    return toCell(guards.pop() ?? '')
  }
  const arch = take('arch', archs, (condition) => archs.format(condition.split(' OR ')))
  const os = take('os', types.systems, osCell)
  return { arch, os, conditions: joinItems(guards) }
}

export function plainColumns(config: Config): PlainColumn[] {
  const archs = types.archs(archWords(config))
  const guard = (name: string, type: types.CellType, print: Column['print']): PlainColumn => ({
    name,
    part: 'guards',
    type,
    print,
    read: (block, row) => guardCells(block, row, archs)[name] ?? '',
  })

  const columns: PlainColumn[] = [
    {
      name: 'command',
      part: 'arguments',
      type: commandType,
      print: (args) => ['COMMAND', ...args],
      read: (block) => commandType.format(block.keywords.get('COMMAND') ?? []),
    },
    guard('conditions', types.conditions, (conditions) => conditions),
    guard('os', types.systems, (names) => [
      names.map((name) => OS_CONDITIONS.get(name)).join(' OR '),
    ]),
    guard('arch', archs, (variables) => [variables.join(' OR ')]),
    property('timeout', 'TIMEOUT', types.fractionalTimeout, asItIs),
    property('labels', 'LABELS', types.listOf(types.listItem), quote),
    { ...portCountColumn((block, row) => environmentOf(block, row).port), part: undefined },
    {
      ...property('envs', 'ENVIRONMENT', types.assignments, quote),
      combine: (args, test) =>
        portCountOf(test) > 0
          ? ['ENVIRONMENT', withPort(args[1], PLAIN_PORT, portText(test))]
          : args,
      read: (block, row) => environmentOf(block, row).rest,
    },
    {
      name: 'gpus',
      part: 'properties',
      type: types.single(gpusType),
      print: ([need = '']) => ['MEASUREMENT', `"${GPUS_MEASUREMENT}=${need}"`],
      read: (block) => gpusOf(block) ?? '',
    },
    property('run_serial', 'RUN_SERIAL', types.oneOrZero, asItIs),
    {
      name: 'working_directory',
      part: 'arguments',
      property: 'WORKING_DIRECTORY',
      type: types.single(types.cmakeValue),
      print: ([folder = '']) => ['WORKING_DIRECTORY', oneArgument(folder)],
      read: (block) => propertyOf(block, 'WORKING_DIRECTORY'),
    },
  ]

  const columnOf = new Map(
    columns.flatMap((each) => (each.property ? [[each.property, each.name]] : [])),
  )
  const properties: PlainColumn = {
    name: 'properties',
    part: 'properties',
    type: propertiesType(columnOf),
    print: printProperties,
    read(block) {
      const isTaken = (name: string): boolean =>
        columnOf.has(name) || (name === 'MEASUREMENT' && gpusOf(block) !== undefined)
      return joinItems(
        [...block.properties].filter(([name]) => !isTaken(name)).map((pair) => pair.join('=')),
      )
    },
  }
  return [...columns, properties]
}
