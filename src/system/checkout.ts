// Asks git what a checkout holds: its commit, and what is not committed.
import { Failure } from '../diagnostics/failure.js'
import { withSlashes } from './files.js'
import { failureOf, run } from './programs.js'
import { flagsForCheckout, isCheckout } from './git-folder.js'

export interface Uncommitted {
  /** The changes to the files that git tracks. */
  readonly diff: Buffer
  /** The files that git neither tracks nor ignores, relative to the root. */
  readonly untracked: readonly string[]
}

/** Git distrusts the checkout of another user. We are about to run that checkout's tests anyway. */
async function git(root: string, args: readonly string[]): Promise<Buffer | Failure> {
  const answer = await run('git', [...flagsForCheckout(root), ...args], { cwd: root })
  // Only `rev-parse --quiet` ends in this way, when there is no commit yet.
  const hasNoCommit = answer.status === 1 && answer.stderr === ''
  return answer.status === 0 || hasNoCommit ? answer.stdout : failureOf('git', answer)
}

/** The commit that is checked out. It is empty outside a repository, and in one that is new. */
export async function commitOf(root: string): Promise<string | Failure> {
  if (!isCheckout(root)) return ''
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
