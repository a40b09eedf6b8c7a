// Files of our own, which no user edits.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { succeeds } from './files.js'

export function temporaryFolder(): string {
  return [process.env.RUNNER_TEMP].find((folder) => folder && fs.existsSync(folder)) ?? os.tmpdir()
}

/** A new private folder outside the checkout. On a runner it lasts as long as the job. */
export function makeScratchFolder(): string {
  return fs.mkdtempSync(path.join(temporaryFolder(), 'cmake-rig-'))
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
