// How many GPUs each test needs.
import { compareText, groupBy } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { gpuNeed, type GpuNeed } from '../../options/gpu-need.js'
import type { GpuRule } from '../../project/config.js'
import type { ListedTest, Resource } from '../suite/listing.js'

/**
 * The tests of one name. CTest sets properties and finds dependencies by name, so namesakes in
 * different folders are planned as one.
 */
export interface PlannedTest {
  readonly name: string
  readonly tests: readonly ListedTest[]
  readonly need: GpuNeed
  /** False if it may use every GPU only because nothing says otherwise. */
  readonly isDeclared: boolean
}

const HIDES_ALL_GPUS = /^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=(?:-1)?$/

/** The GPU of each of the test's resource groups that has one. */
export function gpuResourcesOf({ resourceGroups }: ListedTest): Resource[] {
  return resourceGroups.flatMap((group) => group.filter(({ type }) => type.includes('gpu')))
}

export function matchesRule({ name, label }: GpuRule, test: ListedTest): boolean {
  return (!name || name.test(test.name)) && (!label || test.labels.some((each) => label.test(each)))
}

function declaredNeed(test: ListedTest, rules: readonly GpuRule[]): GpuNeed | undefined {
  const ofRow = test.rowGpus === undefined ? undefined : gpuNeed.parse(test.rowGpus)
  if (ofRow !== undefined && !(ofRow instanceof Failure)) return ofRow
  const { length } = gpuResourcesOf(test)
  if (length > 0) return length
  if (test.environment.some((item) => HIDES_ALL_GPUS.test(item))) return 0
  return rules.find((rule) => matchesRule(rule, test))?.gpus
}

/** A test that names several GPUs in its own mask gets at least so many, in place of that mask. */
function usualNeed({ environment }: ListedTest, usual: GpuNeed): GpuNeed {
  const named = environment.findLast((item) => /^(?:CUDA|HIP|ROCR)_VISIBLE_DEVICES=.*,/.test(item))
  return named ? larger(usual, named.split(',').length) : usual
}

function larger(a: GpuNeed, b: GpuNeed): GpuNeed {
  return a === 'all' || b === 'all' ? 'all' : Math.max(a, b)
}

/** Sorted by name, so that nothing depends on the order in which CTest found the tests. */
export function planNeeds(
  listed: readonly ListedTest[],
  rules: readonly GpuRule[],
  usual: GpuNeed,
): PlannedTest[] {
  const planned = [...groupBy(listed, ({ name }) => name)].map(([name, tests]) => {
    const declared = tests.map((test) => declaredNeed(test, rules))
    const need = tests
      .map((test, index) => declared[index] ?? usualNeed(test, usual))
      .reduce(larger)
    return { name, tests, need, isDeclared: usual !== 'all' || declared.includes(need) }
  })
  return planned.sort((a, b) => compareText(a.name, b.name))
}

export function isEnabled({ tests }: PlannedTest): boolean {
  return tests.some(({ isDisabled }) => !isDisabled)
}

/** Whether a runner with so many GPUs can run it. */
export function fits({ need, isDeclared }: PlannedTest, gpus: number): boolean {
  return need === 'all' ? gpus > 0 || !isDeclared : need <= gpus
}
