// The GPU vendors that we know.
import { VENDOR_NAMES, type VendorName } from '../project/vendors.js'
import { amd } from './amd/index.js'
import { nvidia } from './nvidia/index.js'
import type { Vendor } from './vendor.js'

const BY_NAME: Record<VendorName, Vendor> = { nvidia, amd }

/** On a machine that has GPUs of several, the first is used. */
export const VENDORS = VENDOR_NAMES.map((name) => BY_NAME[name])
