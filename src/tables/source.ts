// A table as the source of its output: its tests, and the blocks that frame them.
import type { Diagnostic } from '../diagnostics/diagnostic.js'
import { compareText, lazy, memoized, unique } from '../collections/collections.js'
import { child } from '../system/tree.js'
import type { Frame } from '../reconcile/format.js'
import { readOutput, type Output } from '../reconcile/output.js'
import type { Source } from '../reconcile/source.js'
import type { Project } from '../project/project.js'
import { isSearched, PADDLE_OUTPUT } from '../project/search.js'
import { archWords } from './columns.js'
import { LAUNCHER_FRAME } from './gpu-launcher.js'
import { grammarsFor } from './grammar.js'
import { OPENING_FRAMES, subdirectoryFrame } from './paddle.js'
import { archWarningFrame } from './plain.js'
import { adoptPorts, guessPorts } from './ports/literal.js'
import { Table } from './table.js'
import type { Test } from './test.js'

/** The project's tables, each read when it is first asked for. */
export class Tables {
  readonly read: (file: string) => Table | Diagnostic[]

  constructor(readonly project: Project) {
    const grammars = grammarsFor(project.config)
    this.read = memoized((file: string) => Table.read(project.tree, file, grammars))
  }

  /** The table, if it exists and its rows can be read. */
  get(file: string): Table | undefined {
    const table = this.project.tree.hasFile(file) ? this.read(file) : undefined
    return table instanceof Table ? table : undefined
  }
}

function childFolders({ tree }: Project, folder: string): string[] {
  const names: string[] = []
  tree.list(folder).forEach((kind, name) => {
    if (kind !== 'file') names.push(name)
  })
  return names.sort(compareText)
}

/** What a table's output depends on, beside the table. */
export interface Surroundings {
  project: Project
  isExcluded: (path: string) => boolean
  /** Whether this run writes the file. A folder without its CMakeLists.txt would fail CMake. */
  isCreated: (file: string) => boolean
  base: () => Promise<Tables | undefined>
}

function isAdded(
  { project: { tree }, isExcluded, isCreated }: Surroundings,
  parent: string,
  name: string,
): boolean {
  const folder = child(parent, name)
  if (!isSearched(tree, parent, name) || isExcluded(folder)) return false
  return tree.list(folder).has(PADDLE_OUTPUT) || isCreated(child(folder, PADDLE_OUTPUT))
}

function framesNeededBy(table: Table, { config }: Project): Frame[] {
  const rows = table.rows()
  const variables = unique([...archWords('plain', config).values()].flat())
  return [
    ...(rows.some(({ arch }) => arch.length > 0) ? [archWarningFrame(variables)] : []),
    ...(rows.some(({ gpus }) => gpus > 0) ? [LAUNCHER_FRAME] : []),
  ]
}

export function tableSource(table: Table, surroundings: Surroundings): Source<Test> {
  const { project, base } = surroundings
  const { folder, file, tests } = table
  const children = childFolders(project, folder)
  const subdirectories = (): Frame[] =>
    children.filter((name) => isAdded(surroundings, folder, name)).map(subdirectoryFrame)
  const held = lazy(() => {
    // Whether a submodule or a linked folder is added is for the project to say.
    const unsearched = children.filter((name) => !isSearched(project.tree, folder, name))
    const keys = unsearched.map((name) => subdirectoryFrame(name).key)
    return new Set([...keys, ...table.faulty.map(({ name }) => name)])
  })
  return {
    file,
    format: table.grammar,
    items:
      table.layout.kind === 'paddle'
        ? [...OPENING_FRAMES, ...tests, ...subdirectories()]
        : [...framesNeededBy(table, project), ...tests],
    placeOf: (test, column) => table.placeOf(test, column === 'port' ? 'num_port' : column),
    isHeld: (key) => held().has(key),
    isCommentedOut: ({ name }) => table.commentedOut.has(name),
    async keysAtBase() {
      const then = (await base())?.get(file)
      return then?.rows().map(({ name }) => name) ?? []
    },
  }
}

/** The table's output. The table's rows take the ports that they have there. */
export function outputOf(
  table: Table,
  project: Project,
  source: Source<Test>,
): Output<Test> | Diagnostic {
  const rows = table.tests.filter(({ num_port }) => num_port > 0)
  const output = readOutput(project.tree, table.outputFile, table.grammar, source.items, (text) => {
    guessPorts(rows, table.layout.kind, text)
  })
  if ('blocks' in output) adoptPorts(rows, output.blocks)
  return output
}
