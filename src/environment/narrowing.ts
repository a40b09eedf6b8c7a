// How tests are shown only the GPUs that count.
import type { Narrowing } from '../system/narrowing.js'
import type { Variables } from '../system/variables.js'
import type { Target } from './target.js'

export function narrowingFor({ gpus, vendor }: Target): Narrowing {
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
  const { ids, together, mask, innerMasks } = narrowingFor(target)
  if (ids.length === 0 || (target.leftOut.length === 0 && together === ids.length)) return {}
  const shown = ids.slice(0, together)
  const inner = innerMasks.map((name) => [name, [...shown.keys()].join()] as const)
  return Object.fromEntries([[mask, shown.join()], ...inner])
}
