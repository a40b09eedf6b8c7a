// Prepares the runner's workspace for a job, and leaves it fit for the next one.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { attempt, files } from '../../system/files.js'
import { mountsIn } from '../../system/mounts.js'
import { removeFolder, writeFiles } from '../../system/scratch.js'
import { FOLDER_VARIABLE } from './state.js'

const OWN_CHECKOUT = '.cmake-rig'

/** A project that collects its sources with a glob would compile our examples. Only the bundles stay. */
export function hideOwnCheckout(): void {
  for (const name of files.list(OWN_CHECKOUT)) {
    if (name !== 'dist') removeFolder(path.join(OWN_CHECKOUT, name))
  }
  writeFiles(OWN_CHECKOUT, { '.gitignore': '*\n' })
}

/** In a container the checkout belongs to another user, and HOME lasts only as long as the job. */
export function trustCheckout(): void {
  const config = files.read(path.join(os.homedir(), '.gitconfig')) ?? ''
  writeFiles(os.homedir(), { '.gitconfig': `${config}\n[safe]\n\tdirectory = *\n` })
}

/** Gives root's files in `folder` to `owner`. It follows no link, and enters no mounted volume. */
function giveBack(folder: string, owner: fs.Stats): void {
  const mounts = new Set(mountsIn(folder))
  const visit = (file: Buffer): void => {
    const status = fs.lstatSync(file)
    // A file with several names may also be one of the image.
    if (status.uid === 0 && (status.isDirectory() || status.nlink === 1)) {
      fs.lchownSync(file, owner.uid, owner.gid)
    }
    if (!status.isDirectory()) return
    for (const name of fs.readdirSync(file, 'buffer')) {
      const child = Buffer.concat([file, Buffer.from(path.sep), name])
      if (mounts.has(child.toString())) continue
      attempt(() => {
        visit(child)
      })
    }
  }
  visit(Buffer.from(folder))
}

/** A runner cannot delete what a container has written as root, and its disk would fill up. */
export function cleanUp(): void {
  const { [FOLDER_VARIABLE]: jobFolder, RUNNER_TEMP: temporary = '' } = process.env
  for (const folder of [OWN_CHECKOUT, ...(jobFolder ? [jobFolder] : [])]) {
    attempt(() => {
      removeFolder(folder)
    })
  }
  // The runner has made this folder, so it tells who the runner is.
  const owner = attempt(() => fs.statSync(temporary))
  if (process.getuid?.() !== 0 || !owner || owner.uid === 0) return
  for (const folder of ['.', temporary]) giveBack(files.realPath(folder), owner)
}
