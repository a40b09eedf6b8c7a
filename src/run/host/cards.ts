// What a run finds out about the cards themselves: busy ones at its start, and lost ones at its end.
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { keyOfGpu, type DeviceMasks } from '../../environment/device-masks.js'
import { Inspection } from '../../environment/inspection.js'
import type { Vendor } from '../../environment/vendor.js'
import type { Machine } from '../../system/machine.js'

export interface BusyCards {
  readonly leftOut: readonly number[]
  readonly warnings: readonly Diagnostic[]
}

/** `ofOtherRuns` are the GPUs that other runs hold. Their memory will be free when our turn comes. */
export function findBusyCards(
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

/** Asks the driver again. `machine` has the masks with which the GPUs were first found. */
export async function findLostCards(
  vendor: Vendor,
  { devices, labels }: DeviceMasks,
  machine: Machine,
): Promise<Diagnostic[]> {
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
