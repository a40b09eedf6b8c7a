// The step of `test --archive` that puts the archive's build in the place of build-dir.
import path from 'node:path'
import { error, notice, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import type { Project } from '../../project/project.js'
import { commitOrNothing } from '../../system/checkout.js'
import { files } from '../../system/files.js'
import type { Variables } from '../../system/variables.js'
import type { TestRequest } from '../request.js'
import type { Result } from '../results/results.js'
import { checkReplaceable, contains, realPlace } from './build-folder.js'
import { BUILD_INFO_FILE, parseBuildInfo, type BuildInfo } from './build-info.js'
import { extractBuild } from './extract.js'
import { withLibraryFolders } from './libraries.js'
import { folderMoves, movePath, withCmakeMoves, type Moves } from './moves.js'
import { Replacement } from './replacement.js'
import { readFirstFile } from './tar.js'

export interface UnpackedBuild {
  /** The variables with which the tests find the build's libraries in their new place. */
  adjust(variables: Variables): Variables
  /** Tells the reader of a failure that the move may be its cause. */
  noticesFor(results: readonly Result[]): Diagnostic[]
  /** Until this is called, no other run can replace the build. */
  close(): void
}

async function readBuildInfo(root: string, file: string): Promise<BuildInfo | Failure> {
  if (!files.isFile(file)) return new Failure('there is no such file')
  const [text, commit] = await Promise.all([
    readFirstFile(file, BUILD_INFO_FILE),
    commitOrNothing(root),
  ])
  const info = text instanceof Failure ? text : parseBuildInfo(text)
  if (info instanceof Failure || !commit || [commit, ''].includes(info.commit)) return info
  return new Failure(
    `it was built from commit ${quoted(info.commit)}, but this checkout is at ${quoted(commit)}`,
  )
}

function moveNotices(
  { root, build }: BuildInfo,
  moves: Moves,
  results: readonly Result[],
): Diagnostic[] {
  const old = [root, build].find((folder) => movePath(moves, folder) !== folder)
  if (!old || !results.some(({ outcome }) => outcome === 'failed')) return []
  const message = `This build was made in ${old} and tested in ${movePath(moves, old)}. Paths that were compiled into its programs still name the old root.`
  const hint = 'If a test cannot find a file, build and test at the same path.'
  return [notice('bad-archive', message, { hint })]
}

export async function unpack(
  project: Project,
  typed: string,
  request: TestRequest,
): Promise<UnpackedBuild | Failure> {
  const { root, cwd, settings } = project
  const archive = realPlace(cwd, typed)
  const [build, report] = [realPlace(cwd, request.build.folder), realPlace(cwd, request.junitFile)]
  const refusal = (failure: Failure, what = ''): Failure =>
    new ReportedFailure([error('bad-archive', failure.about(`archive ${quoted(typed)}${what}`))])

  const info = await readBuildInfo(root, archive)
  if (info instanceof Failure) return refusal(info)
  // Earlier attempts and other shards left these, and this run or `report` will read them.
  const kept = [path.join(build, 'junit'), report, ...settings.timings]
    .map((file) => realPlace(cwd, file))
    .filter((file) => file !== build && contains(build, file))
  const replacement = checkReplaceable(project, build, archive, kept) ?? Replacement.begin(build)
  if (replacement instanceof Failure) {
    return refusal(replacement, ` cannot replace ${request.build.label}`)
  }

  const moves = await withCmakeMoves(folderMoves(info, root, build), info, cwd)
  const failure = await extractBuild(replacement, {
    archive,
    info,
    moves,
    kept: kept.map((file) => path.relative(build, file)),
    report: path.relative(build, report),
  })
  if (failure) {
    replacement.close()
    return refusal(failure)
  }
  const libraryFolders = info.libraryFolders
    .map((old) => movePath(moves, old))
    .filter((folder, index) => folder !== info.libraryFolders[index])
  return {
    adjust: (variables) => withLibraryFolders(variables, libraryFolders),
    noticesFor: (results) => moveNotices(info, moves, results),
    close: () => {
      replacement.close()
    },
  }
}
