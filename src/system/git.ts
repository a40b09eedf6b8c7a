// Asks git for commits and their files.
import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { lazy, unique } from '../collections/collections.js'
import { files } from './files.js'
import { flagsForCheckout, gitFolderOf } from './git-folder.js'
import { LOG_COMMAND, parseLog, type LoggedCommit } from './git-log.js'
import { failureOf, run, type Finished } from './programs.js'
import { treeOf, type EntryKind, type Tree } from './tree.js'

const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/
const REMOTE_BRANCH = /^origin\/(?!.*@\{)([^:*~^\s]+)$/
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules']
/** How much more history a shallow clone asks for, each time that it has too little. */
const DEEPER = ['--deepen=32', '--deepen=256', '--deepen=2048', '--unshallow']
const INDEX_ENTRY = /^(.+)\0 +ctime: .*\n +mtime: (\d+):(\d+)/gm
const KIND_OF_MODE: Record<string, EntryKind> = {
  '120000': 'link',
  '160000': 'checkout',
}

export type GitSettings = readonly (readonly [key: string, value: string])[]

/** Picks the files of a tree whose content is wanted. */
export type FileFilter = (file: string) => boolean

export type MergeCommits = Record<'ancestor' | 'ours' | 'theirs', string>

/** Reads commits. It changes nothing but the object store, and only by `fetch`. */
export class Git {
  constructor(
    private readonly root: string,
    /** Settings for fetching, such as a header. They travel in variables, out of `ps`'s sight. */
    private readonly fetchSettings: GitSettings = [],
  ) {}

  /** The id of a commit. An id or `origin/<branch>` is fetched if the checkout lacks it. */
  async resolve(revision: string): Promise<string | Failure> {
    if (COMMIT_ID.test(revision)) {
      const present = await this.listPresent([revision])
      if (present instanceof Failure) return present
      const failed = present.size === 0 && (await this.fetch([revision], await this.leastDepth()))
      if (failed) return failed
    }
    const local = await this.lookUp(revision)
    const branch = REMOTE_BRANCH.exec(revision)?.[1]
    // A runner may use a workspace again, and then its remote branches are those of an earlier job.
    const isOutOfDate = local instanceof Failure || isInWorkflow()
    if (!branch || !isOutOfDate) return local
    const depth = local instanceof Failure ? await this.leastDepth() : []
    const failed = await this.fetch([branch === 'HEAD' ? branch : `refs/heads/${branch}`], depth)
    return failed ?? this.lookUp('FETCH_HEAD')
  }

  /** The newest commit that two commits share. A shallow clone is deepened until that is certain. */
  async mergeBase(one: string, other: string): Promise<string | Failure> {
    for (const depth of DEEPER) {
      if (!(await this.isShallow())) break
      // Where only one side's history is cut off, a newer shared commit may lie behind the cut.
      const cuts = await this.answer(['rev-list', '--max-parents=0', `${one}...${other}`])
      if (cuts === '') break
      const failed = await this.fetch([one, other], [depth])
      if (failed) return failed
    }
    const shared = await this.answer(['merge-base', one, other])
    return shared ?? new Failure('the two branches share no commit')
  }

  /** The parents of the checked-out commit. Unlike `HEAD^`, this works at depth 1. */
  readonly parents = lazy(async (): Promise<readonly string[]> => {
    const { stdout } = await this.git(['cat-file', 'commit', 'HEAD'])
    const header = stdout.toString().split('\n\n', 1).join('')
    return header.match(/(?<=^parent )\w+/gm) ?? []
  })

  /** The files of a commit. */
  async tree(commit: string, isNeeded: FileFilter): Promise<Tree | Failure> {
    const listing = ['ls-tree', '-r', '-z', '--full-tree', commit]
    return this.listedTree(listing, /(\d+) \w+ (\w+)\t([^\0]+)\0/g, isNeeded)
  }

  /** The files that differ between a commit and HEAD. A renamed file is there under both names. */
  async filesChangedSince(commit: string): Promise<string[] | Failure> {
    const flags = ['-r', '--name-only', '--no-renames', '--ignore-submodules=none', '-z']
    const diff = await this.git(['diff-tree', ...flags, commit, 'HEAD', '--'])
    return diff.status === 0
      ? diff.stdout.toString().split('\0').filter(Boolean)
      : failureOf('git', diff)
  }

  /** The commits up to `commit` that changed one of the files. */
  async log(commit: string, paths: readonly string[]): Promise<LoggedCommit[] | Failure> {
    const log = await this.git(LOG_COMMAND, asLines([commit, '--', ...paths]))
    return log.status === 0 ? parseLog(log.stdout.toString()) : failureOf('git', log)
  }

  /** When git last saw each file as HEAD has it, in milliseconds. The index knows that, unless the file is staged. */
  async checkoutTimes(paths: readonly string[]): Promise<Map<string, number>> {
    const ask = async (args: string[]): Promise<string> =>
      (await this.answer(['--literal-pathspecs', ...args, '--', ...paths])) ?? ''
    const [index, staged] = await Promise.all([
      ask(['ls-files', '--debug', '-z']),
      ask(['diff-index', '--cached', '--name-only', '-z', 'HEAD']),
    ])
    const times = new Map<string, number>()
    for (const [, file = '', seconds, nanoseconds] of index.matchAll(INDEX_ENTRY)) {
      times.set(file, Number(seconds) * 1000 + Math.floor(Number(nanoseconds) / 1e6))
    }
    for (const file of staged.split('\0')) times.delete(file)
    return times
  }

  /** The files that a sparse checkout leaves out. Undefined if the checkout is whole. */
  async filesLeftOut(isNeeded: FileFilter): Promise<Tree | Failure | undefined> {
    if (!this.hasStateFile('info/sparse-checkout')) return undefined
    const listing = ['ls-files', '-t', '--stage', '-z']
    return this.listedTree(listing, /(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g, isNeeded)
  }

  /** The files that have a conflict now: as the ancestor (stage 1), we (2) or they (3) have them. */
  async conflictedFiles(stage: number, isNeeded: FileFilter): Promise<Tree | Failure> {
    const entry = new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${stage}\\t([^\\0]+)\\0`, 'g')
    return this.listedTree(['ls-files', '--unmerged', '-z'], entry, isNeeded)
  }

  /** The commits of a merge, squash merge, rebase or cherry-pick that is not finished. */
  async openMerge(): Promise<MergeCommits | undefined> {
    if (this.hasStateFile('MERGE_HEAD')) return this.mergeOf('HEAD', 'MERGE_HEAD')
    for (const theirs of ['CHERRY_PICK_HEAD', 'REBASE_HEAD']) {
      if (this.hasStateFile(theirs)) return { ancestor: `${theirs}^`, ours: 'HEAD', theirs }
    }
    // All that a squash merge leaves is its message, which lists the commits, the newest first.
    const squashed = /^commit (\w+)/m.exec(this.readStateFile('SQUASH_MSG') ?? '')?.[1]
    return squashed === undefined ? undefined : this.mergeOf('HEAD', squashed)
  }

  /** Undefined if the two commits do not exist, or have no common ancestor. */
  async mergeOf(ours: string, theirs: string): Promise<MergeCommits | undefined> {
    const ancestor = await this.answer(['merge-base', ours, theirs])
    return ancestor === undefined ? undefined : { ancestor, ours, theirs }
  }

  /** Whether git works here and has no commit yet. */
  async isNew(): Promise<boolean> {
    return (await this.git(['rev-parse', '--verify', '--quiet', 'HEAD'])).status === 1
  }

  private readStateFile(name: string): string | undefined {
    const folder = gitFolderOf(this.root)
    return folder && files.read(path.join(folder, name))
  }

  private hasStateFile(name: string): boolean {
    return this.readStateFile(name) !== undefined
  }

  private async answer(args: string[]): Promise<string | undefined> {
    const { status, stdout } = await this.git(args)
    return status === 0 ? stdout.toString().trim() : undefined
  }

  /** `entry` finds the mode, the id and the path of each file in what `args` prints. */
  private async listedTree(
    args: string[],
    entry: RegExp,
    isNeeded: FileFilter,
  ): Promise<Tree | Failure> {
    const listing = await this.git(args)
    if (listing.status !== 0) return failureOf('git', listing)
    const entries = Array.from(
      listing.stdout.toString().matchAll(entry),
      ([, mode = '', id = '', file = '']) => ({ file, id, kind: KIND_OF_MODE[mode] ?? 'file' }),
    )
    const needed = entries.filter(({ kind, file }) => kind === 'file' && isNeeded(file))
    const blobs = await this.readBlobs(unique(needed.map(({ id }) => id)))
    if (blobs instanceof Failure) return blobs
    const contents = new Map<string, Buffer>()
    for (const { file, id } of needed) {
      const content = blobs.get(id)
      if (!content) return new Failure(`the checkout lacks its version of ${quoted(file)}`)
      contents.set(file, content)
    }
    return treeOf(
      entries.map(({ file, kind }) => [file, kind]),
      contents,
    )
  }

  async readBlobs(ids: readonly string[]): Promise<Map<string, Buffer> | Failure> {
    // Left to itself, a partial clone makes one fetch for each blob that it lacks.
    const present = await this.listPresent(['--objects', '--stdin'], asLines(ids))
    if (present instanceof Failure) return present
    const missing = ids.filter((id) => !present.has(id))
    const failed = missing.length > 0 && (await this.fetchBlobs(missing))
    if (failed) return failed
    const batch = await this.git(['cat-file', '--batch'], asLines(ids))
    return batch.status === 0 ? splitBatch(batch.stdout) : failureOf('git', batch)
  }

  /** Those of the named objects that are here. Unlike other commands, this one fetches none. */
  private async listPresent(args: string[], input?: string): Promise<Set<string> | Failure> {
    const flags = ['--no-walk', '--missing=allow-any', '--ignore-missing']
    const listing = await this.git(['rev-list', ...flags, ...args], input)
    if (listing.status !== 0) return failureOf('git', listing)
    return new Set(listing.stdout.toString().match(/^\w+/gm))
  }

  /** The id of a commit that the checkout has. */
  async lookUp(revision: string): Promise<string | Failure> {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]
    const found = await this.git(args)
    if (found.status === 1) return new Failure(`git knows no commit ${quoted(revision)}`)
    return found.status === 0 ? found.stdout.toString().trim() : failureOf('git', found)
  }

  async isShallow(): Promise<boolean> {
    return (await this.answer(['rev-parse', '--is-shallow-repository'])) === 'true'
  }

  /** A depth would turn a full clone into a shallow one. */
  private async leastDepth(): Promise<string[]> {
    return (await this.isShallow()) ? ['--depth=1'] : []
  }

  private async fetch(names: string[], depth: string[]): Promise<Failure | undefined> {
    const fetched = await this.git([...FETCH, ...depth, 'origin', ...names])
    return fetched.status === 0 ? undefined : failureOf('git', fetched)
  }

  private async fetchBlobs(ids: readonly string[]): Promise<Failure | undefined> {
    // A server that hears of our commits would take it that we have their blobs too.
    const silent = ['-c', 'fetch.negotiationAlgorithm=noop']
    const args = [...silent, ...FETCH, '--no-write-fetch-head', '--stdin', 'origin']
    const fetched = await this.git(args, asLines(ids))
    return fetched.status === 0 ? undefined : failureOf('git', fetched)
  }

  private git(args: string[], input?: string): Promise<Finished> {
    // In a job container the checkout belongs to another user.
    const place = isInWorkflow() ? flagsForCheckout(this.root) : []
    // In a partial clone any command may fetch, so each gets the settings.
    const variables = { ...process.env, ...variablesFor(this.fetchSettings) }
    return run('git', [...place, ...args], { cwd: this.root, input, variables })
  }
}

function isInWorkflow(): boolean {
  return Boolean(process.env.GITHUB_ACTIONS)
}

/** The variables that add these settings to any inherited ones, and keep a fetch from hanging. */
function variablesFor(fetchSettings: GitSettings): Record<string, string> {
  const settings = [['http.lowSpeedLimit', '1'], ['http.lowSpeedTime', '30'], ...fetchSettings]
  const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0)
  const variables: Record<string, string> = {
    GIT_TERMINAL_PROMPT: '0',
    GIT_CONFIG_COUNT: String(inherited + settings.length),
  }
  for (const [index, [key, value]] of settings.entries()) {
    variables[`GIT_CONFIG_KEY_${inherited + index}`] = key
    variables[`GIT_CONFIG_VALUE_${inherited + index}`] = value
  }
  return variables
}

function asLines(ids: readonly string[]): string {
  return ids.map((id) => `${id}\n`).join('')
}

/** Each answer of `cat-file --batch` is `<id> blob <size>`, then the content, each with a newline. */
function splitBatch(batch: Buffer): Map<string, Buffer> {
  const blobs = new Map<string, Buffer>()
  for (let offset = 0; offset < batch.length;) {
    const start = batch.indexOf('\n', offset) + 1
    const [id = '', , size] = batch.toString('latin1', offset, start).split(' ')
    // The answer for a missing blob has no size.
    if (size === undefined) break
    blobs.set(id, batch.subarray(start, start + Number(size)))
    offset = start + Number(size) + 1
  }
  return blobs
}
