// From the tests of a build to those that this run has to account for.
import type { ShardReport } from './results/junit.js'
import { matchesRule, planNeeds, type PlannedTest } from './schedule/needs.js'
import { byName } from './results/results.js'
import { testsThatCannotRun, planShard, type ShardPlan } from './schedule/selection.js'
import { gpuSecondsOf, splitId, splitIntoShards } from './schedule/shards.js'
import type { Suite } from './suite/suite.js'
import { Dependencies } from './schedule/dependencies.js'
import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { ReportedFailure } from '../diagnostics/failure.js'
import { counted, listed } from '../diagnostics/wording.js'
import type { Project } from '../project/project.js'
import type { TestRequest } from './request.js'

export interface TestPlan extends ShardPlan {
  readonly all: readonly PlannedTest[]
  readonly dependencies: Dependencies
  readonly split: string
  readonly diagnostics: readonly Diagnostic[]
}

/** A filter may leave out all tests of a rule, so only a whole suite shows that a rule is idle. */
function idleRules({ config, configFile }: Project, { tests, isFiltered }: Suite): Diagnostic[] {
  return config['test-gpus'].flatMap((rule, index) => {
    if (isFiltered || tests.some((test) => matchesRule(rule, test))) return []
    const patterns = (['name', 'label'] as const).flatMap((key) =>
      rule[key] ? `${key}: ${rule[key].source}` : [],
    )
    const message = `Rule ${index + 1} of test-gpus (${patterns.join(', ')}) matches none of the ${counted(tests.length, 'test')}.`
    return warning('unused-rule', message, { file: configFile })
  })
}

function tooFewGpus(gpus: number, names: readonly string[]): Diagnostic {
  const has =
    gpus === 0 ? 'No GPU is visible' : `This runner can give a test only ${counted(gpus, 'GPU')}`
  const hint =
    'Run on a machine that has enough, or leave those tests out with ctest-args or their arch.'
  return error('too-few-gpus', `${has}, so no test that needs GPUs can run: ${listed(names, 5)}.`, {
    hint,
  })
}

function otherSplit({ junitFile }: TestRequest): Diagnostic {
  const message = `rerun-failed cannot complete ${junitFile}: it is the report of another shard, or of other tests.`
  const hint =
    'Use the shard, ctest-args, gpus-per-test and timings of that run, or run all tests again.'
  return error('bad-report', message, { hint })
}

/** A fixture test that was skipped runs again only for the sake of a test that needs it. */
function notPassed(
  { results }: ShardReport,
  all: readonly PlannedTest[],
  own: readonly PlannedTest[],
): PlannedTest[] {
  const [earlier, isOwn] = [byName(results), new Set(own)]
  return all.filter((test) =>
    earlier
      .get(test.name)
      ?.some(({ outcome }) => outcome !== 'passed' && (outcome !== 'skipped' || isOwn.has(test))),
  )
}

/** `mostGpus` is how many GPUs one test can have on this runner. */
export function planTests(
  project: Project,
  request: TestRequest,
  suite: Suite,
  mostGpus: number,
): TestPlan | ReportedFailure {
  const { shard, 'gpus-per-test': usualNeed } = project.settings
  const gpus = suite.hasOwnSpec ? Infinity : mostGpus
  const all = planNeeds(suite.tests, project.config['test-gpus'], usualNeed)
  const unable = testsThatCannotRun(all, gpus)
  if (unable.length > 0) return new ReportedFailure([tooFewGpus(gpus, unable)])

  const dependencies = new Dependencies(all)
  const shards = splitIntoShards(
    dependencies.sets(),
    shard.count,
    gpuSecondsOf(all, request.timings),
  )
  const split = splitId(all, shards)
  let own = shards[shard.index - 1] ?? []
  const { earlier } = request
  if (earlier) {
    const isSameRun =
      earlier.split === split &&
      earlier.shard.index === shard.index &&
      earlier.shard.count === shard.count
    if (!isSameRun) return new ReportedFailure([otherSplit(request)])
    // After an error of CTest itself, no result of that run is trusted.
    if (earlier.errors.length === 0) {
      own = dependencies.withOneUser(notPassed(earlier, all, own), dependencies.withFixtures(own))
    }
  }

  const plan = planShard(own, dependencies, gpus)
  const skipped = listed(
    plan.skipped.map(({ name, reason }) => `${name} (${reason})`),
    100,
  )
  const skips = skipped
    ? [
        warning(
          'test-skipped',
          `This runner can give a test ${counted(gpus, 'GPU')}. Skipped: ${skipped}.`,
        ),
      ]
    : []
  return {
    ...plan,
    all,
    dependencies,
    split,
    diagnostics: [...idleRules(project, suite), ...skips],
  }
}
