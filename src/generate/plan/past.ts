// Reads what came before the files of today: the commits, and the notes. It reads only what is asked for.
import { groupBy, lazy, memoized, unique } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { DEFAULT_CONFIG, type Config } from '../../project/config.js'
import { projectAt } from '../../project/project.js'
import { leadsOutside } from '../../system/files.js'
import { textOrNothing, treeWith, type Tree } from '../../system/tree.js'
import { Comparison } from '../agreement/comparison.js'
import { FileHistory, type FileVersion } from '../agreement/file-history.js'
import type { Beginning, NotedVersion, Past, Version } from '../agreement/last-agreement.js'
import { Notes, type Note } from '../agreement/notes.js'
import type { Change } from '../outputs/change.js'
import type { Pair } from '../outputs/pair.js'
import { EarlierVersion } from './earlier-version.js'
import type { History, Snapshot } from './history.js'
import { filesOf } from './noting.js'
import { ParsedProject } from './parsed-project.js'

export class PastReader {
  /** The project in a whole commit. */
  readonly earlierAt = memoized(async (snapshot: Snapshot) => {
    const { dialects } = this.now.project
    return new EarlierVersion(await ParsedProject.of({ ...snapshot, dialects }), this.now)
  })

  readonly pastOf = memoized(async (pair: Pair): Promise<Past> => {
    const notes = await Promise.all(this.notesOn(pair).map((note) => this.notedVersion(pair, note)))
    const newest = this.tips.length > 0 ? this.versionsAt(this.tips, pair) : 'unknown'
    return { now: new Comparison(pair, pair), newest, notes: notes.flatMap((note) => note ?? []) }
  })

  /** By the text of the config file. */
  private readonly configs = new Map<string, Config>()
  private readonly changesOf: ReadonlyMap<Pair, Change[]>
  private readonly notes: Notes
  private readonly notesOn = memoized((pair: Pair) => this.readNotes(pair))

  /** One walk serves all pairs. A shallow clone is walked again when it has been deepened. */
  private walkFrom = memoized((snapshot: Snapshot) => this.walk(snapshot))

  private readonly deepened = lazy(async () => {
    const base = this.tips[0] && (await this.history.deepenToBase(this.tips[0]))
    if (base) this.walkFrom = memoized((snapshot: Snapshot) => this.walk(snapshot))
    return base
  })

  /** The files that git has put back to the commit, each with the time at which it did. */
  private readonly checkoutTimes = lazy(async () => {
    const files = [...this.changesOf.keys()].flatMap(({ source }) => [
      source.file,
      source.outputFile,
    ])
    return (await this.history.git()).checkoutTimes(files)
  })

  private constructor(
    private readonly now: ParsedProject,
    private readonly history: History,
    changes: readonly Change[],
    private readonly tips: readonly Snapshot[],
    /** Whether there are commits, but they cannot be read. */
    readonly isBlind: boolean,
  ) {
    this.changesOf = groupBy(changes, ({ pair }) => pair)
    this.notes = new Notes(now.project.root)
  }

  static async of(
    now: ParsedProject,
    history: History,
    changes: readonly Change[],
  ): Promise<PastReader> {
    const tips = await history.tipsOf(now.project)
    return new PastReader(
      now,
      history,
      changes,
      tips,
      tips.length === 0 && (await history.hasCommits()),
    )
  }

  /** The newest version of the pair that is known. */
  async latestOf(pair: Pair): Promise<Comparison | undefined> {
    const base = await this.history.base()
    if (!(base instanceof Failure)) return (await this.earlierAt(base)).comparisonOf(pair)
    return (await this.pastOf(pair)).notes[0]?.comparison
  }

  /** Whether all agreed when a command last ran, and neither the output nor the commit has changed since. */
  async isOutputUntouched(pair: Pair): Promise<boolean> {
    const [note] = this.notesOn(pair)
    const commits = this.tips.map(({ commit }) => commit).join()
    if (!note?.isSettled || (note.commit ?? '') !== commits) return false
    return (
      note.files[pair.source.outputFile] === pair.output.before && !(await this.isRestored(pair))
    )
  }

  /** Whether git has put back the file that a command wrote last. */
  async isRestored(pair: Pair): Promise<boolean> {
    const written = this.tips.length > 0 ? this.notesOn(pair)[0]?.written : undefined
    return (
      written !== undefined && ((await this.checkoutTimes()).get(written.file) ?? 0) > written.time
    )
  }

  /** Where to look when a shallow clone ends too soon: in the commits since the base, and then from the base. */
  async beyondTheCut(pair: Pair): Promise<Version[][]> {
    const base = await this.deepened()
    return base ? [this.versionsAt(this.tips, pair), this.versionsAt([base], pair)] : []
  }

  /** A note that says what the commit says adds nothing. */
  private readNotes({ source }: Pair): Note[] {
    if (this.now.project.commit !== undefined) return []
    const [head] = this.tips
    const isCommitted = ({ files }: Note): boolean =>
      [source.file, source.outputFile].every(
        (file) => head && files[file] === textOrNothing(head.tree, file),
      )
    const notes = this.notes.read(source.file)
    return notes.every(isCommitted) ? [] : notes
  }

  private async notedVersion(
    pair: Pair,
    { files, commit }: Note,
  ): Promise<NotedVersion | undefined> {
    const texts = new Map(Object.entries(files).map(([file, text]) => [file, Buffer.from(text)]))
    const comparison = await this.compareWith(treeWith(texts), pair, pair.source.file)
    if (!comparison || commit === undefined || this.isBlind) {
      return comparison && { comparison, madeFrom: undefined }
    }
    const snapshot = await this.history.atHand(commit)
    const madeFrom = snapshot && (await this.earlierAt(snapshot)).comparisonOf(pair)
    // If that commit has no such table, it has nothing that could outrank the note.
    return snapshot && { comparison, madeFrom }
  }

  /** `tree` has just the files of one pair, in which the source was called `file`. */
  private async compareWith(tree: Tree, pair: Pair, file: string): Promise<Comparison | undefined> {
    const parsed = await ParsedProject.of({
      ...this.now.project,
      leftOut: undefined,
      conflict: undefined,
      tree,
      config: await this.configIn(tree),
    })
    const earlier = parsed.pairOf(file)
    return earlier instanceof Failure ? undefined : new Comparison(pair, earlier)
  }

  /** A version that has no config file was written without one. But no version has a file outside the root. */
  private async configIn(tree: Tree): Promise<Config> {
    const { project } = this.now
    const { configFile, config } = project
    if (configFile === undefined || leadsOutside(configFile)) return config
    const text = textOrNothing(tree, configFile)
    const withoutFile = { ...project, config: { ...DEFAULT_CONFIG, dialect: config.dialect } }
    const known = this.configs.get(text) ?? (await projectAt(withoutFile, tree)).config
    this.configs.set(text, known)
    return known
  }

  private versionsAt(snapshots: readonly Snapshot[], pair: Pair): Version[] {
    return snapshots.map((snapshot) => ({
      compare: async () => (await this.earlierAt(snapshot)).comparisonOf(pair),
      parents: () => this.committedVersions(snapshot, pair),
    }))
  }

  /** The files that tell about a pair's changes, under the names that they have in a commit. The source is first. */
  private filesAt(earlier: EarlierVersion, pair: Pair): string[] {
    const source = earlier.sourceOf(pair)
    const items = (this.changesOf.get(pair) ?? []).flatMap((change) =>
      'item' in change ? change.item : [],
    )
    return source ? filesOf(this.now.project, source, items) : []
  }

  private async walk(snapshot: Snapshot): Promise<FileHistory | Failure> {
    const earlier = await this.earlierAt(snapshot)
    const files = unique([...this.changesOf.keys()].flatMap((pair) => this.filesAt(earlier, pair)))
    return FileHistory.of(await this.history.git(), snapshot.commit, files)
  }

  private async committedVersions(snapshot: Snapshot, pair: Pair): Promise<Version[] | Beginning> {
    const group = this.filesAt(await this.earlierAt(snapshot), pair)
    const [sourceFile] = group
    if (sourceFile === undefined) return 'unknown'
    const files = await this.walkFrom(snapshot)
    if (files instanceof Failure) return 'shallow'
    const asVersion = memoized((version: FileVersion): Version => ({
      compare: async () => {
        const tree = await files.read(version)
        return tree instanceof Failure ? undefined : this.compareWith(tree, pair, sourceFile)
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
    if (parent) return this.versionsAt([parent], pair)
    return (await (await this.history.git()).isShallow()) ? 'shallow' : 'unknown'
  }
}
