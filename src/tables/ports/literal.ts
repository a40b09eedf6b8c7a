// The ports that CMake files have now.
import { catchSyntaxError, CMakeSyntaxError } from '../../cmake/lexer.js'
import { parseCommands } from '../../cmake/parser.js'
import { memoized } from '../../collections/collections.js'
import { textOf, type Block } from '../../reconcile/blocks.js'
import { testNames } from '../grammar.js'
import { asTest, PORT_VARIABLE, UNASSIGNED, type TableKind, type Test } from '../test.js'

export interface LiteralPort {
  port: number
  test: string | undefined
}

const ASSIGNMENT = new RegExp(`\\b(?:${Object.values(PORT_VARIABLE).join('|')})=0*([1-9]\\d*)`, 'g')

function portsIn(text: string, test?: string): LiteralPort[] {
  if (!text.includes('_PORT=')) return []
  return Array.from(text.matchAll(ASSIGNMENT), ([, port]) => ({ port: Number(port), test }))
}

/** The ports that CMake code spells out. If it does not parse, those in comments count too. */
export function portsInCode(code: string): LiteralPort[] {
  if (portsIn(code).length === 0) return []
  const commands = catchSyntaxError(() => parseCommands(code.replace(/^\ufeff/, '')))
  if (commands instanceof CMakeSyntaxError) return portsIn(code)
  return commands.flatMap((command) => {
    const [test] = command.name === 'set_tests_properties' ? command.args : testNames([command])
    return portsIn(command.args.join(' '), test)
  })
}

const typedPorts = memoized((envs: Test['envs']) => portsIn(envs.join(';')))

export function portsOfTest({ name, port, envs }: Test): readonly LiteralPort[] {
  const typed = typedPorts(envs)
  if (port <= 0 && typed.length === 0) return typed
  return [...(port > 0 ? [{ port }] : []), ...typed].map((each) => ({ ...each, test: name }))
}

export function portsOfBlock(block: Block<Test>): readonly LiteralPort[] {
  const test = asTest(block.item)
  return test ? portsOfTest(test) : portsInCode(textOf(block))
}

const PORT_OF_TEST = {
  paddle: /bash_test_modules ?\(\s*([^\s()]+)\s[^()]*?_PORT=([1-9]\d{0,8})/g,
  plain: /set_tests_properties ?\(\s*([^\s()]+)\s[^()]*?_PORT=([1-9]\d{0,8})/g,
}

/** A quick look at the text, so that the blocks of rows with ports can be matched and not parsed. */
export function guessPorts(rows: readonly Test[], kind: TableKind, text: string): void {
  if (rows.length === 0) return
  const ports = new Map(
    Array.from(
      text.matchAll(PORT_OF_TEST[kind]),
      ([, name, port]) => [name, Number(port)] as const,
    ).reverse(),
  )
  for (const row of rows) row.port = ports.get(row.name) ?? UNASSIGNED
}

/** Settles the guess: a row has the port that it was matched with, else its first block's. */
export function adoptPorts(rows: readonly Test[], blocks: readonly Block<Test>[]): void {
  const ports = new Map<string | undefined, number>()
  for (const block of rows.length > 0 ? blocks : []) {
    const test = asTest(block.item)
    if (block.kept || (block.match >= 0 && test?.num_port === 0)) continue
    const [first] = portsOfBlock(block)
    if (first && (block.match >= 0 || !ports.has(first.test))) ports.set(first.test, first.port)
  }
  for (const row of rows) row.port = ports.get(row.name) ?? UNASSIGNED
}
