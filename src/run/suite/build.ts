// Finds the build that a command is about, and the folders in which its tests are declared.
import path from 'node:path'
import { error } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { DEFAULT_BUILD_DIR, type Settings } from '../../project/settings.js'
import { files } from '../../system/files.js'
import { thisMachine } from '../../system/machine.js'
import type { TestPreset } from './presets.js'

export const TEST_FILE = 'CTestTestfile.cmake'

/** CMake's own files, and other people's projects. */
const NOT_SEARCHED = ['CMakeFiles', 'Testing', '_deps']

export interface BuildFolder {
  /** Absolute. */
  readonly folder: string
  /** What messages call it, such as `build-dir "build"`. */
  readonly label: string
  readonly preset?: TestPreset
}

/** The folder that `build-dir` names, or else that of the preset. */
export async function findBuild(
  cwd: string,
  settings: Settings,
): Promise<BuildFolder | ReportedFailure> {
  const preset =
    settings.preset === undefined
      ? undefined
      : await (await import('./presets.js')).readPreset(thisMachine(cwd), settings.preset)
  if (preset instanceof Failure) {
    return new ReportedFailure([error('bad-usage', preset.about('preset'))])
  }
  const typed =
    settings['build-dir'] ?? (preset ? path.relative(cwd, preset.build) || '.' : DEFAULT_BUILD_DIR)
  return { folder: path.resolve(cwd, typed), label: `build-dir ${quoted(typed)}`, preset }
}

const isConfigured = (folder: string): boolean => files.isFile(path.join(folder, 'CMakeCache.txt'))

function topTestFolders(folder: string): string[] {
  if (files.isFile(path.join(folder, TEST_FILE))) return [folder]
  return files
    .list(folder)
    .filter((name) => !NOT_SEARCHED.includes(name))
    .sort()
    .map((name) => path.join(folder, name))
    .filter((inner) => files.realPath(inner) === inner && !isConfigured(inner))
    .flatMap((inner) => topTestFolders(inner))
}

/** The build itself, or the subfolders that enable testing if its top folder does not. */
export function testFoldersOf(build: string): string[] | Failure {
  if (!files.isFolder(build)) {
    return new Failure(
      'the folder does not exist. Configure and build first, or give another build-dir or a preset',
    )
  }
  if (files.isFile(path.join(build, TEST_FILE))) return [build]
  const found = isConfigured(build) ? topTestFolders(files.realPath(build)) : []
  return found.length > 0
    ? found
    : new Failure('it has no tests. Configure a project that calls enable_testing()')
}
