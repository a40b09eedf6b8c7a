// CTest runs in a small folder of ours that includes the build. There tests can be left out and given
// more properties without touching the build, and runs that share a build do not share their files.
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { attempt, catchSystemError, files, withSlashes } from '../../system/files.js'
import { lineListener } from '../../system/lines.js'
import type { Supervisor } from '../../system/process-group.js'
import type { Finished } from '../../system/programs.js'
import { makeFolderIn, moveFolder, removeFolder, writeFiles } from '../../system/scratch.js'
import { CUSTOM_FILES, customScript } from './custom-files.js'
import { parseListing, type ListedTest } from './listing.js'
import {
  listingFile,
  runningFile,
  specSearchFile,
  type Choice,
  type StagePaths,
} from './test-file.js'

const TEST_FILE = 'CTestTestfile.cmake'
const SILENT_FAILURE =
  'it gives no reason. It does that when the resource spec is missing or not valid'
const HOOK_SCRIPT = 'hooks.cmake'

export type LineHandler = (line: string) => void

export class Stage {
  private readonly paths: StagePaths

  private constructor(
    private readonly ctest: string,
    readonly build: string,
    readonly folder: string,
    /** Whether the build's settings have a TestLoad. */
    readonly limitsLoad: boolean,
    private readonly supervisor: Supervisor,
  ) {
    this.paths = {
      build,
      lockFile: path.join(path.dirname(folder), 'lock'),
      ownSpecMark: path.join(folder, 'has-own-spec'),
    }
  }

  /** A new stage, with the build's own CTest settings. */
  static create(ctest: string, build: string, supervisor: Supervisor): Stage | Failure {
    const inBuild = (name: string): string => path.join(build, name)
    const settings =
      files.read(inBuild('CTestConfiguration.ini')) ?? files.read(inBuild('DartConfiguration.tcl'))
    return catchSystemError(() => {
      // Tests may count on this folder, which plain CTest makes.
      writeFiles(inBuild('Testing/Temporary'), {})
      const folder = makeFolderIn(inBuild('Testing/cmake-rig'), 'run-')
      if (settings !== undefined) {
        writeFiles(folder, {
          'DartConfiguration.tcl': `${settings}\nBuildDirectory: ${withSlashes(folder)}\n`,
        })
      }
      return new Stage(ctest, build, folder, /^TestLoad:.*[1-9]/m.test(settings ?? ''), supervisor)
    })
  }

  isCancelled(): boolean {
    return this.supervisor.cancelledBy !== undefined
  }

  write(contents: Record<string, string>): Failure | undefined {
    return catchSystemError(() => {
      writeFiles(this.folder, contents)
      return undefined
    })
  }

  /** Runs the build's commands for before or after the tests, and takes over its other custom settings. */
  async runHook(hook: 'PRE_TEST' | 'POST_TEST', onLine: LineHandler): Promise<Failure | undefined> {
    if (!CUSTOM_FILES.some((name) => files.isFile(path.join(this.build, name)))) return undefined
    const copy = withSlashes(path.join(this.folder, 'CTestCustom.cmake'))
    const failure = this.write({
      [HOOK_SCRIPT]: customScript(copy, withSlashes(this.paths.lockFile)),
    })
    if (failure) return failure
    const cmake = path.join(path.dirname(files.realPath(this.ctest)), 'cmake')
    const args = [`-DHOOK=${hook}`, '-P', path.join(this.folder, HOOK_SCRIPT)]
    const options = {
      cwd: this.build,
      onStdout: lineListener(onLine),
      onStderr: lineListener(onLine),
    }
    const { status } = await this.supervisor.run(cmake, args, options)
    return status === 0
      ? undefined
      : new Failure(`its CTestCustom file, or a command of CTEST_CUSTOM_${hook}, failed`)
  }

  list(args: readonly string[]): Promise<ListedTest[] | Failure> {
    return this.listWith(listingFile(this.paths), args)
  }

  /** Whether the build names a resource spec or generates one. It has to be listed first. */
  async hasOwnSpec(tests: readonly ListedTest[], args: readonly string[]): Promise<boolean> {
    const mark = this.paths.ownSpecMark
    // A spec matters only to tests that ask for resources.
    if (!tests.some(({ resourceGroups }) => resourceGroups.length > 0)) return false
    if (!files.exists(mark)) await this.listWith(specSearchFile(this.paths), args)
    return files.exists(mark)
  }

  /** `onLine` gets CTest's standard output, and `onError` its standard error. */
  async run(
    choice: Choice,
    args: readonly string[],
    onLine: LineHandler,
    onError: LineHandler,
  ): Promise<Finished<string> | Failure> {
    const options = {
      cwd: this.folder,
      onStdout: lineListener(onLine),
      onStderr: lineListener(onError),
    }
    return (
      this.write({ [TEST_FILE]: runningFile(this.paths, choice) }) ??
      this.supervisor.run(this.ctest, args, options)
    )
  }

  /** Keeps CTest's logs under a name that people can find, in place of those of an earlier run. */
  close(name: string): void {
    const kept = path.join(path.dirname(this.folder), name)
    attempt(() => {
      removeFolder(kept)
      moveFolder(this.folder, kept)
    })
    removeFolder(this.folder)
  }

  private async listWith(
    testFile: string,
    args: readonly string[],
  ): Promise<ListedTest[] | Failure> {
    const failure = this.write({ [TEST_FILE]: testFile })
    if (failure) return failure
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []]
    const finished = await this.supervisor.run(this.ctest, ['--show-only=json-v1', ...args], {
      cwd: this.folder,
      onStdout: (chunk) => stdout.push(chunk),
      onStderr: (chunk) => stderr.push(chunk),
    })
    if (finished.status === 0) return parseListing(Buffer.concat(stdout).toString())
    const complaint = (Buffer.concat(stderr).toString() || finished.stderr || SILENT_FAILURE)
      .trim()
      .replace(/\s+/g, ' ')
    return new Failure(`ctest cannot list the tests: ${complaint.replace(/\.$/, '')}`)
  }
}
