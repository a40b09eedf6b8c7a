// Lists of architectures, whichever vendor they are of.
import { unique } from '../collections/collections.js'
import { listed, quoted } from '../diagnostics/wording.js'
import { splitList } from '../options/types.js'
import type { Exports } from './exports.js'
import type { Inspection } from './inspection.js'
import type { Build, Vendor } from './vendor.js'

/** Without its suffixes and features: `90` for `90a-real`, and `gfx90a` for `gfx90a:xnack-`. */
export function baseArch(arch: string): string {
  return /^(?:[\d.]+|[^:]+)/.exec(arch)?.[0] ?? arch
}

/** Sorted by generation, without repeats: 90 before 100, and gfx942 before gfx1030. */
export function sortArchs(archs: readonly string[]): string[] {
  const rank = (arch: string): string => baseArch(arch).padStart(20) + arch
  return unique(archs).sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
}

export function splitArchs(value = ''): string[] {
  return splitList(value, /[; ]/)
}

/** The architectures in a variable's value. Undefined if it is empty or symbolic, such as `native`. */
export function parseArchList(
  value: string | undefined,
  spell: Vendor['spellArch'],
): string[] | undefined {
  const archs = splitArchs(value).map(spell)
  return archs.length > 0 && archs.every((arch) => arch !== undefined) ? archs : undefined
}

interface ArchVariable {
  name: string
  archs: readonly string[]
  spell: Vendor['spellArch']
}

/** `gpu-archs` replaces what the job has. Detected architectures do not. */
export function exportArchList(
  inspection: Inspection,
  exports: Exports,
  build: Build,
  { name, archs, spell }: ArchVariable,
): void {
  const sorted = sortArchs(archs)
  const value = sorted.join(';')
  if (build.isRequested) {
    if (value) exports.set(name, value, 'gpu-archs', value)
    return
  }
  exports.setDetected(name, value, build.source)
  const inherited = inspection.variable(name) ?? ''
  const present = parseArchList(inherited, spell)?.map(baseArch)
  const absent = sorted.filter((arch) => present?.includes(baseArch(spell(arch) ?? arch)) === false)
  if (absent.length === 0) return
  inspection.warn(
    `The job's ${name}=${quoted(inherited)} is kept, but lacks ${listed(absent)} for the GPUs here.`,
    'Unset it, or give gpu-archs.',
  )
}
