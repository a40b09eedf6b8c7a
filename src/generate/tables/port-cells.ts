// How both kinds of table hand a test its ports: as the first of its environment variables.
import { Failure } from '../../diagnostics/failure.js'
import { count } from './cell-types.js'
import type { CellFault, Column } from './column.js'
import type { Definition } from './definition.js'
import { cellOf, portCountOf, type Test } from './test.js'

export const PADDLE_PORT = 'PADDLE_DIST_UT_PORT'
export const PLAIN_PORT = 'TEST_PORT'

/** A block shows only a test's first port, so a test that has no row is taken to need two. */
const ASSUMED_COUNT = '2'

export interface PortAndRest {
  /** Undefined if the list does not start with the variable. */
  port: number | undefined
  rest: string
}

/** Takes a leading `VARIABLE=port` off a list of assignments. */
export function splitPort(list: string, variable: string): PortAndRest {
  const [item = '', port] = new RegExp(`^${variable}=(\\d{1,9})(?:;|$)`).exec(list) ?? []
  return { port: port === undefined ? undefined : Number(port), rest: list.slice(item.length) }
}

/** Puts `VARIABLE=port` at the start of a list in quotes, which may be absent. */
export function withPort(quotedList: string | undefined, variable: string, port: string): string {
  return `"${variable}=${port}${quotedList === undefined ? '"' : `;${quotedList.slice(1)}`}`
}

export function portCountColumn(
  portOf: (block: Definition, row: Test | undefined) => number | undefined,
): Column {
  return {
    name: 'num_port',
    type: count,
    // The count is not in the block, so only having ports or none is a difference.
    print: () => ['has ports'],
    read(block, row) {
      if (portOf(block, row) === undefined) return ''
      return row && portCountOf(row) > 0 ? cellOf(row, 'num_port').text : ASSUMED_COUNT
    },
  }
}

/** The fault of a variable that is typed into `envs` while another column sets it too. */
export function setTwice(test: Test, variable: RegExp, column: string): CellFault[] {
  if (cellOf(test, column).items.length === 0) return []
  const name = cellOf(test, 'envs')
    .items.map((item) => item.slice(0, item.indexOf('=')))
    .find((each) => variable.test(each))
  if (name === undefined) return []
  const failure = new Failure(`${name} is given here and by ${column}; remove one of them`)
  return [{ column: 'envs', failure }]
}
