// How many GPUs each test needs.
import { compareText, groupBy } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { meansNone } from '../../environment/masks.js'
import { gpuNeed, type GpuNeed } from '../../options/gpu-need.js'
import type { GpuRule } from '../../project/config.js'
import { rowGpusOf, type ListedTest, type Requirement } from '../suite/listing.js'
import type { Suite } from '../suite/suite.js'

export type NeedSource =
  'row' | 'groups' | 'own mask' | 'gpus-per-test' | 'default' | `rule ${number}`

interface Need {
  readonly need: GpuNeed
  readonly source: NeedSource
}

/** The tests of one id. CTest sets properties and finds dependencies by name, so they are planned as one. */
export interface PlannedTest extends Need {
  readonly id: string
  readonly tests: readonly ListedTest[]
}

export interface NeedSettings {
  readonly rules: readonly GpuRule[]
  /** The value of `gpus-per-test`. */
  readonly usual: GpuNeed
  /** The device masks of the vendor in use. */
  readonly maskNames: readonly string[]
  readonly ownVariablesOf: Suite['ownVariablesOf']
}

/** What each of the test's resource groups asks of a GPU. One group is one GPU. */
export function gpuGroupsOf({ properties }: ListedTest): Requirement[][] {
  return (properties.RESOURCE_GROUPS ?? [])
    .map(({ requirements }) => requirements.filter((each) => each['.type'].includes('gpu')))
    .filter((requirements) => requirements.length > 0)
}

export function matchesRule({ name, label }: GpuRule, test: ListedTest): boolean {
  const labels = test.properties.LABELS ?? []
  return (!name || name.test(test.name)) && (!label || labels.some((each) => label.test(each)))
}

function ownMasksOf(test: ListedTest, { maskNames, ownVariablesOf }: NeedSettings): string[] {
  const { ENVIRONMENT, ENVIRONMENT_MODIFICATION } = test.properties
  const own = (ENVIRONMENT ?? ENVIRONMENT_MODIFICATION) && ownVariablesOf(test)
  return !own || own instanceof Failure ? [] : maskNames.flatMap((name) => own[name] ?? [])
}

function needOf(test: ListedTest, settings: NeedSettings): Need {
  const { rules, usual } = settings
  const cell = rowGpusOf(test)
  const ofRow = cell === undefined ? undefined : gpuNeed.parse(cell)
  if (ofRow !== undefined && !(ofRow instanceof Failure)) return { need: ofRow, source: 'row' }
  const groups = gpuGroupsOf(test).length
  if (groups > 0) return { need: groups, source: 'groups' }
  const masks = ownMasksOf(test, settings)
  if (masks.some(meansNone)) return { need: 0, source: 'own mask' }
  const index = rules.findIndex((rule) => matchesRule(rule, test))
  const rule = rules[index]
  if (rule) return { need: rule.gpus, source: `rule ${index + 1}` }
  if (usual === 'all') return { need: usual, source: 'default' }
  const named = Math.max(...masks.map((mask) => mask.split(',').length))
  return named > Math.max(1, usual)
    ? { need: named, source: 'own mask' }
    : { need: usual, source: 'gpus-per-test' }
}

function larger(a: Need, b: Need): Need {
  return a.need === 'all' || (b.need !== 'all' && a.need >= b.need) ? a : b
}

/** Sorted by id, so that nothing depends on the order in which CTest found the tests. */
export function planNeeds(listed: readonly ListedTest[], settings: NeedSettings): PlannedTest[] {
  const planned = Array.from(
    groupBy(listed, ({ id }) => id),
    ([id, tests]) => {
      const { need, source } = tests.map((test) => needOf(test, settings)).reduce(larger)
      return { id, tests, need, source }
    },
  )
  return planned.sort((a, b) => compareText(a.id, b.id))
}

export function isEnabled({ tests }: PlannedTest): boolean {
  return tests.some(({ properties }) => !properties.DISABLED)
}

/** Whether somebody has said that it needs a GPU. By default, a test may only use the GPUs that are there. */
export function needsGpu({ need, source }: PlannedTest): boolean {
  return need !== 0 && source !== 'default'
}

/** The fewest GPUs with which it can run. */
export function leastGpusFor(test: PlannedTest): number {
  if (!needsGpu(test)) return 0
  return test.need === 'all' ? 1 : Math.ceil(test.need)
}
