// The test command. CTest lists the tests, and we run them. The steps are:
//
// 1. Read the request, and withdraw the old report.    run/request.ts
// 2. Unpack the archive, if there is one.              run/archive/unpack.ts
// 3. Resolve the environment.                          commands/env.ts
// 4. List the suite.                                   run/suite/suite.ts
// 5. Plan: needs, shards and order.                    run/plan.ts
// 6. Run, with retries.                                run/runner.ts
// 7. Record the summary and the JUnit report.          report/shard-run.ts
import { readCache } from '../cmake/cache.js'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { masksForAll } from '../environment/device-masks.js'
import type { Project } from '../project/project.js'
import { dryRunReport, needsOf, type ListedNeed } from '../report/dry-run.js'
import { LogOutput, type LogStream } from '../report/log-output.js'
import { ProgressLog } from '../report/progress.js'
import { combine, reportOf, type Report } from '../report/report.js'
import { summarize } from '../report/shard-run.js'
import type { MovedBuild } from '../run/archive/moved-build.js'
import { planTests } from '../run/plan.js'
import { makeJunitFolder, readTestRequest, type TestRequest } from '../run/request.js'
import { writeJunit } from '../run/results/junit-writer.js'
import { provenanceOf, readCheckout } from '../run/results/provenance.js'
import { readTimings } from '../run/results/timings.js'
import { hardwareOf, runPlan } from '../run/runner.js'
import { listSuite, type Suite } from '../run/suite/suite.js'
import { openWorkspace, type Workspace } from '../run/workspace.js'
import { thisMachine } from '../system/machine.js'
import { prepareEnvironment, variablesFor, type Prepared } from './env.js'

export interface Tested extends Prepared {
  /** Set if a report has been written. */
  junitFile?: string
  /** Set by a dry run. */
  needs?: readonly ListedNeed[]
}

export interface TestOptions {
  /** Whether the report lists what was resolved, after the results of the tests. */
  listsEnvironment: boolean
  /** Gets the progress of the run as it happens. */
  log: LogStream
}

type Cleanup = () => void | Promise<void>

/** A failure that is not yet a finding is about the build. */
function refusal(failure: Failure, subject: string): Report {
  const diagnostics =
    failure instanceof ReportedFailure
      ? failure.findings
      : [error('bad-build', failure.about(subject))]
  return reportOf({ diagnostics })
}

/** The build's hook runs first, since it may add tests. A dry run starts nothing, and so leaves it out. */
async function listTests(
  { settings }: Project,
  request: TestRequest,
  { lister, start }: Workspace,
  output: LogOutput,
  moved: MovedBuild | undefined,
): Promise<Suite | Failure> {
  const printed = settings['dry-run']
    ? await lister.readCustomFiles()
    : (makeJunitFolder(request) ?? (await lister.readCustomFiles('PRE_TEST')))
  if (printed instanceof Failure) return printed
  output.printText(printed)
  const mayRunInParts = settings.shard.count > 1 || settings.retries > 0 || settings['rerun-failed']
  return listSuite(lister, {
    build: request.build.folder,
    start,
    args: request.args,
    mayRunInParts,
    withOldPaths: moved?.withOldPaths,
  })
}

async function takeSteps(
  project: Project,
  options: TestOptions,
  atEnd: (cleanup: Cleanup) => void,
): Promise<Tested> {
  const { root, cwd, settings } = project

  // 1. Read the request.
  const request = await readTestRequest(cwd, settings)
  if (request instanceof Failure) return { report: refusal(request, 'test') }
  const { build, args, junitFile } = request

  // 2. Unpack.
  const readingCheckout = readCheckout(root, request.ownFiles)
  const unpacked = settings.archive
    ? await (
        await import('../run/archive/unpack.js')
      ).unpack(project, settings.archive, request, await readingCheckout)
    : undefined
  if (unpacked instanceof Failure) return { report: refusal(unpacked, build.label) }
  atEnd(() => unpacked?.close())

  // 3. Resolve the environment.
  const [prepared, checkout] = await Promise.all([
    prepareEnvironment(project, {
      buildCache: readCache(build.folder),
      variables: request.variables,
    }),
    readingCheckout,
  ])
  if (!prepared.ready) return prepared
  const findings: Diagnostic[] = [
    ...checkout.diagnostics,
    ...(unpacked?.warnings ?? []),
    ...prepared.report.diagnostics,
  ]
  const ending = (...reports: Report[]): Tested => {
    const listings = options.listsEnvironment ? prepared.report.listings : []
    return {
      ...prepared,
      report: combine([...reports, reportOf({ diagnostics: findings, listings })]),
    }
  }
  const refused = (failure: Failure): Tested => ending(refusal(failure, build.label))
  const { environment } = prepared.ready
  const unmasked = { ...thisMachine(cwd), variables: variablesFor(environment, request.variables) }
  const variables = { ...unmasked.variables, ...masksForAll(environment.target) }
  const machine = { ...unmasked, variables: unpacked?.moved.adjust(variables) ?? variables }

  // 4. List. While CTest works, the timings are read.
  const workspace = await openWorkspace(build.folder, machine)
  if (workspace instanceof Failure) return refused(workspace)
  atEnd(() => workspace.close())
  const output = new LogOutput(args.verbosity === 'quiet' ? undefined : options.log, args.logFile)
  const readingTimings = readTimings(
    cwd,
    settings.timings,
    settings.shard.count > 1 ? junitFile : undefined,
  )
  // A hook could remove them while they are being read.
  if (workspace.lister.hasCustomFiles()) await readingTimings
  const [suite, { timings, diagnostics: ofTimings }] = await Promise.all([
    output.failure ?? listTests(project, request, workspace, output, unpacked?.moved),
    readingTimings,
  ])
  findings.push(...ofTimings)
  if (suite instanceof Failure) return refused(suite)

  // 5. Plan.
  const provenance = provenanceOf(checkout, build.folder, suite, args, settings.sanitizer)
  const planInputs = {
    request,
    suite,
    timings,
    provenance,
    hardware: hardwareOf(environment.target, machine),
  }
  const plan = planTests(project, planInputs)
  if (plan instanceof Failure) return refused(plan)
  if (settings['dry-run']) return { ...ending(dryRunReport(plan, suite)), needs: needsOf(plan) }

  // 6. Run.
  const inputs = { ...planInputs, plan, environment, workspace, machine: unmasked }
  const log = new ProgressLog(output, args.verbosity, plan.capacity.gpuLabels)
  const run = await runPlan(project, inputs, log).finally(() => {
    log.close()
  })
  if (run instanceof Failure) return refused(run)

  // 7. Record.
  findings.push(
    ...(output.failure?.findings ?? []),
    ...(unpacked?.moved.noticesFor(run.results) ?? []),
  )
  const { report, junit } = summarize(project, inputs, run, findings)
  const unwritten = writeJunit(junitFile, junit)
  if (unwritten) return ending(report, reportOf({ diagnostics: [unwritten] }))
  return { ...ending(report, reportOf({ notes: [`JUnit report: ${junitFile}`] })), junitFile }
}

export async function runTests(project: Project, options: TestOptions): Promise<Tested> {
  const cleanups: Cleanup[] = []
  try {
    return await takeSteps(project, options, (cleanup) => cleanups.unshift(cleanup))
  } finally {
    for (const cleanup of cleanups) await cleanup()
  }
}
