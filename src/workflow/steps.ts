// The way into each step of the reusable workflow. rig.yml names the step, and gives it its inputs.
import path from 'node:path'
import * as core from '@actions/core'
import { deliverFindings, deliverReport } from '../action/deliver.js'
import { forgetSecrets, runAction } from '../action/main.js'
import { isError } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { files } from '../system/files.js'
import { removeFile, removeFolder, writeFiles } from '../system/scratch.js'
import { withCanonicalNames } from '../system/variables.js'
import { idOf, inputsAsText, readCall, type WorkflowCall } from './call.js'
import { whyUntested } from './forks.js'
import { reportName, thisAttempt } from './job-reports.js'
import { cleanUp } from './job/checkout.js'
import { noteRunningStep, stopRunningStep } from './job/running-step.js'
import { inJobFolder, readState } from './job/state.js'
import { JOB_STEPS, start, type JobStep } from './job/steps.js'
import { downloadsOf, uploadsOf, type Transfers } from './job/transfers.js'
import { applyChanges } from './job/variables.js'
import {
  checkJobCount,
  jobsOf,
  MATRIX_IDS,
  matrixEntryOf,
  matrixIdOf,
  type WorkflowJob,
} from './jobs.js'
import {
  checkSettings,
  findSpared,
  runnersOf,
  withoutArtifacts,
  type WorkflowPlan,
} from './plan.js'
import { judge, type JobResults } from './verdict.js'

/** The cache finds an entry only under the same path text, so this is relative to the workspace. */
const TIMINGS = 'cmake-rig-timings'

/** Undefined if the input is empty. */
function jsonInput(name: string): unknown {
  const text = core.getInput(name)
  return text ? JSON.parse(text) : undefined
}

function withCall(step: (call: WorkflowCall) => Promise<number> | number): () => Promise<number> {
  return async () => {
    const call = readCall(inputsAsText(core.getInput('call')))
    return call instanceof Failure ? deliverFindings(call.findings) : step(call)
  }
}

async function check({ inputs, runners }: WorkflowCall): Promise<number> {
  core.setOutput('id', idOf(inputs))
  // A project that only wants its tests run needs no table.
  const needsTables = Boolean(inputs.paths) || runners.length === 0
  const own = { tasks: 'check', 'github-token': core.getInput('github-token') }
  const status = await runAction({ ...inputs, ...own }, needsTables ? 'error' : 'nothing')
  // This file is uploaded even when there are no timings, which shows whether uploads work.
  removeFolder(TIMINGS)
  writeFiles(TIMINGS, {
    'about.txt': 'The JUnit reports of an earlier run, to balance shards by.\n',
  })
  return status
}

async function planJobs(call: WorkflowCall): Promise<number> {
  const faults = [
    ...(checkJobCount(call.runners)?.findings ?? []),
    ...(await Promise.all(call.runners.map(checkSettings))).flat(),
  ]
  if (faults.some(isError)) return deliverFindings(faults)
  const { spared, notices } = await findSpared(call.runners, core.getInput('github-token'))
  const hasArtifacts = core.getInput('has-artifacts') === 'true'
  const plan: WorkflowPlan = { id: idOf(call.inputs), attempt: thisAttempt(), hasArtifacts, spared }
  const runners = whyUntested(call) ? [] : runnersOf(call, plan)
  core.setOutput('plan', JSON.stringify(plan))
  for (const id of MATRIX_IDS) {
    const jobs = runners.flatMap(jobsOf).filter((job) => matrixIdOf(job) === id)
    if (jobs.length > 0) core.setOutput(id, JSON.stringify(jobs.map(matrixEntryOf)))
  }
  const ofStorage = hasArtifacts || runners.length === 0 ? [] : [withoutArtifacts(runners)]
  return deliverFindings([...notices, ...ofStorage])
}

function startJob({ runners }: WorkflowCall): number {
  const [plan, job] = [jsonInput('plan') as WorkflowPlan, jsonInput('job') as WorkflowJob]
  const runner = runners[job.runner - 1]
  if (!runner) throw new Error(`The call has no runner ${job.runner}.`)
  const hasFailedBuild = /failure|cancelled/.test(core.getInput('results'))
  start({ plan, runner, job, hasFailedBuild }, Number(core.getInput('started')))
  return 0
}

function runInJob(step: JobStep): Promise<number> {
  const state = readState()
  noteRunningStep()
  forgetSecrets()
  const inherited = withCanonicalNames(process.env)
  applyChanges(state.variables ?? [])
  return step(state, inherited)
}

function announce(transfers: Transfers): number {
  for (const [name, value] of Object.entries(transfers)) core.setOutput(name, value || '')
  return 0
}

async function endJob(): Promise<number> {
  await stopRunningStep()
  const state = readState()
  writeFiles(inJobFolder('report'), {
    [reportName(state.job, thisAttempt(), 'status')]: core.getInput('status'),
  })
  return announce(uploadsOf(state))
}

async function result(call: WorkflowCall): Promise<number> {
  const [plan, results] = [
    jsonInput('plan') as WorkflowPlan | undefined,
    jsonInput('results') as JobResults,
  ]
  const { report, reportNames } = await judge(call, plan, results, path.resolve(TIMINGS))
  // What is left goes into the cache. It must not replace timings that have more runners.
  const kept = plan?.spared.length === 0 ? reportNames : []
  for (const name of files.list(TIMINGS)) {
    if (!kept.includes(name)) removeFile(path.join(TIMINGS, name))
  }
  // The shards have annotated their own tests.
  return deliverReport(report, ({ test }) => test === undefined)
}

const STEPS: Partial<Record<string, () => Promise<number> | number>> = {
  check: withCall(check),
  plan: withCall(planJobs),
  start: withCall(startJob),
  'list-downloads': () => announce(downloadsOf(readState())),
  'list-uploads': endJob,
  'clean-up': () => {
    cleanUp()
    return 0
  },
  result: withCall(result),
}

/** Returns the step's exit status. */
export async function runStep(name: string): Promise<number> {
  const [inJob, other] = [JOB_STEPS[name], STEPS[name]]
  if (inJob) return runInJob(inJob)
  if (other) return other()
  throw new Error(`The workflow has no step ${name}.`)
}
