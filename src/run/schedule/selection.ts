// Which of the wanted tests this runner can run.
import { counted } from '../../diagnostics/wording.js'
import { withoutRun, type Result } from '../results/results.js'
import type { Dependencies } from './dependencies.js'
import { isEnabled, leastGpusFor, type PlannedTest } from './needs.js'

export interface TestSelection {
  /** With their fixtures, and with what they depend on. */
  readonly selected: ReadonlySet<PlannedTest>
  /** The tests for which this runner has too few GPUs. */
  readonly skipped: readonly Result[]
}

function whyNot({ need }: PlannedTest): string {
  return `needs ${need === 'all' || need < 1 ? 'a GPU' : counted(need, 'GPU')}`
}

/** `gpus` is how many one test can have. It is Infinity when they are not ours to hand out. */
export function selectTests(
  own: readonly PlannedTest[],
  dependencies: Dependencies,
  gpus: number,
): TestSelection {
  const wanted = dependencies.withAllTheyNeed(own)
  const tooLarge = [...wanted].filter((test) => isEnabled(test) && leastGpusFor(test) > gpus)
  if (tooLarge.length === 0) return { selected: wanted, skipped: [] }

  // A test that lacks a setup needs as many GPUs as that setup. The largest need is set last.
  const gpusNeeded = new Map<PlannedTest, number>()
  for (const count of [...new Set(tooLarge.map(leastGpusFor))].sort((a, b) => a - b)) {
    const causes = tooLarge.filter((test) => leastGpusFor(test) === count)
    for (const test of dependencies.withTheirUsers(causes)) gpusNeeded.set(test, count)
  }
  const isAble = (test: PlannedTest): boolean => !gpusNeeded.has(test)
  const skipped = [...wanted]
    .filter((test) => !isAble(test))
    .flatMap((test) => {
      const reason =
        leastGpusFor(test) > gpus ? whyNot(test) : 'needs a fixture whose setup needs more GPUs'
      return test.tests.map((each) => ({
        ...withoutRun(each, 'skipped', reason),
        gpusNeeded: gpusNeeded.get(test),
      }))
    })
  return {
    selected: new Set([...dependencies.withAllTheyNeed(own.filter(isAble))].filter(isAble)),
    skipped,
  }
}

/** The tests that need GPUs, if there are some and the runner has too few for each of them. */
export function testsThatCannotRun(all: readonly PlannedTest[], gpus: number): string[] {
  const gpuTests = all.filter(
    (test) => isEnabled(test) && (gpus > 0 ? test.need !== 0 : leastGpusFor(test) > 0),
  )
  return gpuTests.some((test) => leastGpusFor(test) <= gpus)
    ? []
    : gpuTests.map((test) => `${test.id} (${whyNot(test)})`)
}
