// The versions that git has of the pairs in which something differs.
import { memoized, unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { FileHistory, type FileVersion } from '../agreement/file-history.js'
import type { Beginning, Version } from '../agreement/last-agreement.js'
import type { Change } from '../outputs/change.js'
import type { Pair } from '../outputs/pair.js'
import type { EarlierVersion } from './earlier-version.js'
import type { History, Snapshot } from './history.js'
import { filesOf } from './noting.js'
import type { VersionReader } from './version-reader.js'

export class CommittedVersions {
  /** One walk serves all pairs. */
  private readonly walkFrom = memoized((snapshot: Snapshot) => this.walk(snapshot))

  constructor(
    private readonly reader: VersionReader,
    private readonly history: History,
    private readonly changesOf: ReadonlyMap<Pair, readonly Change[]>,
  ) {}

  /** The pair in these commits, and through their parents in all before. */
  at(snapshots: readonly Snapshot[], pair: Pair): Version[] {
    return snapshots.map((snapshot) => ({
      compare: async () => (await this.reader.earlierAt(snapshot)).comparisonOf(pair),
      parents: () => this.versionsUpTo(snapshot, pair),
    }))
  }

  /** The files that tell about a pair's changes, under the names that they have in a commit. The source is first. */
  private filesAt(earlier: EarlierVersion, pair: Pair): string[] {
    const source = earlier.sourceOf(pair)
    const items = (this.changesOf.get(pair) ?? []).flatMap((change) =>
      'item' in change ? change.item : [],
    )
    return source ? filesOf(this.reader.now.project, source, items) : []
  }

  private async walk(snapshot: Snapshot): Promise<FileHistory | Failure> {
    const earlier = await this.reader.earlierAt(snapshot)
    const files = unique([...this.changesOf.keys()].flatMap((pair) => this.filesAt(earlier, pair)))
    return FileHistory.of(await this.history.git(), snapshot.commit, files)
  }

  private async versionsUpTo(snapshot: Snapshot, pair: Pair): Promise<Version[] | Beginning> {
    const group = this.filesAt(await this.reader.earlierAt(snapshot), pair)
    const [sourceFile] = group
    if (sourceFile === undefined) return 'unknown'
    const files = await this.walkFrom(snapshot)
    if (files instanceof Failure) return 'shallow'
    const asVersion = memoized((version: FileVersion): Version => ({
      compare: async () => {
        const tree = await files.read(version)
        return tree instanceof Failure ? undefined : this.reader.compareWith(tree, pair, sourceFile)
      },
      parents: async () =>
        version.parents.length > 0
          ? version.parents.map(asVersion)
          : this.before(version.commit, pair),
    }))
    const newest = files.newest(sourceFile, group)
    return newest ? [asVersion(newest)] : 'unknown'
  }

  /** Before the commit that added a source, it may have been in another folder. */
  private async before(commit: string, pair: Pair): Promise<Version[] | Beginning> {
    const parent = await this.history.atHand(`${commit}^`)
    if (parent) return this.at([parent], pair)
    return (await (await this.history.git()).isShallow()) ? 'shallow' : 'unknown'
  }
}
