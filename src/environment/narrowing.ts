import type { Narrowing } from '../system/narrowing.js'
import type { Target } from './target.js'

export function narrowingFor({ gpus, vendor }: Target): Narrowing {
  const ids = gpus.map(({ id }, position) => id ?? String(position))
  // HSA and OpenMP programs obey only the lowest of AMD's masks, and some tools want the upper two equal.
  return vendor === 'amd'
    ? {
        ids,
        mask: 'ROCR_VISIBLE_DEVICES',
        innerMasks: ['HIP_VISIBLE_DEVICES', 'CUDA_VISIBLE_DEVICES'],
      }
    : { ids, mask: 'CUDA_VISIBLE_DEVICES', innerMasks: [] }
}
