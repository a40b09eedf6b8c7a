// Tells a test what it has been given: its GPUs, the resources of a spec, and its part of the cores.
import { groupBy } from '../../collections/collections.js'
import { masksFor } from '../../environment/device-masks.js'
import { NO_GPU } from '../../environment/masks.js'
import { meansNone } from '../../environment/masks.js'
import type { Variables } from '../../system/variables.js'
import type { HeldGpus } from '../results/events.js'
import { POOLS, SPEC_PREFIX, type Capacity, type Hardware } from '../schedule/capacity.js'
import type { Job } from '../schedule/jobs.js'
import { gpuGroupsOf } from '../schedule/needs.js'
import type { Start } from '../schedule/scheduler.js'
import type { Requirement } from '../suite/listing.js'
import type { ResourceSpec } from '../suite/resource-spec.js'
import { coreVariables } from './cores.js'

export interface AssignmentSettings {
  readonly hardware: Hardware
  readonly capacity: Capacity
  /** The variables that every test inherits. */
  readonly inherited: Variables
}

interface Granted extends Requirement {
  readonly id: string
}

function unitsOf({ job, allocation }: Start<Job>, pool: string): readonly number[] {
  return allocation[job.requests.findIndex((request) => request.pool === pool)] ?? []
}

export function gpusOf(start: Start<Job>, { capacity }: AssignmentSettings): HeldGpus {
  const gpus = unitsOf(start, POOLS.gpus).toSorted((a, b) => a - b)
  return { gpus, share: Math.min(1, capacity.gpusHeldBy(start.job.planned)) }
}

/** The numbers of the processors to which the test is to be pinned. */
export function processorsOf(start: Start<Job>, { hardware }: AssignmentSettings): number[] {
  return unitsOf(start, POOLS.processors).flatMap((unit) => hardware.processors[unit] ?? [])
}

/** The variables through which CTest hands resources to a test. */
function groupVariables(groups: readonly (readonly Granted[])[]): Variables {
  const variables: Record<string, string> = { CTEST_RESOURCE_GROUP_COUNT: String(groups.length) }
  groups.forEach((group, index) => {
    const prefix = `CTEST_RESOURCE_GROUP_${index}`
    const byType = groupBy(group, (each) => each['.type'])
    variables[prefix] = [...byType.keys()].sort().join()
    for (const [type, granted] of byType) {
      variables[`${prefix}_${type.toUpperCase()}`] = granted
        .map(({ id, slots }) => `id:${id},slots:${slots}`)
        .join(';')
    }
  })
  return variables
}

function specVariables(start: Start<Job>, spec: ResourceSpec): Variables {
  // A spec that a test generates does not count until it is there.
  if (spec.size === 0) return {}
  // The units of a type were given out in the order in which the groups name that type.
  const units = new Map(
    [...spec.keys()].map((type) => [type, unitsOf(start, SPEC_PREFIX + type).values()]),
  )
  const grant = (requirement: Requirement): Granted => {
    const type = requirement['.type']
    return { ...requirement, id: spec.get(type)?.[units.get(type)?.next().value ?? -1]?.id ?? '' }
  }
  const groups = start.job.test.properties.RESOURCE_GROUPS ?? []
  return groupVariables(groups.map(({ requirements }) => requirements.map(grant)))
}

function gpuVariables(start: Start<Job>, settings: AssignmentSettings, own: Variables): Variables {
  const { test, planned } = start.job
  const { capacity, hardware } = settings
  const { gpus } = gpusOf(start, settings)
  if (capacity.gpus === 0 || (planned.need === 'all' && gpus.length === capacity.gpus)) return {}
  if (planned.need === 'all') {
    const together = gpus.filter((gpu) => gpu < hardware.masks.together)
    return masksFor(hardware.masks, together.length > 0 ? together : gpus.slice(0, 1))
  }
  const groups = gpuGroupsOf(test)
  // A test that asks for several GPUs through its groups chooses its devices by their ids.
  if (groups.length > 1 && groups.length === planned.need) {
    return groupVariables(
      groups.map((group, index) => group.map((each) => ({ ...each, id: String(gpus[index]) }))),
    )
  }
  const masks = Object.entries(masksFor(settings.hardware.masks, gpus))
  // A test that hides the GPUs may check its own spelling of that.
  return Object.fromEntries(
    masks.filter(([name, mask]) => mask !== NO_GPU || !meansNone(own[name] ?? '0')),
  )
}

/** `own` are the variables that the test sets itself. Those that this returns win over them. */
export function assignedVariables(
  start: Start<Job>,
  settings: AssignmentSettings,
  spec: ResourceSpec | undefined,
  own: Variables,
): Variables {
  const cores = settings.capacity.coresFor(start.job.test, start.job.planned)
  return {
    // A run inside another test must not pass that test's groups on.
    CTEST_RESOURCE_GROUP_COUNT: undefined,
    ...(spec ? specVariables(start, spec) : gpuVariables(start, settings, own)),
    ...(cores !== undefined && coreVariables(cores, [settings.inherited, own])),
  }
}
