import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { lazy } from '../collections/collections.js'
import { files, withSlashes } from './files.js'
import { run, type Finished } from './programs.js'
import { treeOf, type EntryKind, type Tree } from './tree.js'

const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/
const KIND_OF_MODE: Record<string, EntryKind> = {
  '120000': 'link',
  '160000': 'checkout',
}

export type GitSettings = readonly (readonly [key: string, value: string])[]

/** Picks the files of a tree whose content is wanted. */
export type FileFilter = (file: string) => boolean

export type MergeCommits = Record<'ancestor' | 'ours' | 'theirs', string>

interface GitEntry {
  file: string
  kind: EntryKind
  id: string
}

/** Reads commits. It changes nothing but the object store, and only by `fetch`. */
export class Git {
  constructor(
    private readonly root: string,
    /** Settings for `fetch`, such as a header. They travel in variables, out of `ps`'s sight. */
    private readonly fetchSettings: GitSettings = [],
  ) {}

  /** The id of a commit. An id or `origin/<branch>` is fetched if the checkout lacks it. */
  async resolve(revision: string): Promise<string | Failure> {
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${revision}^{commit}`]
    const local = await this.git(args)
    if (local.status === 0) return local.stdout.toString().trim()
    if (local.status !== 1) return failure(local)
    const branch = /^origin\/([^:+*\s]+)$/.exec(revision)?.[1]
    if (!branch && !COMMIT_ID.test(revision)) {
      return new Failure(`git knows no commit ${quoted(revision)}`)
    }
    const fetched = await this.fetch(branch ? `refs/heads/${branch}` : revision)
    if (fetched.status !== 0) return failure(fetched)
    return branch ? this.resolve('FETCH_HEAD') : revision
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

  /** The files that a sparse checkout leaves out. Undefined if the checkout is whole. */
  async filesLeftOut(isNeeded: FileFilter): Promise<Tree | Failure | undefined> {
    if (!(await this.hasStateFile('info/sparse-checkout'))) return undefined
    const listing = ['ls-files', '-t', '--stage', '-z']
    return this.listedTree(listing, /(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)\0/g, isNeeded)
  }

  /** The files that have a conflict now: as the ancestor (stage 1), we (2) or they (3) have them. */
  async conflictedFiles(stage: number, isNeeded: FileFilter): Promise<Tree | Failure> {
    const entry = new RegExp(`(?<=^|\\0)(\\d+) (\\w+) ${stage}\\t([^\\0]+)\\0`, 'g')
    return this.listedTree(['ls-files', '--unmerged', '-z'], entry, isNeeded)
  }

  /** The commits of a merge, rebase or cherry-pick that is not finished. */
  async openMerge(): Promise<MergeCommits | undefined> {
    if (await this.hasStateFile('MERGE_HEAD')) return this.mergeOf('HEAD', 'MERGE_HEAD')
    for (const theirs of ['CHERRY_PICK_HEAD', 'REBASE_HEAD']) {
      if (await this.hasStateFile(theirs)) return { ancestor: `${theirs}^`, ours: 'HEAD', theirs }
    }
    return undefined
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

  private readonly stateFolder = lazy(() => this.answer(['rev-parse', '--absolute-git-dir']))

  private async hasStateFile(name: string): Promise<boolean> {
    const folder = await this.stateFolder()
    return folder !== undefined && files.exists(path.join(folder, name))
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
    if (listing.status !== 0) return failure(listing)
    const entries = Array.from(
      listing.stdout.toString().matchAll(entry),
      ([, mode = '', id = '', file = '']) => ({ file, id, kind: KIND_OF_MODE[mode] ?? 'file' }),
    )
    const needed = entries.filter(({ kind, file }) => kind === 'file' && isNeeded(file))
    const ids = needed.map(({ id }) => `${id}\n`).join('')
    const batch = await this.git(['cat-file', '--batch'], ids)
    if (batch.status !== 0) return failure(batch)
    const contents = splitBatch(batch.stdout, needed)
    if (contents instanceof Failure) return contents
    return treeOf(
      entries.map(({ file, kind }) => [file, kind]),
      contents,
    )
  }

  private async fetch(name: string): Promise<Finished> {
    // A depth would turn a full clone into a shallow one.
    const { stdout } = await this.git(['rev-parse', '--is-shallow-repository'])
    const depth = stdout.includes('true') ? ['--depth=1'] : []
    const settings = [
      ['http.lowSpeedLimit', '1'],
      ['http.lowSpeedTime', '30'],
      ...this.fetchSettings,
    ]
    const inherited = Number(process.env.GIT_CONFIG_COUNT ?? 0)
    const variables: Record<string, string> = {
      GIT_TERMINAL_PROMPT: '0',
      GIT_CONFIG_COUNT: String(inherited + settings.length),
    }
    for (const [index, [key, value]] of settings.entries()) {
      variables[`GIT_CONFIG_KEY_${inherited + index}`] = key
      variables[`GIT_CONFIG_VALUE_${inherited + index}`] = value
    }
    const flags = ['--quiet', '--no-tags', '--no-recurse-submodules', ...depth]
    return this.git(['fetch', ...flags, 'origin', name], undefined, variables)
  }

  private git(args: string[], input?: string, variables = {}): Promise<Finished> {
    // In a job container the checkout belongs to another user, and git would refuse it.
    const trust = process.env.GITHUB_ACTIONS
      ? ['-c', `safe.directory=${withSlashes(this.root)}`]
      : []
    const options = { cwd: this.root, input, variables: { ...process.env, ...variables } }
    return run('git', [...trust, ...args], options)
  }
}

function failure({ stderr }: Finished): Failure {
  return new Failure(stderr.trim().split('\n', 1).join('').replace(/\.$/, '') || 'git failed')
}

/** Each answer of `cat-file --batch` is `<id> blob <size>`, then the content, each with a newline. */
function splitBatch(batch: Buffer, entries: GitEntry[]): Map<string, Buffer> | Failure {
  const contents = new Map<string, Buffer>()
  let offset = 0
  for (const { file } of entries) {
    const start = batch.indexOf('\n', offset) + 1
    const size = Number(batch.toString('latin1', offset, start).split(' ')[2])
    if (Number.isNaN(size)) return new Failure(`the checkout lacks its version of ${file}`)
    contents.set(file, batch.subarray(start, start + size))
    offset = start + size + 1
  }
  return contents
}
