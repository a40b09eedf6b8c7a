// Reads what came before the files of today: the commits, and the notes. It reads only what is asked for.
import { groupBy, lazy, memoized } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { textOrNothing, treeWith } from '../../system/tree.js'
import { Comparison } from '../agreement/comparison.js'
import type { NotedVersion, Past, Version } from '../agreement/last-agreement.js'
import { Notes, type Note } from '../agreement/notes.js'
import type { Change } from '../outputs/change.js'
import type { Pair } from '../outputs/pair.js'
import { CommittedVersions } from './committed-versions.js'
import type { History, Snapshot } from './history.js'
import type { VersionReader } from './version-reader.js'

export class PastReader {
  readonly pastOf = memoized(async (pair: Pair): Promise<Past> => {
    const notes = await Promise.all(this.notesOn(pair).map((note) => this.notedVersion(pair, note)))
    const newest = this.tips.length > 0 ? this.commits.at(this.tips, pair) : 'unknown'
    return { now: new Comparison(pair, pair), newest, notes: notes.flatMap((note) => note ?? []) }
  })

  private readonly changesOf: ReadonlyMap<Pair, Change[]>
  private readonly commits: CommittedVersions
  private readonly notes: Notes
  private readonly notesOn = memoized((pair: Pair) => this.readNotes(pair))

  private readonly deepened = lazy(async () => {
    const base = this.tips[0] && (await this.history.deepenToBase(this.tips[0]))
    // The history is longer now, so it is walked anew.
    return (
      base && { base, commits: new CommittedVersions(this.versions, this.history, this.changesOf) }
    )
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
    private readonly versions: VersionReader,
    private readonly history: History,
    changes: readonly Change[],
    private readonly tips: readonly Snapshot[],
    /** Whether there are commits, but they cannot be read. */
    readonly isBlind: boolean,
  ) {
    this.changesOf = groupBy(changes, ({ pair }) => pair)
    this.commits = new CommittedVersions(versions, history, this.changesOf)
    this.notes = new Notes(versions.now.project.root)
  }

  static async of(
    versions: VersionReader,
    history: History,
    changes: readonly Change[],
  ): Promise<PastReader> {
    const tips = await history.tipsOf(versions.now.project)
    return new PastReader(
      versions,
      history,
      changes,
      tips,
      tips.length === 0 && (await history.hasCommits()),
    )
  }

  /** The newest version of the pair that is known. */
  async latestOf(pair: Pair): Promise<Comparison | undefined> {
    const base = await this.history.base()
    if (!(base instanceof Failure)) return (await this.versions.earlierAt(base)).comparisonOf(pair)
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
    const deeper = await this.deepened()
    return deeper ? [this.tips, [deeper.base]].map((tips) => deeper.commits.at(tips, pair)) : []
  }

  /** A note that says what the commit says adds nothing. */
  private readNotes({ source }: Pair): Note[] {
    if (this.versions.now.project.commit !== undefined) return []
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
    const comparison = await this.versions.compareWith(treeWith(texts), pair, pair.source.file)
    if (!comparison || commit === undefined || this.isBlind) {
      return comparison && { comparison, madeFrom: undefined }
    }
    const snapshot = await this.history.atHand(commit)
    const madeFrom = snapshot && (await this.versions.earlierAt(snapshot)).comparisonOf(pair)
    // If that commit has no such table, it has nothing that could outrank the note.
    return snapshot && { comparison, madeFrom }
  }
}
