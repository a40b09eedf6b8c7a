// The first file of an archive. It says what was built, and where.
import path from 'node:path'
import { readCache } from '../../cmake/cache.js'
import { Failure } from '../../diagnostics/failure.js'
import { files, withSlashes } from '../../system/files.js'
import type { Checkout } from '../results/provenance.js'

export const BUILD_INFO_FILE = '.cmake-rig-archive.json'
const FORMAT = 1

/** The cache entries that say where CMake itself is installed. */
export const CMAKE_PARTS = ['CMAKE_COMMAND', 'CMAKE_CTEST_COMMAND', 'CMAKE_ROOT'] as const

/** Its paths are those of the machine that built, with forward slashes. */
export interface BuildInfo {
  format: number
  /** Empty if git could not tell. */
  commit: string
  /** A digest of the uncommitted changes, or empty. Release 2.0 did not record them. */
  changes?: string
  root: string
  build: string
  /** The same two folders as CMake spelled them, which may be through a link. */
  rootInCmake: string
  buildInCmake: string
  /** The values of `CMAKE_PARTS`, in that order. */
  cmake: string[]
  /** Where programs were told to look for shared libraries. */
  libraryFolders: string[]
  /** Whether programs write coverage counts for gcov. */
  hasCoverage?: boolean
}

/** The start of `inside` that is the same folder as `root`. */
function spellingOf(root: string, inside: string): string {
  if (files.realPath(inside) === root) return inside
  return path.dirname(inside) === inside ? root : spellingOf(root, path.dirname(inside))
}

export function buildInfoFor(
  root: string,
  build: string,
  { commit, changes }: Checkout,
  programs: Pick<BuildInfo, 'libraryFolders' | 'hasCoverage'>,
): BuildInfo {
  const cache = readCache(build)
  return {
    format: FORMAT,
    commit,
    changes,
    root: withSlashes(root),
    build: withSlashes(build),
    rootInCmake: withSlashes(spellingOf(root, cache.get('CMAKE_HOME_DIRECTORY') ?? root)),
    buildInCmake: cache.get('CMAKE_CACHEFILE_DIR') ?? withSlashes(build),
    cmake: CMAKE_PARTS.map((name) => cache.get(name) ?? ''),
    ...programs,
  }
}

export function parseBuildInfo(text: string): BuildInfo | Failure {
  const damaged = new Failure('its description of the build is damaged')
  let fields: Partial<Record<keyof BuildInfo, unknown>>
  try {
    fields = { ...(JSON.parse(text) as object) }
  } catch {
    return damaged
  }
  const { format, commit, root, build, rootInCmake, buildInCmake, cmake, libraryFolders } = fields
  if (typeof format === 'number' && format > FORMAT) {
    return new Failure(
      `it has format ${format}, and this version reads format ${FORMAT}. Pack and test with the same version of cmake-rig`,
    )
  }
  const lists = [[commit, root, build, rootInCmake, buildInCmake], cmake, libraryFolders]
  const isText = (list: unknown): boolean =>
    Array.isArray(list) && list.every((item) => typeof item === 'string')
  return format === FORMAT && lists.every(isText) ? (fields as BuildInfo) : damaged
}
