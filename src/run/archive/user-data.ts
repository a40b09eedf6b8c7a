// Tells which text in an unpacked build is the user's data, and only looks like an old path.
import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { groupBy, lazy, unique } from '../../collections/collections.js'
import { attempt, files, withSlashes } from '../../system/files.js'
import { escapeForRegExp } from './rewrite.js'

/** CMake writes these itself. */
const BUILD_SYSTEM_FILE = /(?:^|\/)(?:CMakeFiles\/|Makefile$|CMakeCache\.txt$)|\.(?:cmake|ninja)$/

/** A file that the build has only copied from the sources cannot know where it was built. */
export function sourceCopyTest(
  root: string,
  build: string,
): (folder: string, name: string) => boolean {
  const sourcesByName = lazy(() => {
    const inBuild = `${withSlashes(path.relative(root, build))}/`
    const sources = globSync('**', { cwd: root, followSymbolicLinks: false })
    return groupBy(
      sources.filter((file) => !file.startsWith(inBuild)),
      (file) => path.posix.basename(file),
    )
  })
  return (folder, name) => {
    if (BUILD_SYSTEM_FILE.test(name)) return false
    const content = fs.readFileSync(path.join(folder, name))
    const sources = sourcesByName().get(path.posix.basename(name)) ?? []
    return sources.some((file) =>
      attempt(() => fs.readFileSync(path.join(root, file)).equals(content)),
    )
  }
}

/**
 * A short root such as /mnt also starts paths that have nothing to do with the project. So in a data
 * file, such a path counts only if it goes on with something that the checkout has.
 */
export function pathsBesideCheckout(text: string, oldRoot: string, root: string): string[] {
  if (!/^\/[\w.-]+$/.test(oldRoot)) return []
  const names = text.match(new RegExp(`(?<=${escapeForRegExp(oldRoot)}/)[\\w.-]+`, 'g'))
  return unique(names ?? [])
    .filter((name) => !files.exists(path.join(root, name)))
    .map((name) => `${oldRoot}/${name}`)
}
