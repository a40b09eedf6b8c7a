// How a program is shown only some of the GPUs that this job can use.
import type { Variables } from '../system/variables.js'
import { NO_GPU } from './masks.js'
import type { Target } from './target.js'
import type { Device, MaskVariables } from './vendor.js'
import { VENDORS } from './vendors.js'

export interface DeviceMasks extends MaskVariables {
  /** All the masks of the vendor in use. If there is none, those of every vendor. */
  readonly names: readonly string[]
  readonly devices: readonly Device[]
  /** How the mask names each GPU. */
  readonly ids: readonly string[]
  /** The number by which messages name each. */
  readonly labels: readonly string[]
  /** One process can use the first so many of them together. Any other it can use only alone. */
  readonly together: number
  /** Whether several processes can use one GPU at once. */
  readonly canShare: boolean
}

const namesOf = ({ mask, innerMasks }: MaskVariables): string[] => [mask, ...innerMasks]

/** A name for a GPU that every process on the host knows it by, also in a container. */
export function keyOfGpu({ uuid, id }: Device): string {
  return (uuid ?? `GPU-number-${id}`).replace(/[^\w-]/g, '-')
}

export function deviceMasksOf({ gpus, vendor }: Target): DeviceMasks {
  const combinable = gpus.filter(({ isSolitary }) => !isSolitary)
  const devices = [...combinable, ...gpus.filter(({ isSolitary }) => isSolitary)]
  return {
    ...(vendor?.masks ?? { mask: '', innerMasks: [] }),
    names: (vendor ? [vendor] : VENDORS).flatMap(({ masks }) => namesOf(masks)),
    devices,
    ids: devices.map(({ id }) => id),
    labels: devices.map(({ id, index }, position) =>
      /^\d+$/.test(id) ? id : String(index ?? position),
    ),
    together: combinable.length || Math.min(1, gpus.length),
    canShare: !gpus.some(({ isExclusive }) => isExclusive),
  }
}

/** The masks that show a program just the GPUs at these positions. */
export function masksFor(
  { ids, mask, innerMasks }: DeviceMasks,
  positions: readonly number[],
): Variables {
  const inner = innerMasks.map((name) => [name, [...positions.keys()].join() || NO_GPU] as const)
  return Object.fromEntries([[mask, positions.map((at) => ids[at]).join() || NO_GPU], ...inner])
}

/** The masks for a test that may use every GPU. Where the inherited ones already do, there are none. */
export function masksForAll(target: Target): Variables {
  const masks = deviceMasksOf(target)
  const { ids, together } = masks
  if (ids.length === 0 || (target.leftOut.length === 0 && together === ids.length)) return {}
  return masksFor(masks, [...Array(together).keys()])
}
