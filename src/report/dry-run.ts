// What `dry-run` shows: each test with its need, where that need comes from, and its shard.
import { counted } from '../diagnostics/wording.js'
import type { GpuNeed } from '../options/gpu-need.js'
import type { TestPlan } from '../run/plan.js'
import { titleOf } from '../run/suite/listing.js'
import type { Suite } from '../run/suite/suite.js'
import { reportOf, type Report } from './report.js'

export interface ListedNeed {
  readonly name: string
  readonly gpus: GpuNeed
  readonly source: string
  /** Undefined for a fixture test, which runs in each shard that needs it. */
  readonly shard: number | undefined
  readonly disabled: boolean
}

const SOURCES: Record<string, string> = {
  row: 'its row',
  groups: 'its RESOURCE_GROUPS',
  'own mask': 'its own device mask',
  'gpus-per-test': 'gpus-per-test',
  default: 'the default',
}

/** In CTest's order. */
export function needsOf({ all, split }: TestPlan): ListedNeed[] {
  return all
    .flatMap((planned, index) =>
      planned.tests.map((test) => ({ test, planned, shard: split[index]?.[1] ?? 0 })),
    )
    .sort((a, b) => a.test.number - b.test.number)
    .map(({ test, planned: { need, source }, shard }) => ({
      name: titleOf(test),
      gpus: need,
      source: SOURCES[source] ?? `${source} of test-gpus`,
      shard: shard === 0 ? undefined : shard,
      disabled: test.properties.DISABLED ?? false,
    }))
}

export function dryRunReport(plan: TestPlan, { spec }: Suite): Report {
  const needs = needsOf(plan)
  const rows = needs.map(({ name, gpus, source, shard, disabled }) => [
    disabled ? `${name} (disabled)` : name,
    String(gpus),
    source,
    String(shard ?? 'each that needs it'),
  ])
  return reportOf({
    diagnostics: plan.diagnostics,
    listings: [{ title: 'Tests', columns: ['Test', 'GPUs', 'From', 'Shard'], rows }],
    notes: [
      ...(spec ? ["The build's own resource spec would hand out the GPUs."] : []),
      `This was a dry run. Here, ${plan.jobs.length} of the ${counted(needs.length, 'test')} would run.`,
    ],
  })
}
