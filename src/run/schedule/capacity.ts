// What a runner offers as resources, and what each test asks for.
import { countBy, groupBy } from '../../collections/collections.js'
import type { DeviceMasks } from '../../environment/device-masks.js'
import type { CtestArguments } from '../suite/ctest-args.js'
import type { ListedTest } from '../suite/listing.js'
import { asksForResources, type ResourceSpec } from '../suite/resource-spec.js'
import type { PlannedTest } from './needs.js'
import { Resources, type ResourceRequest } from './resources.js'

/** What there is to run tests on. */
export interface Hardware {
  readonly masks: DeviceMasks
  readonly cores: number
  /** The processors to which a test can be pinned. There are none where we cannot pin. */
  readonly processors: readonly number[]
  /** The program that pins. */
  readonly taskset: string | undefined
}

export const POOLS = {
  /** Every test takes a slot of it, and a test that runs alone takes them all. */
  machine: 'machine',
  /** What `-j` allows. */
  jobs: 'jobs',
  gpus: 'gpus',
  /** For the tests that need no GPU. */
  cores: 'cores',
  /** For PROCESSOR_AFFINITY. */
  processors: 'processors',
}
export const SPEC_PREFIX = 'spec:'
const LOCK_PREFIX = 'lock:'

const SLOTS_PER_GPU = 1000
/** More than any number of tests. */
const PLENTY = 2 ** 30
/** A spec may give out GPUs in small shares, so the cores alone would be too low a limit. */
const JOBS_PER_GPU_OF_SPEC = 8

const ALONE: ResourceRequest = { pool: POOLS.machine, amounts: [PLENTY] }
const BESIDE_OTHERS: ResourceRequest = { pool: POOLS.machine, amounts: [1] }

function specRequests({ properties }: ListedTest): ResourceRequest[] {
  const requirements = (properties.RESOURCE_GROUPS ?? []).flatMap((group) => group.requirements)
  return Array.from(
    groupBy(requirements, (each) => each['.type']),
    ([type, ofType]) => ({
      pool: SPEC_PREFIX + type,
      amounts: ofType.map(({ slots }) => slots),
    }),
  )
}

export function addSpec(resources: Resources, spec: ResourceSpec): void {
  for (const [type, units] of spec) {
    resources.add(SPEC_PREFIX + type, { slots: units.map(({ slots }) => slots) })
  }
}

export interface CapacitySettings {
  readonly hardware: Hardware
  readonly args: Pick<CtestArguments, 'jobs' | 'inheritedJobs'>
  readonly spec: ResourceSpec | undefined
  /** Whether `gpus-per-test` has been set. */
  readonly hasUsualNeed: boolean
}

export class Capacity {
  readonly resources = new Resources()
  /** How many GPUs we hand out. Under a spec of the build's own, that is none. */
  readonly gpus: number
  /** Such as `GPU 2`, for each of them. */
  readonly gpuLabels: readonly string[]
  /** Whether two tests can ever run at once. */
  readonly isParallel: boolean
  private readonly jobs: number
  private readonly cores: number
  /** A lock that only one test takes keeps nothing waiting. */
  private readonly contestedLocks: ReadonlySet<string>

  constructor(
    all: readonly PlannedTest[],
    private readonly settings: CapacitySettings,
  ) {
    const { hardware, args, spec } = settings
    const visible = hardware.masks.ids.length
    const asked = args.jobs ?? args.inheritedJobs
    this.gpus = spec ? 0 : visible
    this.gpuLabels = hardware.masks.labels.slice(0, this.gpus).map((label) => `GPU ${label}`)
    if (spec) this.jobs = asked ?? Math.max(hardware.cores, JOBS_PER_GPU_OF_SPEC * visible)
    else this.jobs = visible === 0 ? (asked ?? 1) : (args.jobs ?? Infinity)
    this.cores = Math.min(hardware.cores, args.inheritedJobs ?? Infinity)
    const mayOverlap = (test: PlannedTest): boolean =>
      test.need !== 'all' && !this.isAloneByDefault(test)
    this.isParallel = this.jobs > 1 && (this.gpus === 0 || all.some(mayOverlap))

    const locks = countBy(
      all.flatMap(({ tests }) => tests.flatMap(({ properties }) => properties.RESOURCE_LOCK ?? [])),
    )
    this.contestedLocks = new Set([...locks].flatMap(([name, users]) => (users > 1 ? name : [])))
    for (const name of this.contestedLocks) this.resources.add(LOCK_PREFIX + name, { slots: [1] })
    this.resources.add(POOLS.machine, { slots: [PLENTY] })
    this.resources.add(POOLS.jobs, { slots: [Math.min(this.jobs, PLENTY)] })
    this.resources.add(POOLS.cores, { slots: [this.cores] })
    this.resources.add(POOLS.processors, { slots: hardware.processors.map(() => 1) })
    // A share goes to the fullest GPU that has room, so that whole GPUs stay free.
    this.resources.add(POOLS.gpus, {
      slots: Array<number>(this.gpus).fill(SLOTS_PER_GPU),
      isPacked: true,
    })
    if (spec) addSpec(this.resources, spec)
  }

  /** How many of our GPUs a test holds. A share is less than 1. */
  gpusHeldBy({ need }: PlannedTest): number {
    if (need === 'all' || this.gpus === 0) return this.gpus
    return this.settings.hardware.masks.canShare ? need : Math.ceil(need)
  }

  /** Whether the test may use a GPU, be it one of ours or one of the build's own spec. */
  usesGpu({ need }: PlannedTest): boolean {
    return need !== 0 && this.settings.hardware.masks.ids.length > 0
  }

  /** How many tests like this one can run at once. */
  placesFor(test: ListedTest, planned: PlannedTest): number {
    const { PROCESSORS = 1, RESOURCE_LOCK = [] } = test.properties
    const isLocked = RESOURCE_LOCK.some((name) => this.contestedLocks.has(name))
    if (!this.isParallel || isLocked || this.runsAlone(test, planned)) return 1
    const held = this.gpusHeldBy(planned)
    const byHardware =
      held > 0 ? this.gpus / held : (this.gpus > 0 ? this.cores : this.jobs) / PROCESSORS
    return Math.max(1, Math.floor(Math.min(this.jobs / PROCESSORS, byHardware)))
  }

  /** A test's part of the cores. Undefined if it has the machine to itself. */
  coresFor(test: ListedTest, planned: PlannedTest): number | undefined {
    const held = this.gpusHeldBy(planned)
    const hasAllGpus = this.gpus > 0 && held === this.gpus
    if (!this.isParallel || hasAllGpus || this.runsAlone(test, planned)) return undefined
    const processors = test.properties.PROCESSORS ?? 1
    const share = Math.max(
      processors / this.jobs,
      held > 0 ? held / this.gpus : processors / this.cores,
    )
    return Math.min(1, share) * this.settings.hardware.cores
  }

  runsAlone(test: ListedTest, planned: PlannedTest): boolean {
    const { hardware, args, spec } = this.settings
    if (test.properties.RUN_SERIAL) return true
    if (!spec) return this.gpus > 0 && this.isAloneByDefault(planned)
    // A test that does not ask the spec for anything may use every GPU.
    const isAsUnderCTest =
      hardware.masks.ids.length === 0 && (args.jobs ?? args.inheritedJobs) !== undefined
    return (
      !isAsUnderCTest &&
      !asksForResources(test) &&
      (planned.need !== 0 || this.isAloneByDefault(planned))
    )
  }

  requestsOf(test: ListedTest, planned: PlannedTest): ResourceRequest[] {
    const { PROCESSORS = 1, PROCESSOR_AFFINITY, RESOURCE_LOCK = [] } = test.properties
    const { hardware, spec } = this.settings
    const processors = Math.min(PROCESSORS, this.jobs)
    const requests = [this.runsAlone(test, planned) ? ALONE : BESIDE_OTHERS]
    if (this.jobs < PLENTY) requests.push({ pool: POOLS.jobs, amounts: [processors] })
    if (this.gpus > 0) requests.push(this.gpuRequest(planned, processors))
    if (spec) requests.push(...specRequests(test))
    if (PROCESSOR_AFFINITY) {
      const count = Math.min(processors, hardware.processors.length)
      requests.push({ pool: POOLS.processors, amounts: Array<number>(count).fill(1) })
    }
    for (const name of RESOURCE_LOCK) {
      if (this.contestedLocks.has(name)) requests.push({ pool: LOCK_PREFIX + name, amounts: [1] })
    }
    return requests
  }

  /** Hiding the GPUs does not say that a test is safe beside others. Setting `gpus-per-test` does. */
  private isAloneByDefault({ source }: PlannedTest): boolean {
    return source === 'own mask' && !this.settings.hasUsualNeed
  }

  private gpuRequest(planned: PlannedTest, processors: number): ResourceRequest {
    const held = this.gpusHeldBy(planned)
    if (held === 0) return { pool: POOLS.cores, amounts: [Math.min(processors, this.cores)] }
    // The margin keeps a rounding error from costing a slot.
    const slots = Math.ceil(Math.min(1, held) * SLOTS_PER_GPU - 1e-6)
    const among =
      held > 1 && planned.need !== 'all' ? this.settings.hardware.masks.together : undefined
    return {
      pool: POOLS.gpus,
      amounts: Array<number>(Math.ceil(held)).fill(slots),
      among,
      isForAll: planned.need === 'all',
    }
  }
}
