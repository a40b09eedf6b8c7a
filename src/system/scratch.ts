// Files of our own, which no user edits.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { digestOf } from './digest.js'
import { attempt, files, succeeds } from './files.js'

function temporaryFolder(): string {
  return [process.env.RUNNER_TEMP].find((folder) => folder && fs.existsSync(folder)) ?? os.tmpdir()
}

/** A new private folder outside the checkout. On a runner it lasts as long as the job. */
export function makeScratchFolder(): string {
  return fs.mkdtempSync(path.join(temporaryFolder(), 'cmake-rig-'))
}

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

export function writeFiles(folder: string, contents: Record<string, string>, mode = 0o644): void {
  fs.mkdirSync(folder, { recursive: true })
  for (const [name, text] of Object.entries(contents)) {
    fs.writeFileSync(path.join(folder, name), text, { mode })
  }
}

export function removeFolder(folder: string): void {
  fs.rmSync(folder, { recursive: true, force: true })
}

/** Returns whether it has removed the file. */
export function removeFile(file: string): boolean {
  return succeeds(() => {
    fs.unlinkSync(file)
  })
}

/** A new folder whose name starts with `prefix`. */
export function makeFolderIn(parent: string, prefix: string): string {
  fs.mkdirSync(parent, { recursive: true })
  return fs.mkdtempSync(path.join(parent, prefix))
}

export function appendToFile(file: string, text: string): void {
  fs.appendFileSync(file, text)
}
