// The first step of `test --archive`: puts the archive's build in the place of build-dir.
import path from 'node:path'
import { checkReplaceable, contains, realPlace } from '../run/archive/build-folder.js'
import { extractBuild } from '../run/archive/extract.js'
import { withLibraryFolders } from '../run/archive/libraries.js'
import { BUILD_INFO_FILE, parseBuildInfo, type BuildInfo } from '../run/archive/build-info.js'
import { folderMoves, movePath, withCmakeMoves, type Moves } from '../run/archive/moves.js'
import { readArguments } from '../run/suite/ctest-args.js'
import { error, notice } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import type { Project } from '../project/project.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { files } from '../system/files.js'
import { commitOf } from '../system/git.js'
import { Replacement } from '../run/archive/replacement.js'
import { removeFile } from '../system/scratch.js'
import { readFirstFile } from '../run/archive/tar.js'
import type { Variables } from '../system/variables.js'
import type { Prepared } from './env.js'
import { junitFileOf } from '../run/request.js'

/** Runs the tests. `adjust` changes the variables that they get. */
type Test = (adjust: (variables: Variables) => Variables) => Promise<Prepared>

async function readBuildInfo(root: string, file: string): Promise<BuildInfo | Failure> {
  if (!files.isFile(file)) return new Failure('there is no such file')
  const [text, commit] = await Promise.all([readFirstFile(file, BUILD_INFO_FILE), commitOf(root)])
  const info = text instanceof Failure ? text : parseBuildInfo(text)
  if (info instanceof Failure || !commit || [commit, ''].includes(info.commit)) {
    return info
  }
  return new Failure(
    `it was built from commit ${quoted(info.commit)}, but this checkout is at ${quoted(commit)}`,
  )
}

function ownReport(project: Project, build: string): string {
  const { cwd, settings } = project
  const user = readArguments(settings['ctest-args'], process.env, (file) =>
    path.resolve(build, file),
  )
  return realPlace(cwd, junitFileOf(project, user instanceof Failure ? undefined : user))
}

/** Tells the reader of a failure that the move may be its cause. */
function withMoveNotice(report: Report, { root, build }: BuildInfo, moves: Moves): Report {
  const old = [root, build].find((folder) => movePath(moves, folder) !== folder)
  if (!old || !report.diagnostics.some(({ code }) => code === 'test-failed')) return report
  const message = `This build was made in ${old} and tested in ${movePath(moves, old)}. Paths that were compiled into its programs still name the old root.`
  const hint = 'If a test cannot find a file, build and test at the same path.'
  return combine([report, reportOf({ diagnostics: [notice('bad-archive', message, { hint })] })])
}

/** Unpacks the archive and runs the tests. Until they end, no other run can replace the build. */
export async function unpackAndTest(
  project: Project,
  typed: string,
  test: Test,
): Promise<Prepared> {
  const { root, cwd, settings } = project
  const [archive, build] = [realPlace(cwd, typed), realPlace(cwd, settings['build-dir'])]
  const report = ownReport(project, build)
  const refusal = (failure: Failure, subject = `archive ${quoted(typed)}`): Prepared => {
    // As in any run that writes no report, an older one must not pass for it.
    if (!settings['rerun-failed'] && report !== archive) removeFile(report)
    return { report: reportOf({ diagnostics: [error('bad-archive', failure.about(subject))] }) }
  }

  const info = await readBuildInfo(root, archive)
  if (info instanceof Failure) return refusal(info)
  // Earlier attempts and other shards left these, and this run or `report` will read them.
  const kept = [path.join(build, 'junit'), report, ...settings.timings]
    .map((file) => realPlace(cwd, file))
    .filter((file) => file !== build && contains(build, file))
  const replacement = checkReplaceable(project, build, archive, kept) ?? Replacement.begin(build)
  if (replacement instanceof Failure) {
    const target = `build-dir ${quoted(settings['build-dir'])}`
    return refusal(replacement, `archive ${quoted(typed)} cannot replace ${target}`)
  }
  try {
    const moves = await withCmakeMoves(folderMoves(info, root, build), info, cwd)
    const failure = await extractBuild(replacement, {
      archive,
      info,
      moves,
      kept: kept.map((file) => path.relative(build, file)),
      report: path.relative(build, report),
    })
    if (failure) return refusal(failure)
    const libraryFolders = info.libraryFolders
      .map((old) => movePath(moves, old))
      .filter((folder, index) => folder !== info.libraryFolders[index])
    const tested = await test((variables) => withLibraryFolders(variables, libraryFolders))
    return { ...tested, report: withMoveNotice(tested.report, info, moves) }
  } finally {
    replacement.close()
  }
}
