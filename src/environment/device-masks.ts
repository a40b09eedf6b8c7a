// How a program is shown only some of the GPUs that this job can use.
import type { Variables } from '../system/variables.js'
import type { Target } from './target.js'
import type { MaskVariables } from './vendor.js'

export interface DeviceMasks extends MaskVariables {
  /** How the mask names each GPU. */
  readonly ids: readonly string[]
  /** One process can use the first so many of them together. Any other it can use only alone. */
  readonly together: number
  /** Whether several processes can use one GPU at once. */
  readonly canShare: boolean
}

/** Every runtime takes this for "no GPU". An empty value would unset the variable on Windows. */
export const NO_GPU = '-1'

export function deviceMasksOf({ gpus, vendor }: Target): DeviceMasks {
  const combinable = gpus.filter(({ isSolitary }) => !isSolitary)
  return {
    ...(vendor?.masks ?? { mask: '', innerMasks: [] }),
    ids: [...combinable, ...gpus.filter(({ isSolitary }) => isSolitary)].map(({ id }) => id),
    together: combinable.length || Math.min(1, gpus.length),
    canShare: !gpus.some(({ isExclusive }) => isExclusive),
  }
}

/** The masks for a test that may use every GPU. Where the inherited ones already do, there are none. */
export function masksForAll(target: Target): Variables {
  const { ids, together, mask, innerMasks } = deviceMasksOf(target)
  if (ids.length === 0 || (target.leftOut.length === 0 && together === ids.length)) return {}
  const shown = ids.slice(0, together)
  const inner = innerMasks.map((name) => [name, [...shown.keys()].join()] as const)
  return Object.fromEntries([[mask, shown.join()], ...inner])
}
