// The steps of a build job and of a test job, in their order. Each returns its exit status.
import os from 'node:os'
import path from 'node:path'
import * as core from '@actions/core'
import { deliverFindings, deliverReport } from '../../action/deliver.js'
import { putCommandOnPath } from '../../action/launcher.js'
import { runAction } from '../../action/main.js'
import { prepareEnvironment, variablesFor } from '../../commands/env.js'
import { error, notice, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { shellQuote } from '../../options/shell-words.js'
import type { ENVIRONMENT_OPTIONS } from '../../project/settings.js'
import { findBuild } from '../../run/suite/build.js'
import { files, withSlashes } from '../../system/files.js'
import { thisMachine, which } from '../../system/machine.js'
import { makeScratchFolder, writeFiles } from '../../system/scratch.js'
import type { Variables } from '../../system/variables.js'
import { projectFor } from '../call.js'
import { newestAttempt, reportName, thisAttempt } from '../job-reports.js'
import { hideOwnCheckout, trustCheckout } from './checkout.js'
import { runScript } from './scripts.js'
import { runSetup } from './setup.js'
import { ARCHIVE, FOLDER_VARIABLE, inJobFolder, saveState, type JobState } from './state.js'
import { changesBetween } from './variables.js'

/** `inherited` are the variables that the runner gave to the step. */
export type JobStep = (state: JobState, inherited: Variables) => Promise<number>

/** What is left of the time limit when scripts and tests stop. Stacks and uploads need it. */
const RESERVE = { share: 0.1, leastSeconds: 20, mostSeconds: 300 }

const DEFAULT_BUILD = `cmake -C "$CMAKE_RIG_CACHE" -S . -B "$CMAKE_RIG_BUILD_DIR" "$@"
cmake --build "$CMAKE_RIG_BUILD_DIR" --parallel "\${CMAKE_BUILD_PARALLEL_LEVEL:-${os.availableParallelism()}}"`

/** The environment has these already. Applied again, they would undo what the build has changed. */
const APPLIED_ONCE = { variables: '', options: '', 'library-path': '' } satisfies Partial<
  Record<keyof typeof ENVIRONMENT_OPTIONS, ''>
>

/** `started` is in seconds since 1970. */
export function start(state: Omit<JobState, 'deadline'>, started: number): void {
  const { runner, job } = state
  hideOwnCheckout()
  if (job.container) trustCheckout()
  putCommandOnPath()
  const variables = {
    ...runner.env,
    [FOLDER_VARIABLE]: makeScratchFolder(),
    CMAKE_RIG_JOB: job.shard ? 'test' : 'build',
  }
  for (const [name, value] of Object.entries(variables)) core.exportVariable(name, value)
  const limit = runner.values['timeout-minutes'] * 60
  const reserve = Math.min(
    Math.max(limit * RESERVE.share, RESERVE.leastSeconds),
    RESERVE.mostSeconds,
  )
  saveState({ ...state, deadline: (started + limit - reserve) * 1000 })
}

const hasArchive = ({ job }: JobState): boolean =>
  !job.compiles && files.isFile(inJobFolder(ARCHIVE))

/** A shard should compile on its GPU runner only if a good build has expired. */
function checkBuildArrived(state: JobState): Diagnostic[] {
  if (state.job.compiles || hasArchive(state)) return []
  if (thisAttempt() > 1 && !state.hasFailedBuild) {
    return [notice('bad-archive', 'The build has expired, so this job builds for itself.')]
  }
  const hint =
    'See the log of the build job. If its upload failed, the storage for artifacts may be full. If the run is more than a day old, re-run all jobs.'
  return [error('bad-archive', 'The build job has not handed over a build.', { hint })]
}

const setup: JobStep = async (state) => {
  const status = await deliverFindings(checkBuildArrived(state))
  const script = state.runner.values.setup
  if (status !== 0 || !script) return status
  const { exported, diagnostics } = await runSetup(state, script)
  saveState({ ...state, variables: exported })
  return deliverFindings(diagnostics)
}

/** CCACHE_BASEDIR is not among them. It makes __FILE__ relative, and tests then miss their data. */
function compilerCacheVariables(): Variables {
  const launchers = ['C', 'CXX', 'CUDA', 'HIP'].map(
    (language) => [`CMAKE_${language}_COMPILER_LAUNCHER`, 'ccache'] as const,
  )
  return {
    ...Object.fromEntries(launchers),
    CCACHE_DIR: path.join(os.homedir(), '.cache', 'cmake-rig-ccache'),
    CCACHE_MAXSIZE: process.env.CCACHE_MAXSIZE ?? '2G',
  }
}

const env: JobStep = async (state, inherited) => {
  const { runner, job } = state
  if (runner.values['compiler-cache'] && job.compiles) {
    if (!which(thisMachine(process.cwd()), 'ccache')) {
      const hint = 'Install it in setup, or in the image.'
      return deliverFindings([
        error('bad-environment', 'compiler-cache is on, but ccache is not on PATH.', { hint }),
      ])
    }
    Object.assign(process.env, compilerCacheVariables())
  }
  const minGpus = String(job.shard ? runner.values['min-gpus'] : 0)
  const project = await projectFor({ ...runner.inputs, 'min-gpus': minGpus })
  if (project instanceof Failure) return deliverFindings(project.findings)
  const { report, ready } = await prepareEnvironment(project)
  if (ready) {
    saveState({ ...state, variables: changesBetween(inherited, variablesFor(ready.environment)) })
  }
  return deliverReport(report)
}

/** The variables for a script that works with the build. */
async function buildVariables(state: JobState): Promise<Variables | Diagnostic[]> {
  const project = await projectFor(state.runner.inputs)
  if (project instanceof Failure) return [...project.findings]
  const found = await findBuild(project.cwd, project.settings)
  if (found instanceof Failure) return [...found.findings]
  const variables = { ...process.env, CMAKE_RIG_BUILD_DIR: withSlashes(found.folder) }
  if (!hasArchive(state)) return variables
  const { MovedBuild } = await import('../../run/archive/moved-build.js')
  return MovedBuild.at(project.root, files.realPath(found.folder))?.adjust(variables) ?? variables
}

const build: JobStep = async (state) => {
  if (hasArchive(state)) return 0
  const { values, cmakeArgs } = state.runner
  const variables = await buildVariables(state)
  if (Array.isArray(variables)) return deliverFindings(variables)
  const failures = await runScript(state, {
    name: 'build',
    text: values.build ?? DEFAULT_BUILD,
    before: `eval ${shellQuote(`set -- ${cmakeArgs.replaceAll('\n', ' ')}`)}`,
    variables,
  })
  saveState({ ...state, isBuilt: failures.length === 0 })
  return deliverFindings(failures)
}

const pack: JobStep = async ({ runner }) =>
  runner.runsOn ? runAction({ ...runner.inputs, tasks: 'pack', archive: inJobFolder(ARCHIVE) }) : 0

/** Puts the newest report of an earlier attempt in the place of this one's. Returns whether there is one. */
function continueEarlierReport({ job }: JobState, name: string): boolean {
  const attempt = newestAttempt(files.list(inJobFolder('earlier')), job, 'xml')
  const text = files.read(inJobFolder('earlier', reportName(job, attempt, 'xml')))
  if (text) writeFiles(inJobFolder('report'), { [name]: text })
  return Boolean(text)
}

const test: JobStep = async (state) => {
  const { runner, job, deadline } = state
  const name = reportName(job, thisAttempt(), 'xml')
  const timings = files
    .list(inJobFolder('timings'))
    .filter((each) => each.startsWith(`runner-${job.runner}-`))
    .map((each) => inJobFolder('timings', each))
  const status = await runAction({
    ...runner.inputs,
    ...APPLIED_ONCE,
    tasks: 'test',
    shard: `${job.shard ?? 1}/${job.shards ?? 1}`,
    archive: hasArchive(state) ? inJobFolder(ARCHIVE) : '',
    timings: timings.sort().join('\n'),
    'junit-file': inJobFolder('report', name),
    'rerun-failed': String(continueEarlierReport(state, name)),
    'time-limit': String(Math.max(1, Math.floor((deadline - Date.now()) / 1000))),
  })
  if (files.isFile(inJobFolder('report', name))) {
    saveState({ ...state, tests: status === 0 ? 'passed' : 'failed' })
  }
  return status
}

const afterTests: JobStep = async (state) => {
  const { runner, job, tests, deadline } = state
  const text = runner.values['after-tests']
  // Tests that have used up the time have failed the job already.
  if (!text || !tests || (tests === 'failed' && Date.now() + 1000 > deadline)) return 0
  const ofBuild = await buildVariables(state)
  if (Array.isArray(ofBuild)) return deliverFindings(ofBuild)
  const variables = {
    ...ofBuild,
    CMAKE_RIG_SHARD: String(job.shard),
    CMAKE_RIG_SHARDS: String(job.shards),
    CMAKE_RIG_TESTS: tests,
  }
  return deliverFindings(await runScript(state, { name: 'after-tests', text, variables }))
}

export const JOB_STEPS: Partial<Record<string, JobStep>> = {
  setup,
  env,
  build,
  pack,
  test,
  'after-tests': afterTests,
}
