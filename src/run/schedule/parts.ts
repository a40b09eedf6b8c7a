// `split`: a large GoogleTest program becomes several tests, each of which runs a part of its cases.
import type { GpuRule } from '../../project/config.js'
import { matchesRule, type PlannedTest } from './needs.js'

function partsOf(planned: PlannedTest, count: number): PlannedTest[] {
  return Array.from({ length: count }, (_, index) => {
    const id = `${planned.id} (part ${index + 1} of ${count})`
    const tests = planned.tests.map((whole) => ({ ...whole, id, part: { whole, index, count } }))
    return { ...planned, id, tests }
  })
}

/** The tests, with the parts of each in its place. As for the need, the first rule that matches counts. */
export function withParts(
  all: readonly PlannedTest[],
  rules: readonly GpuRule[],
): readonly PlannedTest[] {
  if (!rules.some(({ split }) => split)) return all
  return all.flatMap((planned) => {
    const count =
      rules.find((rule) => planned.tests.some((test) => matchesRule(rule, test)))?.split ?? 1
    return count > 1 ? partsOf(planned, count) : planned
  })
}
