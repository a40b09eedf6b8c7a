// Which tests one shard runs.
import { counted } from '../../diagnostics/wording.js'
import { fits, isEnabled, type PlannedTest } from './needs.js'
import { withoutRun, type Result } from '../results/results.js'
import type { Dependencies } from './dependencies.js'

export interface Selection {
  /** These must all give a result. */
  readonly planned: ReadonlySet<PlannedTest>
  /** These may run: the planned tests, and the fixture tests that CTest may add for them. */
  readonly allowed: ReadonlySet<PlannedTest>
}

export interface ShardPlan extends Selection {
  /** The tests for which this runner has too few GPUs. */
  readonly skipped: readonly Result[]
}

function whyNot({ need }: PlannedTest): string {
  return `needs ${need === 'all' || need < 1 ? 'a GPU' : counted(need, 'GPU')}`
}

/** `gpus` is Infinity when they are not ours to hand out. */
export function planShard(
  own: readonly PlannedTest[],
  dependencies: Dependencies,
  gpus: number,
): ShardPlan {
  const wanted = [...dependencies.withAllTheyNeed(own)]
  const tooLarge = new Set(wanted.filter((test) => isEnabled(test) && !fits(test, gpus)))
  const unable = dependencies.withTheirUsers([...tooLarge])
  const isAble = (test: PlannedTest): boolean => !unable.has(test)
  const able = own.filter(isAble)
  return {
    planned: new Set([...dependencies.withFixtures(able)].filter(isAble)),
    allowed: new Set([...dependencies.withAllTheyNeed(able)].filter(isAble)),
    skipped: wanted
      .filter((test) => unable.has(test))
      .flatMap((test) => {
        const reason = tooLarge.has(test)
          ? whyNot(test)
          : 'needs a fixture whose setup needs more GPUs'
        return test.tests.map(() => withoutRun(test.name, 'skipped', reason))
      }),
  }
}

/** The tests that need GPUs, if there are some and the runner has too few for each of them. */
export function testsThatCannotRun(all: readonly PlannedTest[], gpus: number): string[] {
  const gpuTests = all.filter(
    (test) => isEnabled(test) && test.need !== 0 && (test.isDeclared || gpus > 0),
  )
  return gpuTests.some((test) => fits(test, gpus))
    ? []
    : gpuTests.map((test) => `${test.name} (${whyNot(test)})`)
}
