// What programs need in a build that has moved, since the old paths are compiled into them.
import path from 'node:path'
import { notice, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { files } from '../../system/files.js'
import type { Variables } from '../../system/variables.js'
import type { Result } from '../results/results.js'
import { BUILD_INFO_FILE, parseBuildInfo, type BuildInfo } from './build-info.js'
import { withLibraryFolders } from './libraries.js'
import { folderMoves, movePath, movesAnything, type Moves } from './moves.js'
import { pathRestorer } from './rewrite.js'

export class MovedBuild {
  readonly moves: Moves

  /** `root` and `build` are the real paths on this machine. */
  constructor(
    readonly info: BuildInfo,
    readonly root: string,
    readonly build: string,
  ) {
    this.moves = folderMoves(info, root, build)
  }

  /** Undefined if the folder was not unpacked from an archive. */
  static at(root: string, build: string): MovedBuild | undefined {
    const info = parseBuildInfo(files.read(path.join(build, BUILD_INFO_FILE)) ?? '')
    return info instanceof Failure ? undefined : new MovedBuild(info, root, build)
  }

  /** Writes the old paths in place of the new ones. Undefined if they are the same. */
  get withOldPaths(): ((bytes: Buffer) => Buffer) | undefined {
    return movesAnything(this.moves) ? pathRestorer(this.moves) : undefined
  }

  /** The variables with which programs find their libraries, and the place for coverage counts. */
  adjust(variables: Variables): Variables {
    const { libraryFolders, hasCoverage, build: oldBuild } = this.info
    const moved = libraryFolders.filter((old) => this.hasMoved(old))
    const coverage = hasCoverage &&
      this.hasMoved(oldBuild) &&
      !variables.GCOV_PREFIX && {
        GCOV_PREFIX: this.build,
        GCOV_PREFIX_STRIP: String(oldBuild.split('/').length - 1),
      }
    return withLibraryFolders(
      { ...variables, ...coverage },
      moved.map((old) => movePath(this.moves, old)),
    )
  }

  /** Tells the reader of a failure that the move may be its cause. */
  noticesFor(results: readonly Result[]): Diagnostic[] {
    const old = [this.info.root, this.info.build].find((folder) => this.hasMoved(folder))
    if (!old || !results.some(({ outcome }) => outcome === 'failed')) return []
    const message = `This build was made in ${old} and tested in ${movePath(this.moves, old)}. Paths that were compiled into its programs still name the old root.`
    const hint = 'If a test cannot find a file, build and test at the same path.'
    return [notice('bad-archive', message, { hint })]
  }

  private hasMoved(old: string): boolean {
    return movePath(this.moves, old) !== old
  }
}
