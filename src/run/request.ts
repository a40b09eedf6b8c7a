// What a run of the tests is asked to do. All of it is read before any test starts.
import path from 'node:path'
import { readShardReport, shardName, type ShardReport } from './results/junit.js'
import { readTimings, type Timings } from './results/timings.js'
import { readArguments, type UserArguments } from './suite/ctest-args.js'
import { error, notice, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import type { Project } from '../project/project.js'
import { files } from '../system/files.js'

export interface TestRequest {
  /** Absolute, like `junitFile`. */
  readonly build: string
  readonly junitFile: string
  readonly user: UserArguments
  readonly timings: Timings
  readonly commit: string
  /** For `rerun-failed`: the report to complete. */
  readonly earlier: ShardReport | undefined
  readonly diagnostics: readonly Diagnostic[]
}

export function junitFileOf({ cwd, settings }: Project, user?: UserArguments): string {
  const usual = path.join(settings['build-dir'], 'junit', `${shardName(settings.shard)}.xml`)
  return path.resolve(cwd, settings['junit-file'] ?? user?.junitFile ?? usual)
}

export async function readTestRequest(project: Project): Promise<TestRequest | ReportedFailure> {
  const { root, cwd, settings } = project
  const { shard } = settings
  const build = path.resolve(cwd, settings['build-dir'])
  const user = readArguments(settings['ctest-args'], process.env, (file) =>
    path.resolve(build, file),
  )
  if (user instanceof Failure) {
    return new ReportedFailure([error('bad-usage', user.about('ctest-args'))])
  }

  const junitFile = junitFileOf(project, user)
  if (files.isFolder(junitFile)) {
    return new ReportedFailure([
      error('bad-usage', `junit-file: ${junitFile} is a folder. Name a file in it.`),
    ])
  }
  const { timings, diagnostics } = await readTimings(
    cwd,
    settings.timings,
    shard.count > 1 ? junitFile : undefined,
  )

  const commit = files.exists(path.join(root, '.git'))
    ? await (await import('../system/git.js')).commitOf(root)
    : ''
  const request = { build, junitFile, user, timings, commit, diagnostics, earlier: undefined }
  if (!settings['rerun-failed']) return request

  const earlier = files.exists(junitFile) ? await readShardReport(junitFile) : undefined
  if (earlier instanceof Failure) {
    return new ReportedFailure([
      error('bad-report', earlier.about(`rerun-failed cannot complete ${junitFile}`)),
    ])
  }
  // A test that passed at another commit may fail at this one.
  if (earlier?.commit === commit) return { ...request, earlier }
  const cause = earlier
    ? `${junitFile} is the report of another commit`
    : `there is no report at ${junitFile}`
  return {
    ...request,
    diagnostics: [
      ...diagnostics,
      notice('bad-report', `rerun-failed: ${cause}, so every test runs.`),
    ],
  }
}
