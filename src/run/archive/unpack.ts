// The step of `test --archive` that puts the archive's build in the place of build-dir.
import path from 'node:path'
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import type { Project } from '../../project/project.js'
import { files } from '../../system/files.js'
import type { TestRequest } from '../request.js'
import type { Checkout } from '../results/provenance.js'
import { checkReplaceable, contains, realPlace } from './build-folder.js'
import { BUILD_INFO_FILE, parseBuildInfo, type BuildInfo } from './build-info.js'
import { extractBuild } from './extract.js'
import { MovedBuild } from './moved-build.js'
import { withCmakeMoves } from './moves.js'
import { Replacement } from './replacement.js'
import { readFirstFile } from './tar.js'

export interface UnpackedBuild {
  readonly moved: MovedBuild
  readonly warnings: readonly Diagnostic[]
  /** Until this is called, no other run can replace the build. */
  close(): void
}

async function readBuildInfo(file: string): Promise<BuildInfo | Failure> {
  if (!files.isFile(file)) return new Failure('there is no such file')
  const text = await readFirstFile(file, BUILD_INFO_FILE)
  return text instanceof Failure ? text : parseBuildInfo(text)
}

/** The report will name the checkout's sources, so the programs must have been built from those. */
function checkSources(built: BuildInfo, { commit, changes }: Checkout): Failure | undefined {
  if (!commit || !built.commit) return undefined
  if (built.commit !== commit) {
    return new Failure(
      `it was built from commit ${quoted(built.commit)}, but this checkout is at ${quoted(commit)}`,
    )
  }
  return built.changes && built.changes !== changes
    ? new Failure(
        'it was built with uncommitted changes that this checkout does not have. Commit them, or make the same changes here',
      )
    : undefined
}

function warnOfLaterChanges(built: BuildInfo, { changes }: Checkout): Diagnostic[] {
  const message = 'This checkout has uncommitted changes, but the archive was built without them.'
  return built.commit && built.changes === '' && changes ? [warning('bad-archive', message)] : []
}

export async function unpack(
  project: Project,
  typed: string,
  request: TestRequest,
  checkout: Checkout,
): Promise<UnpackedBuild | Failure> {
  const { root, cwd, settings } = project
  const archive = realPlace(cwd, typed)
  const [build, report] = [realPlace(cwd, request.build.folder), realPlace(cwd, request.junitFile)]
  const refusal = (failure: Failure, what = ''): Failure =>
    new ReportedFailure([error('bad-archive', failure.about(`archive ${quoted(typed)}${what}`))])

  const info = await readBuildInfo(archive)
  if (info instanceof Failure) return refusal(info)
  const otherSources = checkSources(info, checkout)
  if (otherSources) return refusal(otherSources)
  // Earlier attempts and other shards left these, and this run or `report` will read them.
  const kept = [path.join(build, 'junit'), report, ...settings.timings]
    .map((file) => realPlace(cwd, file))
    .filter((file) => file !== build && contains(build, file))
  const replacement = checkReplaceable(project, build, archive, kept) ?? Replacement.begin(build)
  if (replacement instanceof Failure) {
    return refusal(replacement, ` cannot replace ${request.build.label}`)
  }

  const moved = new MovedBuild(info, root, build)
  const failure = await extractBuild(replacement, {
    archive,
    root,
    info,
    moves: await withCmakeMoves(moved.moves, info, cwd),
    kept: kept.map((file) => path.relative(build, file)),
    report: path.relative(build, report),
  })
  const close = (): void => {
    replacement.close()
  }
  if (!failure) return { moved, warnings: warnOfLaterChanges(info, checkout), close }
  close()
  return refusal(failure)
}
