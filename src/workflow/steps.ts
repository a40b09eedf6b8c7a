// The steps of the reusable workflow. They are an action of their own, dist/workflow, which gets the
// workflow's inputs as JSON and runs the public action with the right ones.
import os from 'node:os'
import path from 'node:path'
import * as core from '@actions/core'
import { error, warning, type Code, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import type { ENVIRONMENT_OPTIONS } from '../project/settings.js'
import { reportOf } from '../report/report.js'
import { files } from '../system/files.js'
import { thisMachine, which } from '../system/machine.js'
import { makeScratchFolder, removeFile, removeFolder, writeFiles } from '../system/scratch.js'
import { badRunners, idOf, inputsAsText, readCall, shortDigest, type WorkflowCall } from './call.js'
import { whyUntested } from './forks.js'
import { buildJobs, needsLogin, testJobs, withFlatContainer, type Job } from './jobs.js'
import { judge, NO_ARTIFACTS, type Needs } from './verdict.js'
import { deliverReport } from '../action/deliver.js'
import { main } from '../action/main.js'

type Inputs = Record<string, string | undefined>

/** The cache finds an entry only under the same path text, so this is relative to the workspace. */
const TIMINGS = 'cmake-rig-timings'
/** Names a new folder for each job, so that files which an earlier job has left change nothing. */
const FOLDER_VARIABLE = 'CMAKE_RIG_FOLDER'
const OWN_CHECKOUT = '.cmake-rig'
const ARCHIVE = 'archive/build.tar.gz'
/** The env step has exported these. Applied again, they would undo what the build has changed. */
const APPLIED_ONCE = [
  'variables',
  'options',
  'library-path',
] satisfies (keyof typeof ENVIRONMENT_OPTIONS)[]

const inFolder = (name: string): string => path.join(process.env[FOLDER_VARIABLE] ?? '', name)

function runAction(inputs: Inputs, ignored: readonly Code[] = []): Promise<number> {
  return main((name) => inputs[name] ?? '', ignored)
}

function finish(...diagnostics: readonly Diagnostic[]): Promise<number> {
  return diagnostics.length > 0 ? deliverReport(reportOf({ diagnostics })) : Promise.resolve(0)
}

async function check(inputs: Inputs): Promise<number> {
  // A project that only wants its tests run needs no table.
  const needsTables = Boolean(inputs.paths) || /^\s*(?:\[\s*\]\s*)?$/.test(inputs.runners ?? '')
  const own = { tasks: 'check', 'github-token': core.getInput('github-token') }
  const status = await runAction({ ...inputs, ...own }, needsTables ? [] : ['nothing-to-check'])
  // This file is uploaded even when there are no timings, which shows whether the host has artifacts.
  removeFolder(TIMINGS)
  writeFiles(TIMINGS, {
    'about.txt': 'The JUnit reports of an earlier run, to balance shards by.\n',
  })
  return status
}

function plan(call: WorkflowCall): Promise<number> {
  const hasArtifacts = core.getInput('has-artifacts') === 'true'
  const runners = call.runners.map((runner) =>
    hasArtifacts ? runner : { ...runner, buildOn: undefined },
  )
  const tests = testJobs(runners)
  if (tests instanceof Failure) return finish(...badRunners(tests).findings)
  if (whyUntested(call)) return finish()
  for (const [name, jobs] of Object.entries({ build: buildJobs(runners), test: tests })) {
    core.setOutput(name, JSON.stringify(jobs.filter((job) => !needsLogin(job))))
    core.setOutput(
      `${name}-with-login`,
      JSON.stringify(jobs.filter(needsLogin).map(withFlatContainer)),
    )
  }
  return hasArtifacts || tests.length === 0 ? finish() : finish(warning('github-api', NO_ARTIFACTS))
}

/** A project that collects its sources with a glob would compile our examples. Only the bundles stay. */
function hideOwnCheckout(): void {
  for (const name of files.list(OWN_CHECKOUT)) {
    if (name !== 'dist') removeFolder(path.join(OWN_CHECKOUT, name))
  }
  writeFiles(OWN_CHECKOUT, { '.gitignore': '*\n' })
}

/** In a container the checkout belongs to another user, and HOME lasts only as long as the job. */
function trustCheckout(): void {
  const config = files.read(path.join(os.homedir(), '.gitconfig')) ?? ''
  writeFiles(os.homedir(), { '.gitconfig': `${config}\n[safe]\n\tdirectory = *\n` })
}

/** Sets up what the job's later steps need. */
function start(
  { runners }: WorkflowCall,
  { runner, shard, container }: Job,
  inputs: Inputs,
): Promise<number> {
  hideOwnCheckout()
  if (container) trustCheckout()
  const variables = {
    ...runners[runner - 1]?.env,
    [FOLDER_VARIABLE]: makeScratchFolder(),
    CMAKE_RIG_JOB: shard ? 'test' : 'build',
  }
  for (const [name, value] of Object.entries(variables)) core.exportVariable(name, value)
  core.setOutput('setup', inputs.setup ?? '')
  // Unlike nproc, this does not obey OMP_NUM_THREADS.
  core.setOutput('cores', os.availableParallelism())
  return finish()
}

async function resolve({ values }: WorkflowCall, job: Job, inputs: Inputs): Promise<number> {
  if (values['compiler-cache'] && job.compiles) {
    if (!which(thisMachine(process.cwd()), 'ccache')) {
      return finish(
        error('bad-environment', 'compiler-cache is on, but ccache is not on PATH.', {
          hint: 'Install it in setup, or in the image.',
        }),
      )
    }
    for (const language of ['C', 'CXX', 'CUDA', 'HIP']) {
      core.exportVariable(`CMAKE_${language}_COMPILER_LAUNCHER`, 'ccache')
    }
    core.exportVariable('CCACHE_DIR', path.join(os.homedir(), '.cache', 'cmake-rig-ccache'))
    core.exportVariable('CCACHE_BASEDIR', process.cwd())
  }
  return runAction({ ...inputs, tasks: 'env', 'min-gpus': job.shard ? inputs['min-gpus'] : '0' })
}

function test({ runner, shard = 1, shards = 1, compiles }: Job, inputs: Inputs): Promise<number> {
  const [timings, reports] = [inFolder('timings'), inFolder('report')]
  const timingFiles = files
    .list(timings)
    .filter((name) => name.startsWith(`runner-${runner}-`))
    .sort()
  // A report of an earlier attempt can be completed only if that attempt had the same timings.
  const name = `runner-${runner}-shard-${shard}.${shortDigest(timingFiles.map((each) => files.read(path.join(timings, each))))}.xml`
  for (const other of files.list(reports)) if (other !== name) removeFile(path.join(reports, other))
  return runAction({
    ...inputs,
    ...Object.fromEntries(APPLIED_ONCE.map((each) => [each, ''])),
    tasks: 'test',
    shard: `${shard}/${shards}`,
    archive: compiles ? '' : inFolder(ARCHIVE),
    timings: timingFiles.map((each) => path.join(timings, each)).join('\n'),
    'junit-file': path.join(reports, name),
    'rerun-failed': String(files.exists(path.join(reports, name))),
  })
}

function runInJob(step: string, call: WorkflowCall): Promise<number> {
  const job = JSON.parse(core.getInput('job')) as Job
  const inputs = { ...call.inputs, ...call.runners[job.runner - 1]?.settings }
  if (step === 'start') return start(call, job, inputs)
  if (step === 'env') return resolve(call, job, inputs)
  return step === 'pack'
    ? runAction({ ...inputs, tasks: 'pack', archive: inFolder(ARCHIVE) })
    : test(job, inputs)
}

/** Runs the step that the input `step` names, and returns its exit status. */
export async function runStep(step: string): Promise<number> {
  const inputs = inputsAsText(core.getInput('call'))
  if (step === 'check') {
    core.setOutput('id', idOf(inputs))
    return check(inputs)
  }
  const call = readCall(inputs)
  if (call instanceof Failure) return finish(...call.findings)
  if (step === 'plan') return plan(call)
  if (step !== 'result') return runInJob(step, call)
  const report = await judge(
    call,
    JSON.parse(core.getInput('needs')) as Needs,
    path.resolve(TIMINGS),
  )
  // The shards have annotated their own tests.
  return deliverReport(report, ({ test: name }) => name === undefined)
}
