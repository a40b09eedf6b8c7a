// What can be read from git's own folder. A clean tree needs no more, and so starts no git process.
import path from 'node:path'
import { files } from './files.js'

function lineIn(file: string): string | undefined {
  return files.read(file)?.trim()
}

/** Whether the folder is the top of a git checkout. */
export function isCheckout(folder: string): boolean {
  return files.exists(path.join(folder, '.git'))
}

/** Git refuses a checkout that another user owns, but only if it has had to search for it. */
export function flagsForCheckout(root: string): string[] {
  return [`--git-dir=${path.join(root, '.git')}`, `--work-tree=${root}`]
}

/** Git's folder for the checkout at `root`. In a worktree or a submodule, `.git` is a file that names it. */
export function gitFolderOf(root: string): string | undefined {
  const dotGit = path.join(root, '.git')
  if (files.isFolder(dotGit)) return dotGit
  const named = /^gitdir: (.+)/.exec(lineIn(dotGit) ?? '')?.[1]
  return named !== undefined && files.isFolder(path.resolve(root, named))
    ? path.resolve(root, named)
    : undefined
}

/** The commit that is checked out. Undefined if there is none yet, or if the branches are in a reftable. */
export function headIn(gitFolder: string): string | undefined {
  const head = lineIn(path.join(gitFolder, 'HEAD'))
  const branch = /^ref: (.+)/.exec(head ?? '')?.[1]
  if (branch === undefined) return head
  const shared = path.resolve(gitFolder, lineIn(path.join(gitFolder, 'commondir')) ?? '.')
  const packed = (): string | undefined =>
    files
      .read(path.join(shared, 'packed-refs'))
      ?.split('\n')
      .find((line) => line.endsWith(` ${branch}`))
      ?.split(' ')[0]
  return lineIn(path.join(shared, branch)) ?? packed()
}
