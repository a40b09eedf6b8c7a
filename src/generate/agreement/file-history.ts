// The committed versions of some groups of files, from one walk through git's history.
import { memoized, unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import type { LoggedCommit } from '../../system/git-log.js'
import type { Git } from '../../system/git.js'
import { treeWith, type Tree } from '../../system/tree.js'

/** One state of a group of files. */
export interface FileVersion {
  /** The commit that made it. */
  readonly commit: string
  /** The id of each file's content. */
  readonly contents: ReadonlyMap<string, string | undefined>
  readonly parents: readonly FileVersion[]
}

/** Most searches end in the first few versions, so contents are read in batches that grow. */
const FIRST_BATCH = 16
const LARGEST_BATCH = 1024

export class FileHistory {
  private readonly batchOf = new Map<string, readonly string[]>()
  private readonly readBatch = memoized((ids: readonly string[]) => this.git.readBlobs(ids))

  private constructor(
    private readonly git: Git,
    private readonly commits: readonly LoggedCommit[],
  ) {
    const ids = unique(
      commits.flatMap(({ changed }) => [...changed.values()].flatMap((id) => id ?? [])),
    )
    for (let start = 0; start < ids.length;) {
      const batch = ids.slice(start, start + Math.min(FIRST_BATCH + start, LARGEST_BATCH))
      for (const id of batch) this.batchOf.set(id, batch)
      start += batch.length
    }
  }

  static async of(
    git: Git,
    commit: string,
    files: readonly string[],
  ): Promise<FileHistory | Failure> {
    const commits = await git.log(commit, files)
    return commits instanceof Failure ? commits : new FileHistory(git, commits)
  }

  /** The newest version of a group. Its versions go back to the commit that added `mainFile`. */
  newest(mainFile: string, group: readonly string[]): FileVersion | undefined {
    const versionAt = new Map<string, FileVersion>()
    const withMainFile = ({ contents }: FileVersion): boolean =>
      contents.get(mainFile) !== undefined
    let version: FileVersion | undefined
    for (const { id, parents: parentIds, changed } of this.commits.toReversed()) {
      const parents = unique(parentIds.flatMap((parent) => versionAt.get(parent) ?? []))
      version = parents[0]
      if (parents.length > 1 || group.some((file) => changed.has(file))) {
        const inherited = version?.contents
        const contents = new Map(
          group.map((file) => [file, (changed.has(file) ? changed : inherited)?.get(file)]),
        )
        version = { commit: id, contents, parents: parents.filter(withMainFile) }
      }
      if (version) versionAt.set(id, version)
    }
    return version && withMainFile(version) ? version : undefined
  }

  async read({ contents }: FileVersion): Promise<Tree | Failure> {
    const texts = new Map<string, Buffer>()
    for (const [file, id] of contents) {
      if (id === undefined) continue
      const batch = await this.readBatch(this.batchOf.get(id) ?? [id])
      if (batch instanceof Failure) return batch
      texts.set(file, batch.get(id) ?? Buffer.alloc(0))
    }
    return treeWith(texts)
  }
}
