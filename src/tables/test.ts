import { Frame, type Item } from '../reconcile/format.js'
import type { Dialect } from '../project/settings.js'

export type TableKind = 'paddle' | 'plain'

/** The values of a row, by column. Each kind of table leaves the other's columns blank. */
export interface Cells {
  name: string
  os: readonly string[]
  /** The CMake variables, any one of which turns the test on. */
  arch: readonly string[]
  timeout: string
  run_type: string
  /** A shell script. Blank for a Python test. */
  launcher: string
  num_port: number
  run_serial: string
  envs: readonly string[]
  conditions: readonly string[]
  command: readonly string[]
  labels: readonly string[]
  gpus: number
  working_directory: string
}

export type Column = keyof Cells

export interface Test extends Cells {
  style: Dialect | 'plain'
  /** The first of its ports: 0 for none, `UNASSIGNED` until the pool has given them. */
  port: number
  /** Where its row starts in the table. */
  offset: number
}

export const UNASSIGNED = -1

/** A block shows only a test's first port, so a test that is read back is taken to need two. */
export const ASSUMED_PORTS = 2

export const COLUMNS: Record<TableKind, readonly Column[]> = {
  paddle: [
    'name',
    'os',
    'arch',
    'timeout',
    'run_type',
    'launcher',
    'num_port',
    'run_serial',
    'envs',
    'conditions',
  ],
  plain: [
    'name',
    'command',
    'os',
    'arch',
    'timeout',
    'labels',
    'gpus',
    'num_port',
    'run_serial',
    'envs',
    'conditions',
    'working_directory',
  ],
}

export const PORT_VARIABLE: Record<TableKind, string> = {
  paddle: 'PADDLE_DIST_UT_PORT',
  plain: 'TEST_PORT',
}

const NONE: readonly string[] = []

export function blankTest(style: Test['style'], offset: number): Test {
  return {
    name: '',
    os: NONE,
    arch: NONE,
    timeout: '',
    run_type: '',
    launcher: '',
    num_port: 0,
    run_serial: '',
    envs: NONE,
    conditions: NONE,
    command: NONE,
    labels: NONE,
    gpus: 0,
    working_directory: '',
    style,
    port: 0,
    offset,
  }
}

export function asTest(item: Item<Test> | undefined): Test | undefined {
  return item instanceof Frame ? undefined : item
}
