// Reads the tables of a project, and refuses those that cannot be read at all.
import { memoized } from '../../collections/collections.js'
import { error } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import type { SourceText } from '../../diagnostics/source-text.js'
import type { Config } from '../../project/config.js'
import type { Project } from '../../project/project.js'
import type { Dialect } from '../../project/settings.js'
import { findConflict } from '../outputs/conflict-markers.js'
import { readSource } from '../../system/tree.js'
import { TableCodec } from './codec.js'
import { readDialectLine } from './dialect-line.js'
import { readHeader } from './header.js'
import { paddleKind } from './paddle/kind.js'
import { plainKind } from './plain/kind.js'
import { Table } from './table.js'

function refusal(text: SourceText, offset: number, message: string, hint: string): ReportedFailure {
  return new ReportedFailure([error('bad-table', message, { ...text.place(offset), hint })])
}

/** The versions of a project mostly have one config, and then they share the cells that have been parsed. */
const readersFor = memoized((config: Config) => {
  const kinds = { plain: plainKind(config), paddle: paddleKind(config) }
  // A plain table has no dialect.
  const codecFor = memoized(
    (dialect: Dialect | undefined) => new TableCodec(dialect ? kinds.paddle : kinds.plain, dialect),
  )
  return { kinds, codecFor }
})

/** The tables of a project, each read when it is first asked for. */
export class Tables {
  /** A table, or why none of its rows can be read. */
  readonly read = memoized((file: string) => this.readTable(file))

  constructor(readonly project: Project) {}

  /** The table, if it exists and its rows can be read. */
  get(file: string): Table | undefined {
    const table = this.project.tree.hasFile(file) ? this.read(file) : undefined
    return table instanceof Failure ? undefined : table
  }

  private readTable(file: string): Table | ReportedFailure {
    const { tree, config, dialects } = this.project
    const text = readSource(tree, file, LIMITS.sourceBytes, 'bad-table')
    if (text instanceof Failure) return text
    // A failed export leaves an empty file, and it must not read as "remove every test".
    if (!/\S/.test(text.text)) {
      return refusal(text, text.start, 'The table is empty.', 'Give it at least its header.')
    }
    const conflict = findConflict(text.text)
    if (conflict >= 0) {
      return refusal(
        text,
        conflict,
        'The table has a merge conflict.',
        'Resolve it here. Generate then merges the output.',
      )
    }

    const { kinds, codecFor } = readersFor(config)
    const header = readHeader(text, kinds)
    if (header instanceof Failure) return header
    const dialect =
      header.kind === kinds.paddle
        ? (dialects?.get(file) ?? readDialectLine(text) ?? config.dialect)
        : undefined
    if (dialect instanceof Failure) return dialect
    const table = new Table(tree, text, header, codecFor(dialect))
    const surplus = table.tests[LIMITS.tableRows]
    if (!surplus) return table
    return refusal(
      text,
      surplus.offset,
      `The table has more than the limit of ${LIMITS.tableRows} rows.`,
      'Split it.',
    )
  }
}
