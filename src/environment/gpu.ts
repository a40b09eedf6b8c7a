export type Vendor = 'nvidia' | 'amd'

export interface Gpu {
  name: string
  /** Such as `90` or `gfx942`. Undefined when the driver does not say. */
  arch: string | undefined
  uuid: string | undefined
  memoryMiB?: number
  /** How a device mask names it. On AMD, that is ROCR_VISIBLE_DEVICES. */
  id?: string
}

/** One vendor's GPUs, as the inherited masks leave them. */
export interface Gpus {
  vendor: Vendor
  visible: Gpu[]
  /** What to build for: the visible GPUs' architectures, or more when a mask is ambiguous. */
  archs: string[]
  /** What told us. */
  source: string
  driver?: string
}

export function archsOf(gpus: readonly Gpu[]): string[] {
  return gpus.flatMap(({ arch }) => arch ?? [])
}
