// Decides which files of a build go into its archive. A file stays unless its place shows that no
// test needs it.
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { files } from '../../system/files.js'
import { BUILD_INFO_FILE } from './build-info.js'

const COMPILER_OUTPUT = /(?:^|\/)CMakeFiles\/[^/]+\.dir\/.+\.(?:o|obj|d|gch|pch)$/
const OBJECT_IN_TEXT = /CMakeFiles\/[^/]+\.dir\/[^";]+?\.(?:o|obj)\b(?!\.)/g

const LEFTOVERS = [
  /^\.ninja_(?:deps|log)$/,
  /^CMakeFiles\/\d[^/]*\/CompilerId\w+$/,
  // Where FetchContent and ExternalProject put their clones.
  /(?:^|\/)(?:_deps\/[^/]+-src|[^/]+-prefix\/src\/[^/]+)\/(?:.+\/)?\.git$/,
  // A project may have folders of its own with these two names, so only the known parts go.
  /^Testing\/(?:Temporary|TAG|Notes|cmake-rig|\d{8}-\d{4})$/,
  /^junit\/shard-\d+-of-\d+\.xml$/,
]

export function findInBuild(build: string, patterns: string[]): string[] {
  return globSync(patterns, { cwd: build, absolute: true, followSymbolicLinks: false })
}

/** A test may inspect an object file, through `$<TARGET_OBJECTS:...>`. */
function objectsInTests(build: string): Set<string> {
  const testFiles = findInBuild(build, ['**/CTestTestfile.cmake'])
  const objects = testFiles.flatMap((file) => files.read(file)?.match(OBJECT_IN_TEXT) ?? [])
  return new Set(objects.map((name) => path.posix.normalize(name)))
}

/** PRE_TEST discovery is meant to ask the machine that tests, so the builder's answer must not travel. */
function isPreTestAnswer(file: string): boolean {
  const asker = file.replace(/_tests(-[^/\\]*)?\.cmake$/, '_include$1.cmake')
  return asker !== file && (files.read(asker)?.includes('IS_NEWER_THAN') ?? false)
}

/** A test for names that are relative to the build. `report` is the path of a JUnit file. */
export function contentFilter(build: string, report?: string): (name: string) => boolean {
  const usedObjects = objectsInTests(build)
  const isWanted = (name: string): boolean => {
    const file = path.join(build, name)
    if (COMPILER_OUTPUT.test(name)) {
      return usedObjects.has(name.slice(name.lastIndexOf('CMakeFiles/'))) || files.isFolder(file)
    }
    if (name === 'Testing' || name === 'junit') {
      return files.list(file).some((child) => isWanted(`${name}/${child}`)) || files.isFile(file)
    }
    const isLeftover = name === BUILD_INFO_FILE || LEFTOVERS.some((pattern) => pattern.test(name))
    return !isLeftover && file !== report && !isPreTestAnswer(file)
  }
  return isWanted
}
