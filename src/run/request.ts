// What a run of the tests is asked to do. Reading it also withdraws the report of an earlier run.
import os from 'node:os'
import path from 'node:path'
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { findFolders } from '../project/project.js'
import { DEFAULT_BUILD_DIR, type Settings } from '../project/settings.js'
import { catchSystemError, files } from '../system/files.js'
import { writeFiles } from '../system/scratch.js'
import { withCanonicalNames, type Variables } from '../system/variables.js'
import { shardName, type ShardReport } from './results/junit.js'
import { isOurReport, readOldReport, withdraw } from './results/old-report.js'
import { allReportFiles } from './results/report-files.js'
import { findBuild, type BuildFolder } from './suite/build.js'
import { readArguments, valueOf, type CtestArguments } from './suite/ctest-args.js'
import { parseFlags, type GivenFlags } from './suite/ctest-flags.js'

export interface TestRequest {
  readonly build: BuildFolder
  /** Absolute. */
  readonly junitFile: string
  readonly args: CtestArguments
  /** Those of this process, with those of the preset. */
  readonly variables: Variables
  /** The files and folders that runs read and write. They are not among the sources. */
  readonly ownFiles: readonly string[]
  /** For `rerun-failed`: the report to complete, or why there is none. */
  readonly earlier: ShardReport | Failure | undefined
}

const badUsage = (message: string): ReportedFailure =>
  new ReportedFailure([error('bad-usage', message)])

/** The user's flags come after those of the preset, and so they win. */
function flagsOf({ folder, preset }: BuildFolder, settings: Settings): GivenFlags {
  const [ofPreset, ofUser] = [
    parseFlags(preset?.args ?? [], folder),
    parseFlags(settings['ctest-args'], folder),
  ]
  const about = (subject: string, { problem }: GivenFlags): Failure | undefined =>
    problem && badUsage(problem.about(subject))
  return {
    flags: [...ofPreset.flags, ...ofUser.flags],
    forTests: [...(preset?.forTests ?? []), ...ofUser.forTests],
    problem: about('preset', ofPreset) ?? about('ctest-args', ofUser),
  }
}

function checkUsage(settings: Settings, junitFile: string): Failure | undefined {
  if (settings['dry-run'] && settings.archive) {
    return badUsage('dry-run cannot be used with archive, since unpacking would replace build-dir.')
  }
  return files.isFolder(junitFile)
    ? badUsage(`junit-file: ${junitFile} is a folder. Name a file in it.`)
    : undefined
}

/** Such as those of the other shards. */
function reportsBeside(junitFile: string): string[] {
  const folder = path.dirname(junitFile)
  const names = files.list(folder).filter((name) => name.endsWith('.xml'))
  return names.map((name) => path.join(folder, name)).filter(isOurReport)
}

/** A path that cannot be used should be known before the tests, and not after them. */
export function makeJunitFolder({ junitFile }: TestRequest): Failure | undefined {
  const refusal = catchSystemError(() => {
    writeFiles(path.dirname(junitFile), {})
  })
  return refusal instanceof Failure
    ? new ReportedFailure([error('write-failed', refusal.about('junit-file'))])
    : undefined
}

/** The old report is withdrawn even if the request is refused, as far as the settings tell where it is. */
export async function readTestRequest(
  cwd: string,
  settings: Settings,
): Promise<TestRequest | Failure> {
  const found = await findBuild(cwd, settings)
  const build =
    found instanceof Failure
      ? { folder: path.resolve(cwd, settings['build-dir'] ?? DEFAULT_BUILD_DIR), label: '' }
      : found
  const flags = flagsOf(build, settings)
  const usualFile = path.join(build.folder, 'junit', `${shardName(settings.shard)}.xml`)
  const junitFile = path.resolve(
    cwd,
    settings['junit-file'] ?? valueOf(flags, '--output-junit') ?? usualFile,
  )

  const timingFiles = await allReportFiles(cwd, settings.timings)
  const earlier = settings['rerun-failed'] ? await readOldReport(junitFile) : undefined
  const isNeeded = settings['rerun-failed'] || timingFiles.includes(junitFile)
  const stillThere = settings['dry-run'] ? undefined : await withdraw(junitFile, isNeeded)
  if (stillThere) return stillThere

  if (found instanceof Failure) return found
  const variables = withCanonicalNames({ ...process.env, ...found.preset?.variables })
  const refusal = flags.problem ?? checkUsage(settings, junitFile)
  if (refusal) return refusal
  const given = readArguments(flags, variables, os.availableParallelism())
  // A dry run must not empty the log of a real one.
  const logFile = settings['dry-run'] ? undefined : given.logFile
  const limit = Date.now() + (settings['time-limit'] ?? Infinity) * 1000
  const args = { ...given, logFile, stopTime: Math.min(given.stopTime, limit) }
  const named = [junitFile, args.logFile, settings.archive].flatMap((each) => each ?? [])
  const ownFiles = [
    ...[build.folder, path.join(build.folder, 'Testing'), ...named].map((each) =>
      path.resolve(cwd, each),
    ),
    ...reportsBeside(junitFile),
    ...timingFiles,
  ]
  return { build, junitFile, args, variables, ownFiles, earlier }
}

/** For a run that is refused before its request is read. */
export async function withdrawOldReport(settings: Settings): Promise<void> {
  await readTestRequest(findFolders(settings).cwd, settings)
}
