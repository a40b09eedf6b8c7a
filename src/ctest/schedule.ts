// How the tests of a shard share the GPUs.
import { counted } from '../diagnostics/wording.js'
import { groupBy } from '../collections/collections.js'
import type { CTestArguments } from './user-arguments.js'
import type { ListedTest } from './listing.js'
import type { Properties } from './stage.js'

export interface Schedule {
  args: string[]
  properties: [name: string, Properties][]
  /** A test that wants more cannot be given to CTest, which would fail it even if disabled. */
  mostGpus: number
}

export interface Resources {
  gpus: number
  specFile: string
}

/** Whether the GPUs are ours to hand out, and not the user's or the build's. */
export function managesGpus(tests: readonly ListedTest[], { hasSpec }: CTestArguments): boolean {
  const wantsGpus = tests.some(({ gpus, isDisabled }) => gpus > 0 && !isDisabled)
  return wantsGpus && !hasSpec && !tests.some(({ hasOwnResources }) => hasOwnResources)
}

export function schedule(
  tests: readonly ListedTest[],
  { gpus, specFile }: Resources,
  user: CTestArguments,
  weigh: (test: ListedTest) => number,
): Schedule {
  if (!managesGpus(tests, user)) {
    return { args: user.hasParallel ? [] : ['-j', '1'], properties: [], mostGpus: Infinity }
  }
  const propertiesOf = (test: ListedTest): Properties => {
    // A test that declares no GPUs may use them all.
    if (test.gpus === 0) return user.hasParallel ? {} : { RUN_SERIAL: 'ON' }
    // CTest starts the costliest first.
    return { COST: weigh(test) }
  }
  return {
    args: ['--resource-spec-file', specFile, ...(user.hasParallel ? [] : ['-j', String(gpus)])],
    properties: tests.flatMap((test): Schedule['properties'] => {
      const properties = propertiesOf(test)
      return Object.keys(properties).length > 0 ? [[test.name, properties]] : []
    }),
    mostGpus: gpus,
  }
}

/** Why tests cannot run, by name. CTest would add a fixture that is too large back for its users. */
export function skipsFor(tests: readonly ListedTest[], mostGpus: number): Map<string, string> {
  const tooLarge = tests.filter(({ gpus }) => gpus > mostGpus)
  const skips = new Map(tooLarge.map(({ name, gpus }) => [name, `needs ${counted(gpus, 'GPU')}`]))
  const uses = groupBy(
    tests.flatMap((test) => test.requires.map((fixture) => ({ fixture, test }))),
    ({ fixture }) => fixture,
  )
  const lost = new Set(tooLarge.flatMap(({ provides }) => provides))
  for (const fixture of lost) {
    for (const { test } of uses.get(fixture) ?? []) {
      if (!skips.has(test.name)) skips.set(test.name, `needs the fixture ${fixture}`)
      for (const further of test.provides) lost.add(further)
    }
  }
  return skips
}
