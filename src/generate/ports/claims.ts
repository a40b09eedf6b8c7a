// Who has which ports now. One pool serves the whole root, so every CMake file counts.
import { parseCommands } from '../../cmake/parser.js'
import { addsTest, setsTestProperties, testNamedBy } from '../../cmake/test-commands.js'
import { catchSyntaxError, Failure } from '../../diagnostics/failure.js'
import { codeOf, type Block } from '../outputs/blocks.js'
import { asEntry } from '../outputs/codec.js'
import { PADDLE_PORT, PLAIN_PORT } from '../tables/port-cells.js'
import type { TablePair } from '../tables/source.js'
import { cellOf, portCountOf, type Test } from '../tables/test.js'

/** A range of ports that is in use. */
export interface Claim {
  /** The test that has it, if that is known. */
  readonly name: string
  readonly file: string
  readonly port: number
  readonly width: number
  /** A port that people typed cannot be moved, so whatever meets it must move. */
  readonly isFixed: boolean
  readonly pair?: TablePair
  /** The rows whose blocks have it. Rows of one name share their ports. */
  readonly rows: readonly Test[]
}

interface TypedPort {
  name: string
  port: number
}

/** Text without this has no port, which is quick to find out. */
const PORT_SUFFIX = '_PORT='
const ASSIGNMENT = new RegExp(`\\b(?:${PADDLE_PORT}|${PLAIN_PORT})=0*([1-9]\\d*)`, 'g')

function portsIn(text: string, name = ''): TypedPort[] {
  return Array.from(text.matchAll(ASSIGNMENT), ([, port]) => ({ name, port: Number(port) }))
}

/** The ports that CMake code spells out. If it does not parse, those in comments count too. */
export function portsInCode(code: string): TypedPort[] {
  if (!code.includes(PORT_SUFFIX)) return []
  const ports = catchSyntaxError(() => {
    const found: TypedPort[] = []
    for (const call of parseCommands(code.replace(/^\ufeff/, ''))) {
      const name = addsTest(call) || setsTestProperties(call) ? testNamedBy(call) : ''
      for (const port of portsIn(call.args.join(' '), name)) found.push(port)
    }
    return found
  })
  return ports instanceof Failure ? portsIn(code) : ports
}

/** The ports of a CMake file that belongs to no table. */
export function claimsOfFile(file: string, code: string): Claim[] {
  return portsInCode(code).map((typed) => ({ ...typed, file, width: 1, isFixed: true, rows: [] }))
}

/** How many ports each name needs. A kept block holds as many as its row did, which is a comment now. */
export function widthsIn({ source: { table } }: TablePair): Map<string, number> {
  const widths = new Map<string, number>()
  for (const test of table.tests) {
    const count = portCountOf(test)
    if (count > 0) widths.set(test.name, Math.max(count, widths.get(test.name) ?? 0))
  }
  for (const [name, test] of table.switchedOff()) {
    if (!widths.has(name) && portCountOf(test) > 0) widths.set(name, portCountOf(test))
  }
  return widths
}

/** The ports of a table's blocks, apart from the `removed` ones. */
export function claimsOfPair(
  pair: TablePair,
  isFixed: boolean,
  removed: ReadonlySet<Block>,
): Claim[] {
  const { source, output, blockOf } = pair
  const widths = widthsIn(pair)
  const claims = new Map<string, Claim & { rows: Test[] }>()
  const claim = ({ name, port }: TypedPort, cannotMove: boolean): Test[] => {
    const key = `${port} ${name}`
    const file = cannotMove ? source.outputFile : source.file
    const made = claims.get(key) ?? {
      name,
      file,
      port,
      width: widths.get(name) ?? 1,
      isFixed: cannotMove,
      pair,
      rows: [],
    }
    claims.set(key, made)
    return made.rows
  }
  const claimTyped = (test: Test): void => {
    for (const typed of portsIn(cellOf(test, 'envs').text, test.name)) claim(typed, true)
  }

  blockOf.forEach((block, index) => {
    const port = asEntry(block?.item)?.port
    const row = port === undefined ? undefined : asEntry(source.items[index])
    if (row && port && portCountOf(row) > 0) claim({ name: row.name, port }, isFixed).push(row)
  })
  if (source.text.includes(PORT_SUFFIX)) source.table.tests.forEach(claimTyped)
  // A block that was matched says just what its row says.
  for (const block of output.blocks.filter((each) => !each.matched && !removed.has(each))) {
    const found = asEntry(block.item)
    if (found?.port !== undefined) claim({ name: found.name, port: found.port }, isFixed)
    if (found) claimTyped(found)
    if (block.handWritten) {
      for (const typed of portsInCode(codeOf(output, block))) claim(typed, true)
    }
  }
  return [...claims.values()]
}
