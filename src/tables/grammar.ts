// One kind of table under one config: its columns, its CMake, and the way back from a block.
import { unquote } from '../cmake/arguments.js'
import { areSame, type Call } from '../cmake/call.js'
import { printCalls } from '../cmake/printer.js'
import { memoized } from '../collections/collections.js'
import type { Difference, Format, Item } from '../reconcile/format.js'
import type { Config } from '../project/config.js'
import { PADDLE_OUTPUT, PLAIN_OUTPUT } from '../project/search.js'
import { DIALECTS } from '../project/settings.js'
import { columnTypes, formatCell, type ColumnTypes } from './columns.js'
import { guessPaddle, paddleFrames, paddleCalls } from './paddle.js'
import { guessPlain, plainFrames, plainCalls } from './plain.js'
import { parseCells } from './row.js'
import {
  ASSUMED_PORTS,
  blankTest,
  COLUMNS,
  PORT_VARIABLE,
  type Column,
  type TableKind,
  type Test,
} from './test.js'

const SYNTAX = {
  paddle: {
    outputName: PADDLE_OUTPUT,
    calls: paddleCalls,
    guess: guessPaddle,
    frames: paddleFrames,
  },
  plain: { outputName: PLAIN_OUTPUT, calls: plainCalls, guess: guessPlain, frames: plainFrames },
}

const KEYWORD =
  /^(?:MODULES|ENVS|COMMAND|WORKING_DIRECTORY|TIMEOUT|LABELS|ENVIRONMENT|RESOURCE_GROUPS|RUN_SERIAL)$/

/** The tests that commands add, through `add_test` or any function with "test" in its name. */
export function testNames(commands: readonly Call[]): string[] {
  return commands.flatMap(({ name, args }) => {
    const test = args[args[0] === 'NAME' ? 1 : 0]
    const adds = /(?:^|_)test(?:_|$)/.test(name) && !name.includes('propert')
    return adds && test !== undefined ? unquote(test) : []
  })
}

export class Grammar implements Format<Test> {
  readonly noun = 'row'
  readonly blankLineBetween = false
  readonly types: ColumnTypes
  readonly style: Test['style']
  readonly outputName: string
  private readonly syntax: (typeof SYNTAX)[TableKind]
  /** This grammar's style first. */
  private readonly styles: Test['style'][]

  constructor(
    readonly kind: TableKind,
    config: Config,
  ) {
    this.types = columnTypes(kind, config)
    this.style = kind === 'plain' ? 'plain' : config.dialect
    this.syntax = SYNTAX[kind]
    this.outputName = this.syntax.outputName
    const others = kind === 'plain' ? [] : DIALECTS.filter((dialect) => dialect !== this.style)
    this.styles = [this.style, ...others]
  }

  callsOf(test: Test): Call[] {
    return this.syntax.calls(test)
  }

  print(calls: readonly Call[]): string {
    // One word a line is the only layout in which Paddle's own script finds the ports.
    return printCalls(
      calls,
      ({ name }, arg) => name === 'bash_test_modules' || (name !== 'if' && KEYWORD.test(arg)),
    )
  }

  /** Whether the two have the same block. */
  areAlike(a: Test, b: Test): boolean {
    return areSame(this.callsOf(a), this.callsOf(b))
  }

  keyOf({ name }: Test): string {
    return name
  }

  keysIn(commands: readonly Call[]): string[] {
    const frames = this.syntax.frames(commands)
    return [...testNames(commands), ...frames.map(({ key }) => key)]
  }

  keysUsedIn(commands: readonly Call[]): string[] {
    return commands.flatMap(({ name, args }) => {
      const setsProperties =
        name === 'set_tests_properties' || (name === 'set_property' && args[0] === 'TEST')
      const end = args.findIndex((arg) => arg.startsWith('PROPERT'))
      return setsProperties ? args.slice(0, end).map(unquote) : []
    })
  }

  mayRepeat(): boolean {
    return false
  }

  /** A port reads back as one from the pool, but the row may have it typed into envs. */
  seenFrom(wanted: Test, found: Test): Test {
    const variable = `${PORT_VARIABLE.plain}=`
    const isTyped =
      this.kind === 'plain' &&
      wanted.num_port === 0 &&
      wanted.envs.some((item) => item.startsWith(variable))
    return isTyped && found.port > 0
      ? { ...found, port: 0, num_port: 0, envs: [`${variable}${found.port}`, ...found.envs] }
      : found
  }

  read(commands: readonly Call[]): Item<Test> | undefined {
    const frames = this.syntax.frames(commands)
    return frames.find(({ calls }) => areSame(commands, calls)) ?? this.readTest(commands)
  }

  /** The row that would produce the block. The drift messages, the guards and import all use it. */
  private readTest(commands: readonly Call[]): Test | undefined {
    const guess = this.syntax.guess(commands, this.types)
    if (!guess) return undefined
    const test = blankTest(this.style, -1)
    const columns = COLUMNS[this.kind]
    const cells = columns.map((column) => guess.cells[column] ?? '')
    const faults = parseCells(test, this.types, columns, cells)
    // Paddle's script copied any timeout, so a block with "2m" still came from a row.
    const { timeout = '' } = guess.cells
    const isJunk = this.kind === 'paddle' && /^[\w .-]+$/.test(timeout)
    if (faults.some(({ column }) => column !== 'timeout' || !isJunk)) return undefined
    test.timeout = timeout
    test.port = guess.port
    test.num_port = guess.port === 0 ? 0 : ASSUMED_PORTS
    for (test.style of this.styles) if (areSame(commands, this.callsOf(test))) return test
    return undefined
  }

  /** The columns in which the two differ, as far as a block can show it. */
  differingColumns(wanted: Test, found: Test): Column[] {
    return COLUMNS[this.kind].filter((column) => {
      if (column === 'num_port') return wanted.num_port > 0 !== found.num_port > 0
      if (
        wanted[column] === found[column] ||
        this.cell(wanted, column) === this.cell(found, column)
      ) {
        return false
      }
      return column !== 'run_type' || !this.areAlike({ ...found, run_type: wanted.run_type }, found)
    })
  }

  differences(wanted: Test, block: Test): Difference[] {
    const found = this.seenFrom(wanted, block)
    const [, other] = this.styles
    const columns = this.differingColumns(wanted, found)
    // A label that the other dialect drops reads back as a blank run_type.
    if (
      other &&
      columns.every((column) => column === 'run_type') &&
      this.areAlike({ ...wanted, style: other }, found)
    ) {
      return [{ field: 'dialect', wanted: wanted.style, found: other }]
    }
    const differences = columns.map((column): Difference => {
      const shown = column === 'num_port' && found.port > 0 ? `from port ${found.port}` : undefined
      return {
        field: column,
        wanted: this.cell(wanted, column),
        found: shown ?? this.cell(found, column),
      }
    })
    if (wanted.port > 0 && found.port > 0 && wanted.port !== found.port) {
      differences.push({ field: 'port', wanted: String(wanted.port), found: String(found.port) })
    }
    return differences
  }

  cell(test: Test, column: Column): string {
    return formatCell(this.types, test, column)
  }
}

export type Grammars = (kind: TableKind) => Grammar

export function grammarsFor(config: Config): Grammars {
  return memoized((kind: TableKind) => new Grammar(kind, config))
}
