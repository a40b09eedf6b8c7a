// The test command: resolves the environment, runs one shard in it, and writes its JUnit report.
import path from 'node:path'
import { readCache } from '../cmake/cache.js'
import { shardName } from '../run/results/junit.js'
import { Stage } from '../run/suite/stage.js'
import { checkBuild } from '../run/suite/suite.js'
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { masksForAll } from '../environment/device-masks.js'
import type { Project } from '../project/project.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { files } from '../system/files.js'
import { thisMachine, which } from '../system/machine.js'
import { Supervisor } from '../system/process-group.js'
import { removeFile } from '../system/scratch.js'
import type { Variables } from '../system/variables.js'
import { prepareEnvironment, variablesFor, type Prepared, type Ready } from './env.js'
import { makeJunitFolder, writeJunit } from './junit-file.js'
import { runShard, type ShardRun } from './run-shard.js'
import { junitFileOf, readTestRequest, type TestRequest } from '../run/request.js'

interface Tested extends Prepared {
  junitFile?: string
}

interface TestOptions {
  /** Whether the report lists what was resolved, after the results of the tests. */
  listsEnvironment: boolean
  /** Gets CTest's progress as it comes. */
  onOutput: (lines: string) => void
  /** Changes the variables that the tests get. */
  adjust?: (variables: Variables) => Variables
}

function refusal({ settings }: Project, failure: Failure): Report {
  const about = (): string => failure.about(`build-dir ${quoted(settings['build-dir'])}`)
  return reportOf({
    diagnostics:
      failure instanceof ReportedFailure ? failure.findings : [error('bad-build', about())],
  })
}

async function runInStage(
  project: Project,
  request: TestRequest,
  { environment }: Ready,
  { onOutput: print, adjust = (variables) => variables }: TestOptions,
): Promise<ShardRun | Failure> {
  const variables = { ...variablesFor(environment), ...masksForAll(environment.target) }
  const machine = { ...thisMachine(project.cwd), variables: adjust(variables) }
  const ctest = which(machine, 'ctest')
  const unfit = checkBuild(request.build) ?? makeJunitFolder(request.junitFile)
  if (unfit || !ctest) {
    return unfit ?? new Failure('ctest is not on PATH. Install CMake 3.20 or later')
  }
  // We read CTest's output, and these would change its form.
  const supervisor = new Supervisor({
    ...machine.variables,
    CTEST_OUTPUT_ON_FAILURE: undefined,
    CTEST_PROGRESS_OUTPUT: undefined,
  })
  const stage = Stage.create(ctest, request.build, supervisor)
  try {
    return stage instanceof Failure
      ? stage
      : await runShard(project, request, { stage, machine, target: environment.target, print })
  } finally {
    supervisor.close()
    if (stage instanceof Stage) stage.close(shardName(project.settings.shard))
  }
}

/** Resolves the environment and, if that has no error, runs the tests in it. */
async function testBuild(project: Project, options: TestOptions): Promise<Tested> {
  const [request, prepared] = await Promise.all([
    readTestRequest(project),
    prepareEnvironment(project, {
      buildCache: readCache(path.resolve(project.cwd, project.settings['build-dir'])),
    }),
  ])
  const withEnvironment = (...reports: Report[]): Prepared => {
    const listings = options.listsEnvironment ? prepared.report.listings : []
    return { ...prepared, report: combine([...reports, { ...prepared.report, listings }]) }
  }
  const junitFile = request instanceof Failure ? junitFileOf(project) : request.junitFile
  // If this run does not get to write its report, an older one must not pass for it.
  if (!project.settings['rerun-failed'] && files.isFile(junitFile)) removeFile(junitFile)
  if (request instanceof Failure) return withEnvironment(refusal(project, request))
  const { diagnostics } = request
  if (!prepared.ready) return prepared

  const run = await runInStage(project, request, prepared.ready, options)
  if (run instanceof Failure) return withEnvironment(refusal(project, run))
  return {
    ...withEnvironment(run.report, reportOf({ diagnostics }), writeJunit(junitFile, run.junit)),
    junitFile,
  }
}

/** An archive is unpacked first, because the environment depends on the build. */
export async function prepareAndTest(project: Project, options: TestOptions): Promise<Tested> {
  const { archive } = project.settings
  if (!archive) return testBuild(project, options)
  const { unpackAndTest } = await import('./unpack.js')
  return unpackAndTest(project, archive, (adjust) => testBuild(project, { ...options, adjust }))
}
