// Files that have to outlast the command, because later steps use them.
import fs from 'node:fs'
import path from 'node:path'
import { digestOf } from './digest.js'
import { attempt, files } from './files.js'
import { makeScratchFolder, removeFolder, temporaryFolder, writeFiles } from './scratch.js'

/** Writes files that nobody will remove. The folder is named after them, so equal files share one. */
export function storeForLater(contents: Record<string, string>): string {
  const user = process.getuid?.()
  const digest = digestOf(JSON.stringify([user, contents]), 16)
  const folder = path.join(temporaryFolder(), `cmake-rig-${digest}`)
  const fresh = makeScratchFolder()
  writeFiles(fresh, contents)
  attempt(() => {
    fs.renameSync(fresh, folder)
  })
  // Anyone can guess the name, so a folder that was there counts only if it is ours and whole.
  const status = fs.lstatSync(folder, { throwIfNoEntry: false })
  const isOurs = status?.isDirectory() && (user === undefined || status.uid === user)
  if (
    !isOurs ||
    Object.entries(contents).some(([name, text]) => files.read(path.join(folder, name)) !== text)
  ) {
    return fresh
  }
  removeFolder(fresh)
  return folder
}
