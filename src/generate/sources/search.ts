// Finds the tables, manifests and CMake files under the root.
import { posix } from 'node:path'
import { compareText } from '../../collections/collections.js'
import { child, type Tree } from '../../system/tree.js'
import { isTemporary } from '../../system/write.js'

export const TABLE_NAME = 'testslist.csv'
export const PADDLE_OUTPUT = 'CMakeLists.txt'
export const PLAIN_OUTPUT = 'testslist.cmake'
const MANIFEST_SUFFIX = '.rules.yml'

/** Paths, each list sorted. */
export interface Found {
  tables: string[]
  manifests: string[]
  cmakeFiles: string[]
  temporaries: string[]
}

export function manifestOutput(manifest: string): string {
  return `${manifest.slice(0, -MANIFEST_SUFFIX.length)}.cmake`
}

/** The files that a table or a manifest may have as its output. */
export function outputsOf(source: string): string[] {
  if (posix.basename(source) !== TABLE_NAME) return [manifestOutput(source)]
  return [PADDLE_OUTPUT, PLAIN_OUTPUT].map((name) => child(posix.dirname(source), name))
}

function listFor(name: string): keyof Found | undefined {
  if (name === TABLE_NAME) return 'tables'
  if (name === PADDLE_OUTPUT || name.endsWith('.cmake')) return 'cmakeFiles'
  if (name.endsWith(MANIFEST_SUFFIX)) return 'manifests'
  return isTemporary(name) ? 'temporaries' : undefined
}

/** Whether check may read a file of this name. */
export function isRelevant(name: string): boolean {
  return listFor(name) !== undefined
}

/** Dot-folders, `node_modules`, CMake build trees, nested checkouts and links are not. */
export function isSearched(tree: Tree, parent: string, name: string): boolean {
  if (tree.list(parent).get(name) !== 'folder') return false
  if (name.startsWith('.') || name === 'node_modules') return false
  const entries = tree.list(child(parent, name))
  return !entries.has('CMakeCache.txt') && !entries.has('.git')
}

export function search(tree: Tree): Found {
  const found: Found = { tables: [], manifests: [], cmakeFiles: [], temporaries: [] }
  const visit = (folder: string): void => {
    tree.list(folder).forEach((kind, name) => {
      if (kind === 'folder') {
        if (isSearched(tree, folder, name)) visit(child(folder, name))
        return
      }
      const list = listFor(name)
      if (list) found[list].push(child(folder, name))
    })
  }
  visit('.')
  for (const paths of Object.values(found) as string[][]) paths.sort(compareText)
  return found
}
