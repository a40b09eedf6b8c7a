// A plain table: each row is one `add_test` and its properties, for CMake 3.20 and later.
import { quote } from '../../../cmake/arguments.js'
import { guarded, type Call } from '../../../cmake/call.js'
import { printCalls } from '../../../cmake/printer.js'
import { unique } from '../../../collections/collections.js'
import { Failure } from '../../../diagnostics/failure.js'
import { matching, validated } from '../../../options/types.js'
import type { Config } from '../../../project/config.js'
import { PLAIN_OUTPUT } from '../../sources/search.js'
import { SupportBlock } from '../../outputs/codec.js'
import type { CellFault } from '../column.js'
import { testBlock, type Definition } from '../definition.js'
import type { TableKind } from '../kind.js'
import { PLAIN_PORT, setTwice } from '../port-cells.js'
import { cellOf, type Test } from '../test.js'
import { archWords, environmentOf, plainColumns, type PlainColumn } from './columns.js'
import { ADD_TEST_KEYWORDS, regularArguments, wordOf } from './command.js'
import { hasOldForm, readLauncherBlock, wasWrittenAs, withoutLauncher } from './format-1.js'

const KEYWORDS = [...ADD_TEST_KEYWORDS, 'PROPERTIES', 'DIRECTORY']
const NAME = validated(
  matching(
    /^[\w.+:/=,@\u00c0-\u1fff\u3040-\ud7ff-]+$/,
    'a name of letters, digits and _ . + - : / = , @',
  ),
  (name) =>
    KEYWORDS.includes(name)
      ? new Failure(`a test cannot be called ${name}, because CMake uses that word`)
      : name,
)
const PORT_VARIABLE = new RegExp(`^${PLAIN_PORT}$`)
const DEVICE_MASK = /^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES$/
const ARCH_WARNING = 'the warning about undefined arch variables'
const ARCH_WARNING_TEXT = 'Tests that have an arch are off'

function archWarningBlock(config: Config, tests: readonly Test[]): SupportBlock {
  const variables = unique([...archWords(config).values()].flat())
  const noneIsDefined = variables.map((variable) => `NOT DEFINED ${variable}`).join(' AND ')
  const message = `${ARCH_WARNING_TEXT}, as none of these is defined: ${variables.join(', ')}`
  const warning = { name: 'message', args: ['WARNING', quote(message)] }
  return new SupportBlock(ARCH_WARNING, guarded([noneIsDefined], [warning]), {
    neededBy: () => tests.map(({ name }) => name),
  })
}

function readSupport(calls: readonly Call[]): SupportBlock | undefined {
  const isWarning = calls.length === 3 && calls[1]?.args[1]?.startsWith(`"${ARCH_WARNING_TEXT}`)
  return isWarning ? new SupportBlock(ARCH_WARNING, calls) : readLauncherBlock(calls)
}

function callsOf(columns: readonly PlainColumn[], test: Test): Call[] {
  const parts = {
    guards: [] as string[],
    arguments: ['NAME', test.name],
    properties: [test.name, 'PROPERTIES'],
  }
  for (const column of columns) {
    const { args } = cellOf(test, column.name)
    if (column.part) {
      for (const arg of column.combine?.(args, test) ?? args) parts[column.part].push(arg)
    }
  }
  return testBlock(parts.guards, { name: 'add_test', args: parts.arguments }, parts.properties)
}

/** In a long call, each keyword of `add_test` and each property starts a line. */
function startsLine({ name }: Call, arg: string, index: number): boolean {
  return name === 'add_test'
    ? ADD_TEST_KEYWORDS.includes(arg)
    : name === 'set_tests_properties' && index > 0 && index % 2 === 0
}

function simplify(block: Definition): Definition {
  const keywords = new Map(block.keywords)
  const properties = new Map(block.properties)
  // The short form, add_test(name command), differs only in leaving generator expressions as text.
  const shortForm = keywords.size === 1 ? keywords.get('') : undefined
  if (shortForm && !shortForm.some((arg) => arg.includes('$<'))) {
    keywords.set('COMMAND', shortForm).delete('')
  }

  keywords.set('COMMAND', (keywords.get('COMMAND') ?? []).flatMap(regularArguments))

  const [folder, surplus] = keywords.get('WORKING_DIRECTORY') ?? []
  if (folder !== undefined && surplus === undefined) {
    keywords.delete('WORKING_DIRECTORY')
    if (!properties.has('WORKING_DIRECTORY')) properties.set('WORKING_DIRECTORY', wordOf(folder))
  }
  return { ...block, keywords, properties }
}

function faultsOf(test: Test): CellFault[] {
  const gpus = cellOf(test, 'gpus').text
  const faults = [
    ...setTwice(test, PORT_VARIABLE, 'num_port'),
    ...(gpus === '0' || gpus === 'all' ? [] : setTwice(test, DEVICE_MASK, 'gpus')),
  ]
  if (cellOf(test, 'command').text === '') {
    faults.push({
      column: 'command',
      failure: new Failure('it is blank, but every test needs one'),
    })
  }
  const rival = cellOf(test, 'properties').args.find((arg) =>
    /^(?:RESOURCE_GROUPS|MEASUREMENT)$/.test(arg),
  )
  if (gpus && rival) {
    faults.push({
      column: 'properties',
      failure: new Failure(`${rival} cannot stand beside gpus; remove one of them`),
    })
  }
  return faults
}

export function plainKind(config: Config): TableKind {
  const columns = plainColumns(config)
  return {
    outputName: PLAIN_OUTPUT,
    nameType: NAME,
    columns,
    requiredColumns: ['name', 'command'],
    dialects: [undefined],
    unusedColumn: () => undefined,
    faultsOf,
    filesIn: () => ({ faultsOf: () => [], goneFileOf: () => undefined }),
    callsOf: (test) => callsOf(columns, test),
    print: (calls) => printCalls(calls, startsLine),
    commands: { add_test: ADD_TEST_KEYWORDS },
    simplify: (block) => simplify(withoutLauncher(block)),
    hasOldForm,
    wasWrittenAs,
    portOf: (block, row) => environmentOf(block, row).port,
    supportFor(tests) {
      const withArch = tests.filter((test) => cellOf(test, 'arch').items.length > 0)
      return { before: withArch.length > 0 ? [archWarningBlock(config, withArch)] : [], after: [] }
    },
    readSupport,
    supportNamesIn: (calls) => [readSupport(calls)?.name ?? []].flat(),
  }
}
