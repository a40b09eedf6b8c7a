// Files of our own, which no user edits.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { attempt } from './files.js'

/** A new private folder outside the checkout. On a runner it lasts as long as the job. */
export function makeScratchFolder(): string {
  const parent = [process.env.RUNNER_TEMP].find((folder) => folder && fs.existsSync(folder))
  return fs.mkdtempSync(path.join(parent ?? os.tmpdir(), 'cmake-rig-'))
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

export function removeFile(file: string): void {
  attempt(() => {
    fs.unlinkSync(file)
  })
}

/** A new folder whose name starts with `prefix`. */
export function makeFolderIn(parent: string, prefix: string): string {
  fs.mkdirSync(parent, { recursive: true })
  return fs.mkdtempSync(path.join(parent, prefix))
}

export function moveFolder(from: string, to: string): void {
  fs.renameSync(from, to)
}
