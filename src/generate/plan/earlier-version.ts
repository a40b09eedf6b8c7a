// Finds each source and its output in an earlier commit, also if they have moved since.
import { posix } from 'node:path'
import { lazy, memoized } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { asEntry } from '../outputs/codec.js'
import type { Pair } from '../outputs/pair.js'
import { Comparison } from '../agreement/comparison.js'
import type { Source } from '../outputs/source.js'
import { isListed } from '../../system/tree.js'
import { isTablePair, type TablePair } from '../tables/source.js'
import type { ParsedProject } from './parsed-project.js'

function namesIn({ source }: Pair): string[] {
  return source.items.flatMap((item) => asEntry(item)?.name ?? [])
}

/** The pair as it was before it had any row or block. */
function emptied({ source, output }: Pair): Pair {
  return {
    source: { ...source, items: [], isCommentedOut: () => false },
    output: { ...output, blocks: [] },
    blockOf: [],
  }
}

/** The project in an earlier commit, as a counterpart of the project now. */
export class EarlierVersion {
  /** Undefined if the pair cannot be read in that commit. */
  readonly comparisonOf = (pair: Pair): Comparison | undefined => this.lookUp(pair).comparison

  readonly tablePairOf = (pair: TablePair): TablePair | undefined => {
    const { earlier } = this.lookUp(pair)
    return earlier && isTablePair(earlier) ? earlier : undefined
  }

  /** The source as that commit has it, maybe in another folder. Undefined if it has none. */
  readonly sourceOf = (pair: Pair): Source | undefined => {
    // A version that cannot be read must not hide the versions before it.
    const { source } = this.lookUp(pair).earlier ?? pair
    return isListed(this.parsed.project.tree, source.file) ? source : undefined
  }

  private readonly lookUp = memoized((pair: Pair) => {
    const earlier = this.find(pair)
    return { earlier, comparison: earlier && new Comparison(pair, earlier) }
  })

  /** The sources that are gone now, by the names of their entries. They may have moved. */
  private readonly vanished = lazy(() => {
    const files = this.parsed.sources().filter((file) => !isListed(this.now.project.tree, file))
    return new Map(
      this.parsed.readable(files).flatMap((pair) => namesIn(pair).map((name) => [name, pair])),
    )
  })

  constructor(
    readonly parsed: ParsedProject,
    private readonly now: ParsedProject,
  ) {}

  private find(pair: Pair): Pair | undefined {
    const { file, outputFile } = pair.source
    const { tree } = this.parsed.project
    const moved = (): Pair | undefined =>
      namesIn(pair)
        .map((name) => this.vanished().get(name))
        .find(Boolean)
    const earlier = isListed(tree, file) ? this.parsed.pairOf(file) : moved()
    if (earlier instanceof Failure) return undefined
    const isSameKind =
      earlier && posix.basename(earlier.source.outputFile) === posix.basename(outputFile)
    if (isSameKind) return earlier
    // A new table for an old CMake file is not known to be right.
    return isListed(tree, outputFile) ? undefined : emptied(pair)
  }
}
