// What the vendors' device masks have in common. Their rules differ: `0,0,1` is no GPU to CUDA, one
// to ROCr and two to HIP.

/** Every runtime takes this for "no GPU". An empty value would unset the variable on Windows. */
export const NO_GPU = '-1'

export interface HasUuid {
  readonly uuid: string | undefined
}

export function byUuidPrefix<D extends HasUuid>(
  devices: readonly D[],
  prefix: string,
): D | undefined {
  const matches = devices.filter(({ uuid }) => uuid?.toLowerCase().startsWith(prefix.toLowerCase()))
  return matches.length === 1 ? matches[0] : undefined
}

/** The devices that the entries name, up to the first entry that names none. */
export function namedDevices<D>(mask: string, find: (entry: string) => D | undefined): D[] {
  const devices: D[] = []
  for (const entry of mask.split(',')) {
    const device = find(entry)
    if (device === undefined) break
    devices.push(device)
  }
  return devices
}

/** Whether a mask is one of the usual ways to ask for no GPU. */
export function meansNone(mask: string): boolean {
  return /^(?:|-1|none|void|NoDevFiles)$/i.test(mask.trim())
}
