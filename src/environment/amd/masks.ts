// How ROCm's two layers of device masks choose GPUs.
import { byUuidPrefix, namedDevices, type HasUuid } from '../masks.js'

export function rocrMask<D extends HasUuid>(mask: string, devices: readonly D[]): D[] {
  const seen = new Set<D>()
  return namedDevices(mask, (typed) => {
    const entry = typed.trim()
    const device = /^\d+$/.test(entry)
      ? devices[Number(entry)]
      : /^GPU-./i.test(entry)
        ? byUuidPrefix(devices, entry)
        : undefined
    if (!device || seen.has(device)) return undefined
    seen.add(device)
    return device
  })
}

export function hipMask<D extends HasUuid>(mask: string, devices: readonly D[]): D[] {
  const find = (entry: string): D | undefined =>
    entry.startsWith('GPU-')
      ? byUuidPrefix(devices, entry)
      : /^(?:0|[1-9]\d*)$/.test(entry)
        ? devices[Number(entry)]
        : undefined
  return [...new Set(namedDevices(mask, find))]
}
