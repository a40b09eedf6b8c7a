// How CUDA_VISIBLE_DEVICES chooses GPUs.
import { namedDevices } from '../masks.js'

export function isByIndex(mask: string): boolean {
  return !/^\s*(?:GPU|MIG)-/.test(mask)
}

/** `find` resolves a UUID, which may name a MIG instance and not a card. */
export function cudaMask<D>(
  mask: string,
  cards: readonly D[],
  find: (uuid: string) => D | undefined,
): D[] {
  const byIndex = isByIndex(mask)
  const devices = namedDevices(mask, (entry) => {
    if (!byIndex) return isByIndex(entry) ? undefined : find(entry.trim())
    // Like the driver's strtoul, this reads `1gpu2` as 1.
    return cards[Number.parseInt(entry, 10)]
  })
  return new Set(devices).size === devices.length ? devices : []
}
