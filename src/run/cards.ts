// What a run finds out about the cards themselves: busy ones at its start, and lost ones at its end.
import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { deviceMasksOf, keyOfGpu, type DeviceMasks } from '../environment/device-masks.js'
import { Inspection } from '../environment/inspection.js'
import type { Machine } from '../system/machine.js'
import type { Target } from '../environment/target.js'
import type { Settings } from '../project/settings.js'
import type { TestPlan } from './plan.js'
import { SKIP_REASONS, type Result } from './results/results.js'
import { GpuHealth } from './schedule/health.js'
import { leastGpusFor } from './schedule/needs.js'
import type { Turns } from './host/turns.js'

interface BusyCards {
  readonly leftOut: readonly number[]
  readonly warnings: readonly Diagnostic[]
}

/** `ofOtherRuns` are the GPUs that other runs hold. Their memory will be free when our turn comes. */
function findBusyCards(
  { devices, labels }: DeviceMasks,
  ofOtherRuns: ReadonlySet<number>,
  fewestGpus: number,
): BusyCards {
  const busy = devices
    .map(({ usedMemory = 0 }, gpu) => ({ gpu, usedMemory }))
    .filter(({ gpu, usedMemory }) => usedMemory > 0.5 && !ofOtherRuns.has(gpu))
    .sort((a, b) => b.usedMemory - a.usedMemory)
  const leftOut = busy.slice(0, Math.max(0, devices.length - fewestGpus)).map(({ gpu }) => gpu)
  const warnings = busy.map(({ gpu, usedMemory }) => {
    const result = leftOut.includes(gpu)
      ? 'It is left out.'
      : 'It is used all the same, since too few GPUs would remain.'
    return warning(
      'gpu-busy',
      `Other programs hold ${Math.round(100 * usedMemory)}% of the memory of GPU ${labels[gpu] ?? gpu}. ${result}`,
    )
  })
  return { leftOut, warnings }
}

export function healthAtStart(
  { retries, 'min-gpus': minGpus }: Settings,
  { jobs, capacity }: TestPlan,
  masks: DeviceMasks,
  turns: Turns | undefined,
): { health: GpuHealth; warnings: readonly Diagnostic[] } {
  const largestNeed = jobs.reduce((most, { planned }) => Math.max(most, leastGpusFor(planned)), 1)
  // The build's own spec decides which GPUs are used.
  const fewest = capacity.gpus > 0 ? Math.max(minGpus, largestNeed) : Infinity
  const { leftOut, warnings } = findBusyCards(masks, turns?.heldByOthers() ?? new Set(), fewest)
  return {
    health: new GpuHealth({ masks, retries, minGpus, largestNeed, busy: leftOut }),
    warnings,
  }
}

/** A GPU that has gone makes tests fail or, worse, skip themselves. */
function mayHaveLostCard({ all, capacity }: TestPlan, results: readonly Result[]): boolean {
  const onGpus = new Set(all.filter((test) => capacity.usesGpu(test)).map(({ id }) => id))
  return results.some(
    ({ id, outcome, reason }) =>
      onGpus.has(id) && (outcome === 'failed' || reason === SKIP_REASONS.itself),
  )
}

/** Asks the driver again. `machine` has the masks with which the GPUs were first found. */
export async function findLostCards(
  target: Target,
  plan: TestPlan,
  results: readonly Result[],
  machine: Machine,
): Promise<Diagnostic[]> {
  const { vendor } = target
  if (!vendor || !mayHaveLostCard(plan, results)) return []
  const { devices, labels } = deviceMasksOf(target)
  const inspection = new Inspection(machine)
  const found = await vendor.findDevices(inspection, () => Promise.resolve(true))
  const now = new Map(found?.visible.map((device) => [keyOfGpu(device), device]))
  return devices.flatMap((device, gpu) => {
    const still = now.get(keyOfGpu(device))
    if (still && !still.obstacle) return []
    const cause = still?.obstacle ?? 'the driver no longer lists it'
    const message = `GPU ${labels[gpu] ?? gpu} has gone during the run: ${cause}.`
    return error('gpu-faulty', message, {
      hint:
        inspection.driverFault ??
        'Tests that failed or skipped themselves may have done so for that reason.',
    })
  })
}
