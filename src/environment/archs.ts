// Architectures, in the spelling of each consumer.
import { Failure, parseAll } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { unique } from '../collections/collections.js'
import type { Vendor } from './gpu.js'

export interface CudaArch {
  /** 90 for compute capability 9.0. */
  number: number
  /** `a` or `f` for code that runs on that architecture or family alone. */
  variant: string
  /** CMake's `-real` or `-virtual`. */
  code: string
  /** Whether PyTorch is to add PTX, which newer GPUs can compile. CMake does so by itself. */
  hasPtx: boolean
}

const CUDA_ARCH = /^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/i
const AMD_ARCH = /^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/

export function parseCudaArch(text: string): CudaArch | undefined {
  const [, major, minor = '', variant = '', suffix = ''] = CUDA_ARCH.exec(text.toLowerCase()) ?? []
  const number = Number(`${major ?? ''}${minor}`)
  if (number < 30) return undefined
  return {
    number,
    variant,
    code: suffix === '+ptx' ? '' : suffix,
    hasPtx: suffix !== '' && suffix !== '-real',
  }
}

export function forCMake({ number, variant, code }: CudaArch): string {
  return `${number}${variant}${code}`
}

/** PyTorch knows the `a` variants but not the `f` ones. */
export function forTorch({ number, variant, hasPtx }: CudaArch): string {
  return `${Math.floor(number / 10)}.${number % 10}${variant === 'a' ? 'a' : ''}${hasPtx ? '+PTX' : ''}`
}

/** Sorted by generation, without repeats: 90 before 100, and gfx942 before gfx1030. */
export function sortArchs(archs: readonly string[]): string[] {
  const rank = (arch: string): string => {
    const [, digits = '', rest = ''] = /^(gfx[\da-f]+|[\d.]+)(.*)/.exec(arch) ?? []
    return `${digits.padStart(8, ' ')}${rest}`
  }
  return unique(archs).sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
}

/** The `gpu-archs` input: whose architectures they are, each as it was meant. */
export function parseRequest(
  typed: readonly string[],
): { vendor: Vendor; archs: string[] } | Failure {
  const archs = parseAll(typed, (text) => {
    const arch = text.toLowerCase()
    if (AMD_ARCH.test(arch) || parseCudaArch(arch)) return arch
    return new Failure(`${quoted(text)} is not an architecture such as 80, 9.0a, 8.6+PTX or gfx942`)
  })
  if (archs instanceof Failure) return archs
  const vendors = unique(archs.map((arch): Vendor => (AMD_ARCH.test(arch) ? 'amd' : 'nvidia')))
  const [vendor] = vendors
  return vendor && vendors.length === 1
    ? { vendor, archs }
    : new Failure('it mixes NVIDIA and AMD architectures')
}

/** For toolkits too old to be asked (before 11.1): each architecture's first version and last major. */
const OLD_TOOLKITS: [arch: number, since: number, until: number][] = [
  [30, 0, 10], [35, 0, 11], [37, 0, 11], [50, 0, 12], [52, 0, 12], [53, 0, 12],
  [60, 8, 12], [61, 8, 12], [62, 8, 12], [70, 9, 12], [72, 9, 12], [75, 10, 13], [80, 11, 13],
] // prettier-ignore

export function archsOfOldToolkit(version: string): number[] | undefined {
  if (!(Number.parseFloat(version) < 11.1)) return undefined
  const major = Number.parseInt(version, 10)
  return OLD_TOOLKITS.filter(([, since, until]) => since <= major && major <= until).map(
    ([arch]) => arch,
  )
}

/** The arch if the toolkit can compile it, else the newest older one with PTX, else nothing. */
export function limitTo(supported: readonly number[], arch: CudaArch): CudaArch | undefined {
  if (supported.includes(arch.number)) return arch
  const number = Math.max(...supported.filter((each) => each < arch.number))
  return number > 0 ? { number, variant: '', code: '', hasPtx: true } : undefined
}
