import { posix } from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { lazy } from '../collections/collections.js'
import { withSlashes } from './files.js'
import { run, type Finished } from './programs.js'
import { LINK, tooLarge, type EntryKind, type Tree } from './tree.js'

const COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/
const KIND_OF_MODE: Record<string, EntryKind> = {
  '040000': 'folder',
  '120000': 'link',
  '160000': 'checkout',
}

export type GitSettings = readonly (readonly [key: string, value: string])[]

interface GitEntry {
  path: string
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

  /** A commit's files, of which those that `isNeeded` picks can be read. */
  async tree(revision: string, isNeeded: (path: string) => boolean): Promise<Tree | Failure> {
    const commit = await this.resolve(revision)
    if (commit instanceof Failure) return commit
    const listing = await this.git(['ls-tree', '-r', '-t', '-z', '--full-tree', commit])
    if (listing.status !== 0) return failure(listing)
    const entries = parseListing(listing.stdout.toString())
    const needed = entries.filter(({ kind, path }) => kind === 'file' && isNeeded(path))
    const batch = await this.git(
      ['cat-file', '--batch'],
      needed.map(({ id }) => `${id}\n`).join(''),
    )
    if (batch.status !== 0) return failure(batch)
    const contents = splitBatch(batch.stdout, needed)
    return contents instanceof Failure ? contents : commitTree(entries, contents)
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

function parseListing(listing: string): GitEntry[] {
  return Array.from(
    listing.matchAll(/(\d+) \w+ (\w+)\t([^\0]+)\0/g),
    ([, mode = '', id = '', path = '']) => ({ path, id, kind: KIND_OF_MODE[mode] ?? 'file' }),
  )
}

/** Each answer of `cat-file --batch` is `<id> blob <size>`, then the content, each with a newline. */
function splitBatch(batch: Buffer, entries: GitEntry[]): Map<string, Buffer> | Failure {
  const contents = new Map<string, Buffer>()
  let offset = 0
  for (const { path } of entries) {
    const start = batch.indexOf('\n', offset) + 1
    const size = Number(batch.toString('latin1', offset, start).split(' ')[2])
    if (Number.isNaN(size)) return new Failure(`the checkout lacks its version of ${path}`)
    contents.set(path, batch.subarray(start, start + size))
    offset = start + size + 1
  }
  return contents
}

function commitTree(entries: GitEntry[], contents: Map<string, Buffer>): Tree {
  const folders = new Map<string, Map<string, EntryKind>>()
  for (const { path, kind } of entries) {
    const folder = posix.dirname(path)
    const listing = folders.get(folder) ?? new Map<string, EntryKind>()
    folders.set(folder, listing.set(posix.basename(path), kind))
  }
  const kindOf = (path: string): EntryKind | undefined =>
    folders.get(posix.dirname(path))?.get(posix.basename(path))
  // What lies behind a link or in a submodule is not in the commit, and is taken on trust.
  const isOpaque = (path: string): boolean =>
    path !== posix.dirname(path) &&
    (kindOf(path) === 'link' || kindOf(path) === 'checkout' || isOpaque(posix.dirname(path)))
  return {
    list: (folder) => folders.get(folder) ?? new Map(),
    hasFile: (path) => kindOf(path) === 'file' || isOpaque(path),
    read(path, maxBytes) {
      if (kindOf(path) === 'link') return LINK
      const content = contents.get(path)
      return content && content.length > maxBytes ? tooLarge(maxBytes) : content?.toString()
    },
  }
}
