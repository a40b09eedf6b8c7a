import fs from 'node:fs'
import path from 'node:path'
import { Folder } from './folder.js'
import { ROOT } from './programs.js'

const RELEASED = [
  '.github',
  '.pre-commit-hooks.yaml',
  'LICENSE',
  'action.yml',
  'dist',
  'package.json',
  'package-lock.json',
  'schemas',
]

export function copyOf(source) {
  const folder = new Folder()
  fs.cpSync(path.join(ROOT, source), folder.path, { recursive: true })
  return folder
}

/** This project as users get it: a repository outside the checkout, tagged v3. */
export function release() {
  const folder = new Folder()
  for (const name of RELEASED)
    fs.cpSync(path.join(ROOT, name), folder.at(name), { recursive: true })
  folder.commit()
  folder.git('tag', 'v3')
  return folder
}
