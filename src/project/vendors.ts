// What the settings have to know about GPU vendors. All else is in a folder of src/environment.
export const VENDOR_NAMES = ['nvidia', 'amd'] as const
export type VendorName = (typeof VENDOR_NAMES)[number]

/** How an architecture is spelt as a key of `cmake-variables`. */
export const ARCH_KEY = /^(?:\d{2,3}[af]?|gfx[\da-f]{3,4}|gfx[\d-]+generic|amdgcnspirv)$/
