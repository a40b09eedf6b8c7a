// The architectures that PyTorch takes. It refuses a whole list for one that it does not know.
import type { Build } from '../vendor.js'
import { forTorch, parseCudaArch, standInFor, type CudaArch } from './archs.js'

interface TorchArchs {
  /** Such as `8.6` and `9.0a`. It is empty if there is no PyTorch, or if it does not say. */
  readonly numbers: readonly string[]
  /** Such as `Ampere`. */
  readonly names: readonly string[]
}

/** They are read from its source, since importing it takes over a second. */
export async function knownToTorch({ python }: Build): Promise<TorchArchs> {
  const source = await python.torchExtensionCode()
  const listOf = (pattern: RegExp): string => pattern.exec(source)?.[1] ?? ''
  return {
    numbers: listOf(/supported_arches\s*=\s*\[([^\]]*)\]/).match(/\d+\.\d\w?/g) ?? [],
    names: listOf(/named_arches\s*=[^[]*\[([^\]]*)\]/).match(/(?<=\(['"])[\w+]+/g) ?? [],
  }
}

/** The entries of TORCH_CUDA_ARCH_LIST that come nearest to these architectures. */
export async function torchArchsFor(archs: readonly CudaArch[], build: Build): Promise<string[]> {
  const { numbers } = await knownToTorch(build)
  const known = numbers.flatMap((text) => parseCudaArch(text) ?? [])
  const usable = known
    .map(({ number }) => number)
    .filter((number) => build.toolkit?.archs?.includes(number) ?? true)
  const isKnown = ({ number, variant }: CudaArch): boolean =>
    known.length === 0 || known.some((each) => each.number === number && each.variant === variant)
  const nearest = (arch: CudaArch): CudaArch | undefined =>
    usable.includes(arch.number) ? { ...arch, variant: '' } : standInFor(usable, arch)
  const names = archs
    .flatMap((arch) => (isKnown(arch) ? arch : (nearest(arch) ?? [])))
    .map(forTorch)
  return names.filter((name) => !names.includes(`${name}+PTX`))
}
