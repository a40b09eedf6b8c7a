// The first step: one version of the project, with its sources and outputs read.
import { lazy, memoized } from '../../collections/collections.js'
import type { Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, type ReportedFailure } from '../../diagnostics/failure.js'
import { claimsOfFile, claimsOfPair, type Claim } from '../ports/claims.js'
import type { Project } from '../../project/project.js'
import { outputsOf, search, type Found } from '../sources/search.js'
import { select, type Selection } from '../sources/selection.js'
import type { Block } from '../outputs/blocks.js'
import type { Item } from '../outputs/codec.js'
import { findConflict } from '../outputs/conflict-markers.js'
import type { Pair } from '../outputs/pair.js'
import { readPair } from '../outputs/read.js'
import type { Source } from '../outputs/source.js'
import { textOrNothing, type Tree } from '../../system/tree.js'
import { isTablePair, tableSource, type TablePair } from '../tables/source.js'
import { Tables } from '../tables/tables.js'
import { portCountOf } from '../tables/test.js'

const MANY_TABLES = 10

type ManifestReader = (project: Project, file: string) => Source | ReportedFailure

/** Each file is read when it is first asked for. */
export class ParsedProject {
  readonly tables: Tables

  readonly sourceOf = memoized((file: string): Source | ReportedFailure => {
    if (this.readManifest && this.manifests.has(file)) return this.readManifest(this.project, file)
    const table = this.tables.read(file)
    return table instanceof Failure ? table : tableSource(table, this.tables, this.selection)
  })

  readonly pairOf = memoized((file: string): Pair | ReportedFailure => {
    const source = this.sourceOf(file)
    if (source instanceof Failure) return source
    const itemsIn = (tree: Tree): readonly Item[] | undefined => {
      const other = this.withTree(tree).sourceOf(file)
      return other instanceof Failure ? undefined : other.items
    }
    return readPair(source, { ...this.project, itemsIn })
  })

  /** The tables and manifests that the run is about. */
  readonly selected = lazy(() => this.sources().filter((file) => this.selection.isSelected(file)))

  /** Those of them that can be read, with their outputs. */
  readonly pairs = lazy(() => this.readable(this.selected()))

  readonly tablePairs = lazy(() => this.pairs().filter(isTablePair))

  /** What is wrong in the selected files themselves. */
  readonly problems = lazy(() => this.selected().flatMap((file) => this.problemsOf(file)))

  /** The same sources, as one side of a merge has them. */
  private readonly withTree = memoized(
    (tree: Tree): ParsedProject =>
      new ParsedProject({ ...this.project, tree }, this.found, this.selection, this.readManifest),
  )

  private readonly manifests: ReadonlySet<string>

  private constructor(
    readonly project: Project,
    readonly found: Found,
    readonly selection: Selection,
    private readonly readManifest: ManifestReader | undefined,
  ) {
    this.tables = new Tables(project)
    this.manifests = new Set(found.manifests)
  }

  static async of(project: Project): Promise<ParsedProject> {
    const found = search(project.tree)
    if (found.tables.length > MANY_TABLES) {
      const { tuneForManyFiles } = await import('../../system/v8-settings.js')
      tuneForManyFiles()
    }
    // Most projects have no manifest, and so need not load the YAML library.
    const manifests =
      found.manifests.length > 0 ? await import('../manifests/source.js') : undefined
    return new ParsedProject(project, found, await select(project), manifests?.manifestSource)
  }

  sources(): string[] {
    return [...this.found.tables, ...this.found.manifests]
  }

  readable(files: readonly string[]): Pair[] {
    return files
      .map((file) => this.pairOf(file))
      .filter((pair): pair is Pair => !(pair instanceof Failure))
  }

  /** Whether the output of a source has a merge conflict, also one that cannot be merged yet. */
  hasConflict(file: string): boolean {
    const pair = this.pairOf(file)
    if (!(pair instanceof Failure)) return pair.output.hasConflict
    return outputsOf(file).some(
      (output) => findConflict(textOrNothing(this.project.tree, output)) >= 0,
    )
  }

  /** Every port in use under the root, if a selected table needs any. `removed` blocks hold none. */
  claims(removed: ReadonlySet<Block> = new Set()): Claim[] {
    const needsPorts = ({ source }: TablePair): boolean =>
      source.table.tests.some((test) => portCountOf(test) > 0)
    if (!this.tablePairs().some(needsPorts)) return []
    const pairs = this.readable(this.found.tables).filter(isTablePair)
    const outputs = new Set(pairs.map(({ source }) => source.outputFile))
    const others = this.found.cmakeFiles.filter((file) => !outputs.has(file))
    return [
      ...pairs.flatMap((pair) =>
        claimsOfPair(pair, this.selection.isExcluded(pair.source.file), removed),
      ),
      ...others.flatMap((file) => claimsOfFile(file, textOrNothing(this.project.tree, file))),
    ]
  }

  private problemsOf(file: string): readonly Diagnostic[] {
    const [source, pair] = [this.sourceOf(file), this.pairOf(file)]
    const own = source instanceof Failure ? [] : source.problems
    if (!(pair instanceof Failure)) return own
    // Nothing in these files is checked, so to `only-new` any edit to them has to be new.
    const facts = [file, ...outputsOf(file)]
      .map((each) => textOrNothing(this.project.tree, each))
      .join('\0')
    return [...own, ...pair.findings.map((finding) => ({ ...finding, facts }))]
  }
}
