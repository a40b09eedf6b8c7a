// Asks git what a checkout holds: its commit, and what is not committed.
import path from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { files, withSlashes } from './files.js'
import { run } from './programs.js'

export interface Uncommitted {
  /** The changes to the files that git tracks. */
  readonly diff: Buffer
  /** The files that git neither tracks nor ignores, relative to the root. */
  readonly untracked: readonly string[]
}

/**
 * Git refuses a checkout that another user owns, but only if it has had to search for it. It fears
 * that the checkout's settings start a program. We are about to run that checkout's tests anyway.
 */
async function git(root: string, args: readonly string[]): Promise<Buffer | Failure> {
  const place = [`--git-dir=${path.join(root, '.git')}`, `--work-tree=${root}`]
  const { status, stdout, stderr } = await run('git', [...place, ...args], { cwd: root })
  // Only `rev-parse --quiet` ends in this way, when there is no commit yet.
  if (status === 0 || (status === 1 && stderr === '')) return stdout
  return new Failure(stderr.trim().split('\n', 1).join('').replace(/\.$/, '') || 'git failed')
}

/** The commit that is checked out. It is empty outside a repository, and in one that is new. */
export async function commitOf(root: string): Promise<string | Failure> {
  if (!files.exists(path.join(root, '.git'))) return ''
  const answer = await git(root, ['rev-parse', '--verify', '--quiet', 'HEAD'])
  return answer instanceof Failure ? answer : answer.toString().trim()
}

/** `ignored` are paths from the root that do not count. */
export async function uncommittedIn(
  root: string,
  ignored: readonly string[],
): Promise<Uncommitted | Failure> {
  const paths = ['--', '.', ...ignored.map((each) => `:(exclude,literal)${withSlashes(each)}`)]
  // Unlike `git diff`, this prints the same under every user's settings.
  const [diff, untracked] = await Promise.all([
    git(root, ['diff-index', '--patch', '--full-index', '--submodule=diff', 'HEAD', ...paths]),
    git(root, ['ls-files', '--others', '--exclude-standard', '-z', ...paths]),
  ])
  if (diff instanceof Failure) return diff
  if (untracked instanceof Failure) return untracked
  return { diff, untracked: untracked.toString().split('\0').filter(Boolean) }
}

export async function hasStagedChanges(root: string): Promise<boolean> {
  const args = ['diff-index', '--cached', '--quiet', 'HEAD', '--']
  return (await run('git', args, { cwd: root, variables: process.env })).status === 1
}
