// From the tests of a build to the jobs of this run: needs, shards, and what to run in which order.
import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { counted, listed } from '../diagnostics/wording.js'
import type { Project } from '../project/project.js'
import type { TestRequest } from './request.js'
import { planRerun, testsToRerun } from './rerun.js'
import type { ShardReport } from './results/junit.js'
import type { Provenance } from './results/provenance.js'
import type { Result } from './results/results.js'
import { digestOfSplit, type Split } from './results/split.js'
import type { Timings } from './results/timings.js'
import { batchableSets } from './schedule/batches.js'
import { Capacity, type Hardware } from './schedule/capacity.js'
import { Dependencies } from './schedule/dependencies.js'
import type { Job } from './schedule/jobs.js'
import { matchesRule, planNeeds, type PlannedTest } from './schedule/needs.js'
import { jobsInOrder } from './schedule/order.js'
import { withParts } from './schedule/parts.js'
import { selectTests, testsThatCannotRun } from './schedule/selection.js'
import { estimateGpuSeconds, estimateSeconds, splitIntoShards } from './schedule/shards.js'
import { warnOfSrun } from './srun.js'
import type { Suite } from './suite/suite.js'

export interface PlanInputs {
  readonly request: TestRequest
  readonly suite: Suite
  readonly hardware: Hardware
  readonly timings: Timings
  readonly provenance: Provenance
}

export interface TestPlan {
  /** The whole suite, sorted by id. `split` is in the same order. */
  readonly all: readonly PlannedTest[]
  readonly split: Split
  readonly splitDigest: string
  readonly dependencies: Dependencies
  readonly capacity: Capacity
  /** What this run runs, in the order in which it should start. */
  readonly jobs: readonly Job[]
  /** The tests for which this runner has too few GPUs. */
  readonly skipped: readonly Result[]
  /** With `rerun-failed`, the report whose other results still count. */
  readonly completed: ShardReport | undefined
  readonly diagnostics: readonly Diagnostic[]
}

/** A filter may leave out all tests of a rule, so only a whole suite shows that a rule is idle. */
function idleRules(
  { config, configFile }: Project,
  { request, suite: { tests } }: PlanInputs,
): Diagnostic[] {
  return config['test-gpus'].flatMap((rule, index) => {
    if (request.args.filters.length > 0 || tests.some((test) => matchesRule(rule, test))) return []
    const patterns = (['name', 'label'] as const).flatMap((key) =>
      rule[key] ? `${key}: ${rule[key].source}` : [],
    )
    const message = `Rule ${index + 1} of test-gpus (${patterns.join(', ')}) matches none of the ${counted(tests.length, 'test')}.`
    return warning('unused-rule', message, { file: configFile })
  })
}

function warnOfIdleBatch({ settings: { batch } }: Project, jobs: readonly Job[]): Diagnostic[] {
  if (batch === 1 || batchableSets(jobs).length > 0) return []
  const hint =
    'It needs the tests of gtest_discover_tests or gtest_add_tests, which differ only in their case.'
  return [
    warning('unused-rule', `batch is ${batch}, but no two tests can share a process.`, { hint }),
  ]
}

function tooFewGpus(gpus: number, names: readonly string[]): Failure {
  const has =
    gpus === 0 ? 'No GPU is visible' : `This runner can give a test only ${counted(gpus, 'GPU')}`
  const message = `${has}, so no test that needs GPUs can run: ${listed(names, 5)}.`
  const hint =
    'Run on a machine that has enough, or leave those tests out with ctest-args or their arch.'
  return new ReportedFailure([error('too-few-gpus', message, { hint })])
}

function warnOfSkips(gpus: number, skipped: readonly Result[]): Diagnostic[] {
  if (skipped.length === 0) return []
  const names = listed(
    skipped.map(({ name, reason }) => `${name} (${reason})`),
    100,
  )
  return [
    warning(
      'test-skipped',
      `This runner can give a test ${counted(gpus, 'GPU')}. Skipped: ${names}.`,
    ),
  ]
}

function splitOf(all: readonly PlannedTest[], shards: readonly (readonly PlannedTest[])[]): Split {
  const shardOf = new Map<PlannedTest, number>()
  shards.forEach((tests, index) => {
    for (const test of tests) shardOf.set(test, index + 1)
  })
  // A further test of one name is a difference too.
  return all.map((test) => [
    test.tests.length > 1 ? `${test.id} (${test.tests.length} times)` : test.id,
    shardOf.get(test) ?? 0,
  ])
}

export function planTests(project: Project, inputs: PlanInputs): TestPlan | Failure {
  const { request, suite, hardware, timings, provenance } = inputs
  const { shard, batch, 'gpus-per-test': usual, 'dry-run': isDryRun } = project.settings
  const rules = project.config['test-gpus']
  const whole = planNeeds(suite.tests, {
    rules,
    usual,
    maskNames: hardware.masks.names,
    ownVariablesOf: suite.ownVariablesOf,
  })
  const all = withParts(whole, rules)
  const gpus = suite.spec ? Infinity : hardware.masks.together
  const unable = testsThatCannotRun(all, gpus)
  // A dry run is often made on a machine without GPUs.
  if (unable.length > 0 && !isDryRun) return tooFewGpus(gpus, unable)

  const dependencies = new Dependencies(all, suite.cleanupDepends)
  const seconds = estimateSeconds(all, timings)
  const shards =
    shard.count === 1
      ? [dependencies.unshared()]
      : splitIntoShards(
          dependencies.sets(),
          shard.count,
          estimateGpuSeconds(all, seconds, timings.gpus),
        )
  const split = splitOf(all, shards)
  const splitDigest = digestOfSplit(split)

  const rerun = planRerun(request.earlier, request.junitFile, {
    provenance,
    shard,
    split: splitDigest,
  })
  const own = shards[shard.index - 1] ?? []
  const wanted = rerun.completed ? testsToRerun(rerun.completed, own, dependencies) : own
  const { selected, skipped } = selectTests(wanted, dependencies, gpus)

  const { args } = request
  const capacity = new Capacity(all, {
    hardware,
    args,
    spec: suite.spec,
    hasUsualNeed: usual !== 'all',
  })
  const jobs = jobsInOrder(all, {
    capacity,
    seconds,
    first: rerun.failed,
    randomSeed: args.randomSeed,
    isBatched: batch > 1,
  })
  if (jobs instanceof Failure) return jobs
  return {
    all,
    split,
    splitDigest,
    dependencies,
    capacity,
    jobs: jobs.filter(({ planned }) => selected.has(planned)),
    skipped,
    completed: rerun.completed,
    diagnostics: [
      ...rerun.diagnostics,
      ...idleRules(project, inputs),
      ...warnOfSkips(gpus, skipped),
      ...warnOfIdleBatch(project, jobs),
      ...warnOfSrun(jobs, capacity),
    ],
  }
}
