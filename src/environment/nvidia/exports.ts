// Exports one toolkit and one set of architectures, so that CMake and PyTorch agree.
import { pathsOf } from '../../system/machine.js'
import { exportArchList } from '../arch-lists.js'
import type { Exports } from '../exports.js'
import { compareVersions } from '../folders.js'
import type { Inspection } from '../inspection.js'
import type { Build, Toolkit } from '../vendor.js'
import {
  asKnown,
  forCMake,
  forTorch,
  parseCudaArch,
  spellArch,
  standInFor,
  VARIANTS,
  type CudaArch,
} from './archs.js'

/** The oldest driver for each major version of CUDA. */
const LEAST_DRIVER = new Map([
  [11, 450],
  [12, 525],
  [13, 580],
])

export function exportToolkit(
  { machine }: Inspection,
  exports: Exports,
  { root, source, compiler }: Toolkit,
): void {
  for (const name of ['CUDA_HOME', 'CUDA_PATH', 'CUDAToolkit_ROOT']) {
    exports.setDetected(name, root, source)
  }
  exports.setDetected('CUDACXX', compiler, source)
  if (compiler) exports.putOnPath(pathsOf(machine).dirname(compiler), 'nvcc')
}

/** What the toolkit compiles in place of `wanted`. Undefined if it has nothing that would run. */
function forToolkit(
  inspection: Inspection,
  wanted: CudaArch,
  toolkit: Toolkit | undefined,
): CudaArch | undefined {
  if (!toolkit?.archs) return wanted
  const { archs, version, root } = toolkit
  const cannot = `CUDA ${version ?? root} cannot compile for architecture ${wanted.number}${wanted.variant}`
  const known = asKnown(archs, wanted)
  const since = VARIANTS.get(wanted.variant)?.version
  if (known && since && version && compareVersions(version, since) < 0) {
    inspection.warn(
      `${cannot}, so ${known.number} stands in for it.`,
      `That suffix needs CUDA ${since} or later.`,
    )
    return { ...known, variant: '' }
  }
  if (known) return known
  const standIn = standInFor(archs, wanted)
  if (!standIn) inspection.warn(`${cannot}, so it is left out.`, 'That GPU needs an older toolkit.')
  else {
    const hint = 'The driver then compiles kernels at start-up. A newer toolkit avoids that.'
    inspection.warn(`${cannot}, so ${standIn.number} with PTX stands in for it.`, hint)
  }
  return standIn
}

/** PyTorch refuses a list that has an architecture which it does not know. */
async function torchList(
  { machine }: Inspection,
  archs: readonly CudaArch[],
  { python, toolkit }: Build,
): Promise<string[]> {
  const torch = await python.anyTorchFolder()
  const source =
    torch && machine.files.read(pathsOf(machine).join(torch, 'utils', 'cpp_extension.py'))
  const listed = /supported_arches\s*=\s*\[([^\]]*)\]/.exec(source ?? '')?.[1]?.match(/\d+\.\d\w?/g)
  const known = (listed ?? []).flatMap((text) => parseCudaArch(text) ?? [])
  const usable = known
    .map(({ number }) => number)
    .filter((number) => toolkit?.archs?.includes(number) ?? true)
  const names = archs
    .flatMap((arch) => {
      if (
        known.length === 0 ||
        known.some((each) => each.number === arch.number && each.variant === arch.variant)
      ) {
        return arch
      }
      return usable.includes(arch.number)
        ? { ...arch, variant: '' }
        : (standInFor(usable, arch) ?? [])
    })
    .map(forTorch)
  return names.filter((name) => !names.includes(`${name}+PTX`))
}

function warnOfOldDriver(inspection: Inspection, { driver, toolkit }: Build): void {
  const version = toolkit?.version ?? ''
  const least = LEAST_DRIVER.get(Number.parseInt(version, 10)) ?? 0
  if (!driver || Number.parseInt(driver, 10) >= least) return
  inspection.warn(
    `CUDA ${version} needs driver ${least} or later, but the driver is ${driver}.`,
    'Its programs run only with a forward-compatibility package.',
  )
}

export async function exportArchs(
  inspection: Inspection,
  exports: Exports,
  build: Build,
): Promise<string[]> {
  const archs = build.archs
    .flatMap((text) => parseCudaArch(text) ?? [])
    .flatMap((arch) => forToolkit(inspection, arch, build.toolkit) ?? [])
  if (build.isRequested && archs.length === 0) {
    inspection.fail('gpu-archs: the toolkit can compile for none of them.')
  }
  const lists = {
    CUDAARCHS: archs.map(forCMake),
    TORCH_CUDA_ARCH_LIST: await torchList(inspection, archs, build),
  }
  for (const [name, list] of Object.entries(lists)) {
    exportArchList(inspection, exports, build, { name, archs: list, spell: spellArch })
  }
  warnOfOldDriver(inspection, build)
  return lists.CUDAARCHS
}
