// Decides whether a folder may be packed as a build, or replaced by one.
import path from 'node:path'
import { readCache } from '../../cmake/cache.js'
import { Failure } from '../../diagnostics/failure.js'
import type { Project } from '../../project/project.js'
import { files, leadsOutside } from '../../system/files.js'
import { mountsIn } from '../../system/mounts.js'
import { BUILD_INFO_FILE } from './build-info.js'

/** An absolute path without links, also for a file that does not exist yet. */
export function realPlace(cwd: string, typed: string): string {
  const file = path.resolve(cwd, typed)
  const parent = path.dirname(file)
  return files.exists(file) || parent === file
    ? files.realPath(file)
    : path.join(realPlace(cwd, parent), path.basename(file))
}

export function contains(folder: string, file: string): boolean {
  return !leadsOutside(path.relative(folder, file))
}

export function checkApartFromSources({ root, cwd }: Project, build: string): Failure | undefined {
  const sources = [root, cwd, files.realPath(readCache(build).get('CMAKE_HOME_DIRECTORY') ?? root)]
  const hasSources =
    sources.some((folder) => contains(build, folder)) ||
    ['CMakeLists.txt', '.git'].some((name) => files.exists(path.join(build, name)))
  return hasSources
    ? new Failure(
        'it holds the sources or the working directory. An archive needs a separate folder',
      )
    : undefined
}

function holdsOnly(folder: string, kept: readonly string[]): boolean {
  return files.list(folder).every((name) => {
    const file = path.join(folder, name)
    const isOnTheWay = files.isFolder(file) && kept.some((each) => contains(file, each))
    return kept.includes(file) || (isOnTheWay && holdsOnly(file, kept))
  })
}

/** `kept` are the paths in the folder that will be carried over. They do not count as its content. */
export function checkReplaceable(
  project: Project,
  build: string,
  archive: string,
  kept: readonly string[],
): Failure | undefined {
  const withSources = checkApartFromSources(project, build)
  if (withSources) return withSources
  if (contains(build, archive)) {
    return new Failure('it holds the archive. Move the archive out of it')
  }
  const [mount] = mountsIn(build)
  if (mount) return new Failure(`${mount} is a mount point. Name a folder that has none in it`)
  if (files.exists(build) && !files.isFolder(build)) return new Failure('it is not a folder')
  const isBuild = ['CMakeCache.txt', BUILD_INFO_FILE].some((name) =>
    files.isFile(path.join(build, name)),
  )
  return isBuild || holdsOnly(build, kept)
    ? undefined
    : new Failure('it is neither empty nor a CMake build folder')
}

/** `next` is the unpacked build that is about to replace `build`. */
export function checkSameProject(root: string, build: string, next: string): Failure | undefined {
  const [old, unpacked] = [readCache(build), readCache(next)]
  const sources = old.get('CMAKE_HOME_DIRECTORY')
  const ownSources = unpacked.get('CMAKE_HOME_DIRECTORY') ?? root
  if (!sources || files.realPath(sources) === files.realPath(ownSources)) return undefined
  // A checkout has another path inside a container, or after it was copied.
  const hasMovedWithCheckout =
    contains(root, build) && old.get('CMAKE_PROJECT_NAME') === unpacked.get('CMAKE_PROJECT_NAME')
  return hasMovedWithCheckout
    ? undefined
    : new Failure(`it would replace ${build}, which is the build of another project: ${sources}`)
}
