// People put several tests into one `if()`, and set the properties of several in one call. A row
// stands for one block, so import first gives each such test a block of its own.
import { unquote } from '../../cmake/arguments.js'
import { guarded, type Call } from '../../cmake/call.js'
import { INDENT } from '../../cmake/printer.js'
import {
  addsTest,
  setsTestProperties,
  testNamedBy,
  testsChangedBy,
} from '../../cmake/test-commands.js'
import { areSame, groupBy, unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { commentsInCode, leadOf, trailerOf, type Block } from '../outputs/blocks.js'
import { asEntry } from '../outputs/codec.js'
import type { Rewrite } from '../outputs/render.js'
import type { TablePair } from '../tables/source.js'
import type { Table } from '../tables/table.js'
import type { Test } from '../tables/test.js'
import { areOpposite, statementsOf, type Statement } from './statements.js'

/** A statement that adds a test, with the properties that later statements give it. */
interface Gathered {
  readonly statement: Statement
  readonly calls: Call[]
  /** The statement itself, and those that gave it properties. */
  readonly sources: Statement[]
  /** How many statements that may set a variable came before it. */
  readonly codeBefore: number
  test: Test
}

export interface SplitOutput extends Rewrite {
  /** The tests that were taken out of hand-written code. */
  readonly names: ReadonlySet<string>
}

/** The call as it would be for just one of its tests. */
function forOneTest(call: Call, name: string): Call {
  const start = call.name === 'set_property' ? 1 : 0
  const others = (arg: string, index: number): boolean =>
    index >= start && index < start + testsChangedBy(call).length && unquote(arg) !== name
  return { name: call.name, args: call.args.filter((arg, index) => !others(arg, index)) }
}

/** Each part of a split block tests the conditions again, so nothing in it may change their answer. */
function mayChangeGuards(statements: readonly Statement[]): boolean {
  const words = new Set(
    statements.flatMap(({ guards }) => guards.join(' ').match(/[\w.-]+/g) ?? []),
  )
  const code = statements.flatMap(({ commands }) => commands)
  const others = code.filter((call) => !addsTest(call) && !setsTestProperties(call))
  return words.has('TEST') || others.some(({ args }) => args.some((arg) => words.has(unquote(arg))))
}

class Splitter {
  readonly gathered = new Map<Statement, Gathered>()
  /** The statements whose properties have moved to their tests, each with the test that gets its comments. */
  readonly moved = new Map<Statement, Gathered>()
  /** The names of the tests that would leave a part of their block behind. */
  readonly torn = new Set<string>()
  /** By name: the tests that can still take properties. */
  private readonly open = new Map<string, Gathered[]>()
  /** The names of the tests that have code which stays where it is. */
  private readonly closed = new Set<string>()
  private codeBefore = 0

  private readonly rows: ReadonlyMap<string, Test[]>

  /** `staying` are the names of the tests that stay in their hand-written block. */
  constructor(
    private readonly table: Table,
    private readonly staying: ReadonlySet<string>,
  ) {
    this.rows = groupBy(table.tests, ({ name }) => name)
  }

  /** A statement that has to stay as it is. */
  pass({ commands, block }: Statement): void {
    this.codeBefore++
    const names = commands.flatMap((call) =>
      addsTest(call) ? testNamedBy(call) : testsChangedBy(call),
    )
    for (const name of names) {
      this.closed.add(name)
      if (this.open.get(name)?.some(({ statement }) => statement.block === block)) {
        this.torn.add(name)
      }
    }
  }

  take(statement: Statement): void {
    const [call, ...more] = statement.commands
    const isTaken =
      call &&
      more.length === 0 &&
      (this.addTest(statement, call) || this.moveProperties(statement, call))
    if (!isTaken) this.pass(statement)
  }

  private read(guards: readonly string[], calls: readonly Call[]): Test | undefined {
    const item = this.table.codec.read(guarded(guards, calls), (name) => this.rows.get(name)?.[0])
    return item instanceof Failure ? undefined : asEntry(item)
  }

  private addTest(statement: Statement, call: Call): boolean {
    const test = addsTest(call) ? this.read(statement.guards, [call]) : undefined
    if (!test || this.staying.has(test.name)) return false
    const gathered = {
      statement,
      calls: [call],
      sources: [statement],
      codeBefore: this.codeBefore,
      test,
    }
    this.gathered.set(statement, gathered)
    this.open.set(test.name, [...(this.open.get(test.name) ?? []), gathered])
    return true
  }

  /** All the tests of the call take its properties, or none does. */
  private moveProperties(statement: Statement, call: Call): boolean {
    const hasVariable = call.args.some((arg) => /\$\w*\{/.test(arg))
    const isUnder = ({ statement: { guards } }: Gathered): boolean =>
      statement.guards.every((guard, index) => guards[index] === guard)
    const isApart = ({ statement: { guards } }: Gathered): boolean =>
      guards.some((guard) => statement.guards.some((other) => areOpposite(guard, other)))
    const updates: [Gathered, Call, Test][] = []
    for (const name of unique(testsChangedBy(call))) {
      const targets = this.open.get(name)?.filter((each) => !isApart(each)) ?? []
      if (targets.length === 0 || this.closed.has(name)) return false
      for (const target of targets) {
        const own = forOneTest(call, name)
        const canMove = isUnder(target) && !(hasVariable && target.codeBefore !== this.codeBefore)
        const test = canMove && this.read(target.statement.guards, [...target.calls, own])
        if (!test) return false
        updates.push([target, own, test])
      }
    }
    for (const [target, own, test] of updates) {
      target.calls.push(own)
      target.sources.push(statement)
      target.test = test
    }
    const first = updates[0]?.[0]
    if (first) this.moved.set(statement, first)
    return first !== undefined
  }
}

/** The lines that stand for a block's statements now. Code that no row can express keeps its text. */
function linesOf(
  { source, output }: TablePair,
  statements: readonly Statement[],
  { gathered, moved }: Splitter,
): string[] {
  const codeOf = ({ commands }: Statement): string =>
    output.text.text.slice(commands[0]?.start, commands.at(-1)?.end)
  const lines: string[] = []
  let open: readonly string[] = []
  const enter = (guards: readonly string[]): void => {
    if (areSame(guards, open)) return
    lines.push(...open.map((_, depth) => `${INDENT.repeat(depth)}endif()`).reverse())
    lines.push(...guards.map((guard, depth) => `${INDENT.repeat(depth)}if(${guard})`))
    open = guards
  }
  for (const statement of statements.filter((each) => !moved.has(each))) {
    const own = gathered.get(statement)
    enter(own ? [] : statement.guards)
    if (own) {
      const comments = own.sources
        .filter((each) => (moved.get(each) ?? own) === own)
        .flatMap((each) => [...each.comments, ...commentsInCode(codeOf(each))])
      lines.push(...comments, source.codec.print(source.codec.callsOf(own.test)))
    } else {
      lines.push(
        ...[...statement.comments, codeOf(statement)].map(
          (line) => INDENT.repeat(open.length) + line,
        ),
      )
    }
  }
  enter([])
  return lines
}

/** A test that cannot take all of its block along stays in it, and then the others are tried again. */
function gather(
  table: Table,
  statementsIn: ReadonlyMap<Block, Statement[]>,
  handWritten: ReadonlySet<Block>,
  staying: ReadonlySet<string> = new Set(),
): Splitter {
  const splitter = new Splitter(table, staying)
  for (const [block, statements] of statementsIn) {
    const isOpen = block.handWritten
      ? handWritten.has(block) && !mayChangeGuards(statements)
      : asEntry(block.item)
    for (const statement of statements) {
      if (isOpen) splitter.take(statement)
      else splitter.pass(statement)
    }
  }
  const { torn } = splitter
  return torn.size === 0
    ? splitter
    : gather(table, statementsIn, handWritten, new Set([...staying, ...torn]))
}

/** `handWritten` are the blocks that may be taken apart. Undefined if that would give no row. */
export function splitBlocks(
  pair: TablePair,
  handWritten: ReadonlySet<Block>,
): SplitOutput | undefined {
  const { source, output } = pair
  const statementsIn = new Map(output.blocks.map((block) => [block, statementsOf(output, block)]))
  const splitter = gather(source.table, statementsIn, handWritten)
  const gaining = [...splitter.gathered.values()].filter(({ sources }) =>
    sources.some(({ block }) => handWritten.has(block)),
  )
  if (gaining.length === 0) return undefined

  const touched = new Set(gaining.flatMap(({ sources }) => sources.map(({ block }) => block)))
  const { text, lineEnd } = output.text
  const blocks = output.blocks.map((block) => {
    if (!touched.has(block)) return text.slice(block.leadStart, block.stop)
    const code = linesOf(pair, statementsIn.get(block) ?? [], splitter)
      .join('\n')
      .replace(/\r?\n/g, lineEnd)
    const whole = leadOf(output, block) + code + trailerOf(output, block)
    return whole.trim() === '' ? '' : whole
  })
  const names = new Set(gaining.map(({ test }) => test.name))
  return {
    path: source.outputFile,
    before: output.before,
    after: output.head + blocks.join('') + output.tail,
    edits: [...names].map((name) => `gave ${name} a block of its own`),
    names,
  }
}
