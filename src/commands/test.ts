import path from 'node:path'
import { readArguments } from '../ctest/user-arguments.js'
import { printJunit } from '../ctest/junit.js'
import type { Result } from '../ctest/results.js'
import { runShard } from '../ctest/run-shard.js'
import { managesGpus } from '../ctest/schedule.js'
import { openSuite, type Suite } from '../ctest/suite.js'
import { readTimings } from '../ctest/timings.js'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { listed, quoted } from '../diagnostics/wording.js'
import { SPEC_FILE } from '../environment/cmake-files.js'
import { groupBy } from '../collections/collections.js'
import { catchSystemError } from '../system/files.js'
import { writeFiles } from '../system/scratch.js'
import type { Variables } from '../system/variables.js'
import type { Project } from '../project/project.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { failedTest, resultListings, resultTally } from '../report/test-run.js'
import { prepareEnvironment, variablesFor, type Prepared, type Ready } from './env.js'
import { testLocator } from './locate-test.js'

interface Tested {
  report: Report
  junitFile?: string
}

interface TestOptions {
  /** Whether the report lists what was resolved, after the results of the tests. */
  listsEnvironment: boolean
  /** Gets CTest's progress as it comes. */
  onOutput: (lines: string) => void
}

function refused(diagnostic: Diagnostic): Tested {
  return { report: reportOf({ diagnostics: [diagnostic] }) }
}

function testVariables({ environment }: Ready): Variables {
  const variables = variablesFor(environment)
  const uuids = environment.target.gpus.map(({ uuid = '' }) => uuid)
  // MIG instances have no index, so without a mask the launcher could not tell them apart.
  const needsMask =
    variables.CUDA_VISIBLE_DEVICES === undefined && uuids.some((uuid) => uuid.startsWith('MIG-'))
  return needsMask ? { ...variables, CUDA_VISIBLE_DEVICES: uuids.join(',') } : variables
}

function noGpu({ complete }: Suite): Diagnostic {
  const names = listed(
    complete.filter(({ gpus }) => gpus > 0).map(({ name }) => name),
    5,
  )
  const hint =
    'Run on a machine that has one, or leave those tests out with ctest-args or their arch.'
  return error('too-few-gpus', `No GPU is visible, but these tests need one: ${names}.`, { hint })
}

function failures(project: Project, { complete }: Suite, results: readonly Result[]): Diagnostic[] {
  const locate = testLocator(project)
  const byName = groupBy(complete, ({ name }) => name)
  return results
    .filter(({ outcome }) => outcome === 'failed')
    .map((result) => {
      const namesakes = byName.get(result.name) ?? []
      const test = namesakes.find(({ directory }) => directory === result.directory) ?? namesakes[0]
      return failedTest(result, test && locate(test))
    })
}

function writeJunit(file: string, xml: string): Diagnostic[] {
  const refusal = catchSystemError(() => {
    writeFiles(path.dirname(file), { [path.basename(file)]: xml })
  })
  return refusal instanceof Failure ? [error('write-failed', refusal.about('junit-file'))] : []
}

/** Runs one shard under the real CTest. */
async function runTests(
  project: Project,
  ready: Ready,
  onOutput: (lines: string) => void,
): Promise<Tested> {
  const { cwd, settings } = project
  const { shard, 'build-dir': typed } = settings
  const build = path.resolve(cwd, typed)
  const shardName = `shard-${shard.index}-of-${shard.count}`
  const user = readArguments(settings['ctest-args'], (file) => path.resolve(build, file))
  if (user instanceof Failure) return refused(error('bad-usage', user.about('ctest-args')))
  const suite = await openSuite(build, shardName, user, testVariables(ready))
  if (suite instanceof Failure) {
    return refused(error('bad-build', suite.about(`build-dir ${quoted(typed)}`)))
  }
  const resources = {
    gpus: ready.environment.target.gpus.length,
    specFile: path.join(ready.folder, SPEC_FILE),
  }
  if (resources.gpus === 0 && managesGpus(suite.complete, user)) return refused(noGpu(suite))

  const junitFile = path.resolve(
    cwd,
    settings['junit-file'] ?? user.junitFile ?? path.join(build, 'junit', `${shardName}.xml`),
  )
  const earlier = readTimings(cwd, settings.timings, shard.count > 1 ? junitFile : undefined)
  const { results, ...run } = await runShard(suite, shard, earlier.timings, resources, onOutput)
  const diagnostics = [
    ...earlier.diagnostics,
    ...run.diagnostics,
    ...failures(project, suite, results),
    ...writeJunit(junitFile, printJunit(shardName, results)),
  ]
  const scope = shard.count > 1 ? `Shard ${shard.index} of ${shard.count}` : 'Tests'
  const notes = [`${scope}: ${resultTally(results)}.`, `JUnit report: ${junitFile}`]
  return { report: reportOf({ diagnostics, notes, listings: resultListings(results) }), junitFile }
}

/** Resolves the environment and, if that has no error, runs the tests in it. */
export async function prepareAndTest(
  project: Project,
  { listsEnvironment, onOutput }: TestOptions,
): Promise<Prepared & Tested> {
  const prepared = await prepareEnvironment(project)
  if (!prepared.ready) return prepared
  const { report, junitFile } = await runTests(project, prepared.ready, onOutput)
  const listings = listsEnvironment ? prepared.report.listings : []
  return { ...prepared, report: combine([report, { ...prepared.report, listings }]), junitFile }
}
