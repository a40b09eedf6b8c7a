// Device masks. The three runtimes differ: `0,0,1` is no GPU to CUDA, one to ROCr and two to HIP.

interface Device {
  uuid: string | undefined
}

export const MASK_VARIABLES = [
  'CUDA_VISIBLE_DEVICES',
  'HIP_VISIBLE_DEVICES',
  'ROCR_VISIBLE_DEVICES',
]

export function byUuidPrefix<D extends Device>(
  devices: readonly D[],
  prefix: string,
): D | undefined {
  const matches = devices.filter(({ uuid }) => uuid?.toLowerCase().startsWith(prefix.toLowerCase()))
  return matches.length === 1 ? matches[0] : undefined
}

/** The devices that the entries name, up to the first entry that names none. */
function named<D>(mask: string, find: (entry: string) => D | undefined): D[] {
  const devices: D[] = []
  for (const entry of mask.split(',')) {
    const device = find(entry)
    if (device === undefined) break
    devices.push(device)
  }
  return devices
}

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
  const devices = named(mask, (entry) => {
    if (!byIndex) return isByIndex(entry) ? undefined : find(entry.trim())
    // Like the driver's strtoul, this reads `1gpu2` as 1.
    return cards[Number.parseInt(entry, 10)]
  })
  return new Set(devices).size === devices.length ? devices : []
}

export function rocrMask<D extends Device>(mask: string, devices: readonly D[]): D[] {
  const seen = new Set<D>()
  return named(mask, (typed) => {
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

export function hipMask<D extends Device>(mask: string, devices: readonly D[]): D[] {
  const find = (entry: string): D | undefined =>
    entry.startsWith('GPU-')
      ? byUuidPrefix(devices, entry)
      : /^(?:0|[1-9]\d*)$/.test(entry)
        ? devices[Number(entry)]
        : undefined
  return [...new Set(named(mask, find))]
}

/** Whether a mask is one of the usual ways to ask for no GPU. */
export function meansNone(mask: string): boolean {
  return /^(?:|-1|none|void|NoDevFiles)$/i.test(mask.trim())
}
