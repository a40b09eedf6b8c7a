// CUDA architectures: their spellings, and which can stand in for which.
export interface CudaArch {
  /** 90 for compute capability 9.0. */
  readonly number: number
  /** `a` or `f` for code that runs on that architecture or family alone. */
  readonly variant: string
  /** CMake's `-real` or `-virtual`. */
  readonly code: string
  /** Whether PyTorch is to add PTX, which newer GPUs can compile. CMake does so by itself. */
  readonly hasPtx: boolean
}

const CUDA_ARCH = /^(?:sm_?|compute_)?(\d{1,2})\.?(\d)([af]?)(-real|-virtual|\+ptx)?$/
/** The first architecture and the first version of CUDA that have each variant. */
export const VARIANTS = new Map([
  ['a', { arch: 90, version: '12.0' }],
  ['f', { arch: 100, version: '12.9' }],
])
/** Jetson, Drive and other Tegra chips. */
const EMBEDDED = [32, 53, 62, 72, 87, 88, 101, 110]
/** Thor is 101 up to CUDA 12.9, and 110 from 13.0. */
const OTHER_NUMBER = new Map([
  [101, 110],
  [110, 101],
])

export function parseCudaArch(text: string): CudaArch | undefined {
  const [, major = '', minor = '', variant = '', suffix = ''] =
    CUDA_ARCH.exec(text.toLowerCase()) ?? []
  const number = Number(major + minor)
  if (number < (VARIANTS.get(variant)?.arch ?? 30)) return undefined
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

export function spellArch(text: string): string | undefined {
  const arch = parseCudaArch(text)
  return arch && forCMake(arch)
}

/** PyTorch knows the `a` variants but not the `f` ones. */
export function forTorch({ number, variant, hasPtx }: CudaArch): string {
  return `${Math.floor(number / 10)}.${number % 10}${variant === 'a' ? 'a' : ''}${hasPtx ? '+PTX' : ''}`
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

/** The architecture under the number by which it is among `known`, if it is. */
export function asKnown(known: readonly number[], arch: CudaArch): CudaArch | undefined {
  const number = [arch.number, OTHER_NUMBER.get(arch.number)].find(
    (each) => each && known.includes(each),
  )
  return number ? { ...arch, number } : undefined
}

/** The newest older one of `known`, with PTX. Libraries have no kernels for an embedded chip's. */
export function standInFor(known: readonly number[], arch: CudaArch): CudaArch | undefined {
  const number = Math.max(...known.filter((each) => each < arch.number && !EMBEDDED.includes(each)))
  return number > 0 ? { number, variant: '', code: '', hasPtx: true } : undefined
}

/** As nvcc does for `all`: code for each architecture, and PTX for the newest generation. */
export function allArchs(known: readonly number[] = [], onlyMajor = false): string[] {
  const majors = known.filter((number) => number % 10 === 0 || number === Math.min(...known))
  return (onlyMajor ? majors : known).map(
    (number) => `${number}${number === Math.max(...majors) ? '+ptx' : '-real'}`,
  )
}

export function runsOn(built: string, gpu: string): boolean {
  const [arch, number] = [parseCudaArch(built), Number(gpu)]
  if (!arch || asKnown([number], arch)) return true
  if (arch.number > number || arch.variant === 'a') return false
  // Without PTX, code runs only within its generation.
  const staysInGeneration = arch.variant === 'f' || arch.code === '-real'
  return !staysInGeneration || Math.floor(arch.number / 10) === Math.floor(number / 10)
}
