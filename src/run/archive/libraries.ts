// A program finds the build's shared libraries by the paths that the linker wrote into it. Absolute
// ones break when the build moves, so the tests get their new places in the loader's variable.
import path from 'node:path'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import { groupBy } from '../../collections/collections.js'
import { files, textChunks } from '../../system/files.js'
import type { Variables } from '../../system/variables.js'

const RPATH = /-rpath(?:[,=]| -Xlinker )(?:"([^"]*)"|(\S+))/g
const SHARED_LIBRARY = /\.(?:so(?:\.\d+)*|dylib)$/

/** The absolute folders that the build's link commands name as places for libraries. */
export async function linkedFolders(linkFiles: readonly string[]): Promise<string[]> {
  const folders = new Set<string>()
  for (const file of linkFiles) {
    for await (const line of createInterface({ input: Readable.from(textChunks(file)) })) {
      for (const [, inQuotes, bare] of line.matchAll(RPATH)) {
        for (const folder of (inQuotes ?? bare ?? '').split(':')) folders.add(folder)
      }
    }
  }
  return [...folders].filter((folder) => path.isAbsolute(folder))
}

/** All programs share the variable. With two libraries of one name, some would get the wrong one. */
function withoutNameClashes(folders: readonly string[]): string[] {
  const libraries = folders.flatMap((folder) =>
    files
      .list(folder)
      .filter((name) => SHARED_LIBRARY.test(name))
      .map((name) => ({ folder, name })),
  )
  const clashes = [...groupBy(libraries, ({ name }) => name).values()].filter(
    (group) => group.length > 1,
  )
  const unclear = new Set(clashes.flat().map(({ folder }) => folder))
  return folders.filter((folder) => !unclear.has(folder))
}

/** The folders go last, because the loader also looks at a program's own paths last. */
export function withLibraryFolders(variables: Variables, folders: readonly string[]): Variables {
  const added = withoutNameClashes(folders)
  if (added.length === 0) return variables
  const name = process.platform === 'darwin' ? 'DYLD_LIBRARY_PATH' : 'LD_LIBRARY_PATH'
  return { ...variables, [name]: [variables[name], ...added].filter(Boolean).join(':') }
}
