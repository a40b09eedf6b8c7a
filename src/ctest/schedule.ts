// How the tests of a shard share the GPUs.
import type { CTestArguments } from './arguments.js'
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
  return wantsGpus && !hasSpec && !tests.some(({ generatesSpec }) => generatesSpec)
}

export function schedule(
  tests: readonly ListedTest[],
  { gpus, specFile }: Resources,
  user: CTestArguments,
  weigh: (test: ListedTest) => number,
): Schedule {
  if (!managesGpus(tests, user))
    return { args: user.hasParallel ? [] : ['-j', '1'], properties: [], mostGpus: Infinity }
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
