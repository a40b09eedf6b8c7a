// How tests share the GPUs. We tell CTest what each test takes, and it starts whichever fits.
import path from 'node:path'
import { unique } from '../../collections/collections.js'
import type { DeviceMasks } from '../../environment/device-masks.js'
import type { GpuNeed } from '../../options/gpu-need.js'
import type { Machine } from '../../system/machine.js'
import { launcherIn } from '../execute/launcher.js'
import { gpuResourcesOf, isEnabled, type PlannedTest } from './needs.js'
import type { Estimate } from './shards.js'
import type { Booking, Choice } from '../suite/test-file.js'
import type { UserArguments } from '../suite/ctest-args.js'

/** What there is to run tests on. */
export interface Runner {
  readonly machine: Machine
  readonly cores: number
  readonly masks: DeviceMasks
}

export interface Schedule extends Pick<Choice, 'launcher' | 'replacesGroups' | 'isolatesOthers'> {
  /** How many tests may run at once. */
  readonly jobs: number
  readonly args: readonly string[]
  /** To be written into the stage, by name. */
  readonly files: Record<string, string>
  /** The launcher logs `number` with the test's GPUs. */
  book(test: PlannedTest, number: number): Omit<Booking, 'name'>
}

const SLOTS_PER_GPU = 1000
const SPEC_FILE = 'resources.json'
/** Above any estimate, so that tests which need every GPU start while all are free. */
const FIRST = 1e9

const UNMANAGED = {
  launcher: [],
  args: [],
  files: {},
  replacesGroups: false,
  isolatesOthers: false,
}
const unwrapped = (properties: Booking['properties']): Omit<Booking, 'name'> => ({
  launcherArgs: [],
  program: undefined,
  properties,
})

/** As plain CTest runs tests, but the longest first. */
function plainSchedule(jobs: number, seconds: Estimate): Schedule {
  return { ...UNMANAGED, jobs, book: (test) => unwrapped(jobs > 1 ? { COST: seconds(test) } : {}) }
}

/** The build's own spec hands out the GPUs. A test that does not ask it for any may use them all. */
function ownSpecSchedule(
  { cores, masks }: Runner,
  user: UserArguments,
  seconds: Estimate,
): Schedule {
  const isSerial = ({ need, tests }: PlannedTest): boolean =>
    need !== 0 && tests.some((test) => gpuResourcesOf(test).length === 0)
  const gpus = masks.ids.length
  const asked = user.parallel ?? user.parallelLevel
  const isolatesOthers = gpus > 0 || asked === undefined
  return {
    ...UNMANAGED,
    isolatesOthers,
    jobs: asked ?? Math.max(cores, 8 * gpus),
    book: (test) =>
      unwrapped({
        COST: seconds(test),
        ...(isolatesOthers && isSerial(test) ? { RUN_SERIAL: 'ON' } : {}),
      }),
  }
}

/** A GPU that can be used with others has one slot more. A test for several GPUs asks for that one too. */
function resourceSpec({ ids, together }: DeviceMasks, cores: number): string {
  const local = {
    gpus: ids.map((_, at) => ({ id: String(at), slots: SLOTS_PER_GPU + Number(at < together) })),
    cpus: [{ id: '0', slots: cores }],
  }
  return JSON.stringify({ version: { major: 1, minor: 0 }, local: [local] })
}

function slotsOf(share: number): number {
  // The margin keeps a rounding error from costing a slot.
  return Math.ceil(share * SLOTS_PER_GPU - 1e-6)
}

/** What the launcher does for a test. */
function launcherUse({ need, tests }: PlannedTest): string {
  if (need === 'all') return 'keep'
  const [first] =
    tests.map(gpuResourcesOf).find(({ length }) => length > 1 && length === need) ?? []
  return first ? `${first.type}:${first.type.toUpperCase()}:${first.slots}` : 'mask'
}

function sharedSchedule(
  { all, seconds, limitsLoad }: Demand,
  runner: Runner,
  user: UserArguments,
  folder: string,
): Schedule {
  const gpus = runner.masks.ids.length
  const cores = Math.min(runner.cores, user.parallelLevel ?? Infinity)
  const listed = all.flatMap(({ tests }) => tests)
  const launcher = launcherIn(folder, runner.machine, runner.masks, listed)
  const count = (need: GpuNeed): number =>
    need === 'all' ? gpus : runner.masks.canShare ? need : Math.ceil(need)

  // CTest counts PROCESSORS against -j. If a test counts as its slots, CTest sees at once that it does
  // not fit. Otherwise it tries each waiting test on each GPU, which is slow in a large suite.
  // That is not possible when processors are pinned, or when the user limits them.
  const countsSlots =
    user.parallel === undefined && !limitsLoad && !listed.some(({ hasAffinity }) => hasAffinity)
  const mostPinned = listed.reduce(
    (most, test) => (test.hasAffinity ? Math.max(most, test.processors) : most),
    1,
  )

  // Once small tests are spread over the GPUs, a test for several waits until the end. So those
  // start first, unless a small test is long enough to decide when the run ends.
  const headStart = all.reduce((sum, test) => sum + seconds(test) * count(test.need), 0) / gpus / 2

  function propertiesOf(test: PlannedTest): Booking['properties'] {
    const need = count(test.need)
    const [groups, slots] = [Math.ceil(need), slotsOf(Math.min(1, need))]
    const extraSlot = Number(groups > 1 && test.need !== 'all')
    const processors = Math.max(...test.tests.map((each) => each.processors))
    const isPinned = test.tests.some(({ hasAffinity }) => hasAffinity)
    return {
      RESOURCE_GROUPS:
        need === 0 ? `cpus:${Math.min(cores, processors)}` : `${groups},gpus:${slots + extraSlot}`,
      // CTest starts the highest cost first.
      COST:
        need === gpus && gpus > 1 ? FIRST : seconds(test) * (1 + need) + (need > 1 ? headStart : 0),
      ...(isPinned ? {} : { PROCESSORS: countsSlots && need > 0 ? groups * slots : 1 }),
    }
  }

  const needs = unique(all.map(({ need }) => count(need)))
  const atOnce = (need: number): number =>
    need < 1 ? gpus * Math.floor(SLOTS_PER_GPU / slotsOf(need)) : Math.floor(gpus / need)
  const gpuPlaces = countsSlots
    ? gpus * SLOTS_PER_GPU
    : Math.max(1, ...needs.filter(Boolean).map(atOnce))
  const places = gpuPlaces + (needs.includes(0) ? cores : 0)

  return {
    jobs: Math.min(user.parallel ?? Infinity, places * mostPinned),
    args: ['--resource-spec-file', path.join(folder, SPEC_FILE)],
    files: { ...launcher.files, [SPEC_FILE]: resourceSpec(runner.masks, cores) },
    launcher: launcher.command,
    replacesGroups: true,
    isolatesOthers: true,
    book(test, number) {
      if (!isEnabled(test)) return unwrapped({})
      const [program, ...others] = unique(test.tests.map((each) => each.program))
      // CTest has better words for a missing program, unless an earlier test may yet build it.
      const mayAppear = test.tests.some(({ depends }) => depends.length > 0)
      // Should it appear all the same, it has no mask, and so must run alone.
      if (program === undefined && others.length === 0 && !mayAppear) {
        return unwrapped({ RUN_SERIAL: 'ON' })
      }
      return {
        launcherArgs: [String(number), launcherUse(test)],
        program: others.length === 0 ? program : undefined,
        properties: propertiesOf(test),
      }
    },
  }
}

export interface Demand {
  /** The whole suite, so that equal tests are treated alike in every shard. */
  readonly all: readonly PlannedTest[]
  readonly hasOwnSpec: boolean
  /** Whether CTest has to keep the load of the machine below a limit. */
  readonly limitsLoad: boolean
  readonly seconds: Estimate
}

export function scheduleFor(
  demand: Demand,
  runner: Runner,
  user: UserArguments,
  folder: string,
): Schedule {
  const { all, hasOwnSpec, seconds } = demand
  if (hasOwnSpec) return ownSpecSchedule(runner, user, seconds)
  if (runner.masks.ids.length === 0) {
    return plainSchedule(user.parallel ?? user.parallelLevel ?? 1, seconds)
  }
  if (all.every(({ need }) => need === 'all')) return plainSchedule(1, seconds)
  return sharedSchedule(demand, runner, user, folder)
}
