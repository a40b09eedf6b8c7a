// Decides which files of a build go into its archive. A file stays unless its place shows that no
// test needs it.
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { files } from '../../system/files.js'
import { TEST_FILE } from '../suite/build.js'
import { BUILD_INFO_FILE } from './build-info.js'

const LINK_COMMANDS = ['**/CMakeFiles/*.dir/link.txt', '**/build.ninja', 'CMakeFiles/impl-*.ninja']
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

/** What `pack` reads of a build before it writes. One search finds it all. */
export interface Survey {
  /** The texts of the CTestTestfile.cmake files. */
  readonly testFiles: readonly string[]
  /** The paths of the files that hold link commands. */
  readonly linkFiles: readonly string[]
  readonly hasCoverage: boolean
}

export function survey(build: string): Survey {
  const patterns = [`**/${TEST_FILE}`, '**/*.gcno', ...LINK_COMMANDS]
  const found = globSync(patterns, {
    cwd: build,
    absolute: true,
    followSymbolicLinks: false,
  }).sort()
  return {
    testFiles: found
      .filter((file) => file.endsWith(TEST_FILE))
      .map((file) => files.read(file) ?? ''),
    linkFiles: found.filter((file) => /\.(?:txt|ninja)$/.test(file)),
    hasCoverage: found.some((file) => file.endsWith('.gcno')),
  }
}

/** A test may inspect an object file, through `$<TARGET_OBJECTS:...>`. */
function objectsInTests({ testFiles }: Survey): Set<string> {
  const objects = testFiles.flatMap((text) => text.match(OBJECT_IN_TEXT) ?? [])
  return new Set(objects.map((name) => path.posix.normalize(name)))
}

/** PRE_TEST discovery is meant to ask the machine that tests, so the builder's answer must not travel. */
function isPreTestAnswer(file: string): boolean {
  const asker = file.replace(/_tests(-[^/\\]*)?\.cmake$/, '_include$1.cmake')
  return asker !== file && (files.read(asker)?.includes('IS_NEWER_THAN') ?? false)
}

/** A test for names that are relative to the build. `report` is the path of a JUnit file. */
export function contentFilter(
  build: string,
  found: Survey,
  report?: string,
): (name: string) => boolean {
  const usedObjects = objectsInTests(found)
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
