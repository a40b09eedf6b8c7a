// A Paddle table: each row calls one of Paddle's two functions, as Paddle's own script writes it.
import type { Call } from '../../../cmake/call.js'
import { printLikeCMakeFormat } from '../../../cmake/format-layout.js'
import { memoized } from '../../../collections/collections.js'
import { Failure } from '../../../diagnostics/failure.js'
import { matching } from '../../../options/types.js'
import type { Config } from '../../../project/config.js'
import { PADDLE_OUTPUT } from '../../sources/search.js'
import { DIALECTS } from '../../../project/settings.js'
import type { CellFault } from '../column.js'
import { propertyOf, testBlock, valueAfter, type Definition } from '../definition.js'
import type { TableKind } from '../kind.js'
import { PADDLE_PORT, setTwice, withPort } from '../port-cells.js'
import { BLANK, cellOf, portText, type Test } from '../test.js'
import {
  ANY_ARCH,
  ANY_OS,
  environmentOf,
  paddleColumns,
  PYTHON_COMMAND,
  SHELL_COMMAND,
} from './columns.js'
import { readSupport, supportFor, supportNamesIn } from './support.js'
import { testFilesIn } from './test-files.js'

const NAME = matching(/^test_\w[\w.+-]*$/, 'test_ followed by letters, digits and _ . + -')
const PORT_VARIABLE = new RegExp(`^${PADDLE_PORT}$`)
const ALWAYS_TRUE = `${ANY_ARCH} AND ${ANY_OS}`

const KEYWORDS = {
  [PYTHON_COMMAND]: ['MODULES', 'ENVS', 'DEPS', 'SERIAL'],
  [SHELL_COMMAND]: ['START_BASH', 'TIMEOUT', 'LABELS', 'ENVS', 'DEPS', 'SERIAL'],
}

function shellCall(test: Test, script: string): Call {
  const { timeout = BLANK, run_type: label = BLANK, envs = BLANK } = test.cells
  const args = [test.name, 'START_BASH', script]
  // The script of 2022 does not tell the launcher the timeout.
  if (test.dialect === 'paddle' && timeout !== BLANK) args.push('TIMEOUT', ...timeout.args)
  if (label !== BLANK) args.push('LABELS', ...label.args)
  args.push('ENVS', withPort(envs.args[0], PADDLE_PORT, portText(test)))
  return { name: SHELL_COMMAND, args }
}

function pythonCall({ name, cells }: Test): Call {
  const envs = cells.envs?.args[0]
  const args = envs === undefined ? [name, 'MODULES', name] : [name, 'MODULES', name, 'ENVS', envs]
  return { name: PYTHON_COMMAND, args }
}

/** The condition for an arch and an os. Most rows have the same few. */
const platformFor = memoized((arch: string) => memoized((os: string) => `${arch} AND ${os}`))

function callsOf(test: Test): Call[] {
  const { os, arch, timeout, run_type, launcher, run_serial, conditions = BLANK } = test.cells
  const seconds = timeout?.args[0]
  const isSerial = run_serial?.args[0]
  const label = run_type?.args[0]
  const script = launcher?.args[0]
  const properties = [test.name, 'PROPERTIES']
  if (seconds) properties.push('TIMEOUT', seconds)
  if (isSerial) properties.push('RUN_SERIAL', isSerial)
  // The script of 2022 drops a Python test's label when it has no other property.
  if (label && !script && (test.dialect === 'paddle' || properties.length > 2)) {
    properties.push('LABELS', label)
  }
  const platform = platformFor(arch?.args[0] ?? ANY_ARCH)(os?.args[0] ?? ANY_OS)
  const call = script ? shellCall(test, script) : pythonCall(test)
  return testBlock([...conditions.args, platform], call, properties)
}

/** A shell test tells its timeout to CTest and to its launcher. The one that is not the row's was edited. */
function completeEdit(block: Definition, row: Test): Definition | undefined {
  const both = [propertyOf(block, 'TIMEOUT'), valueAfter(block, 'TIMEOUT')]
  const [edited, another] = both.filter((each) => each !== cellOf(row, 'timeout').text)
  if (block.command !== SHELL_COMMAND || both.includes('') || !edited || another) return undefined
  return {
    ...block,
    keywords: new Map(block.keywords).set('TIMEOUT', [edited]),
    properties: new Map(block.properties).set('TIMEOUT', edited),
  }
}

function faultsOf(test: Test): CellFault[] {
  if (!test.cells.launcher?.items[0]) return []
  const faults = setTwice(test, PORT_VARIABLE, 'num_port')
  if (cellOf(test, 'run_type').text === '') {
    faults.push({
      column: 'run_type',
      failure: new Failure('it is blank, but a shell row needs one'),
    })
  }
  return faults
}

export function paddleKind(config: Config): TableKind {
  const columns = paddleColumns(config)
  return {
    outputName: PADDLE_OUTPUT,
    nameType: NAME,
    columns,
    requiredColumns: ['name', ...columns.map(({ name }) => name)],
    dialects: DIALECTS,
    // Paddle gives a Python test no port, whatever the cell says, and many real rows fill it.
    unusedColumn: ({ launcher }) => (launcher?.text ? undefined : 'num_port'),
    faultsOf,
    filesIn: testFilesIn,
    callsOf,
    print: printLikeCMakeFormat,
    commands: KEYWORDS,
    simplify: (block) => ({
      ...block,
      guards: block.guards.filter((guard) => guard !== ALWAYS_TRUE),
    }),
    completeEdit,
    portOf: (block) => environmentOf(block).port,
    supportFor,
    readSupport,
    supportNamesIn,
  }
}
