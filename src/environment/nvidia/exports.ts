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
  parseCudaArch,
  spellArch,
  standInFor,
  VARIANTS,
  type CudaArch,
} from './archs.js'
import { torchArchsFor } from './torch.js'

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

export async function exportArchs(
  inspection: Inspection,
  exports: Exports,
  build: Build,
): Promise<string[]> {
  // The job's own list stays as it is, so nothing can stand in for a part of it.
  const isOfJob = build.source === 'CUDAARCHS'
  const archs = build.archs
    .flatMap((text) => parseCudaArch(text) ?? [])
    .flatMap((arch) => (isOfJob ? arch : (forToolkit(inspection, arch, build.toolkit) ?? [])))
  if (build.isRequested && archs.length === 0) {
    inspection.fail(
      build.toolkit?.archs
        ? 'gpu-archs: the toolkit can compile for none of them.'
        : 'gpu-archs: there is no nvcc here that could tell which architectures are meant.',
    )
  }
  const lists = {
    CUDAARCHS: archs.map(forCMake),
    TORCH_CUDA_ARCH_LIST: await torchArchsFor(archs, build),
  }
  for (const [name, list] of Object.entries(lists)) {
    exportArchList(inspection, exports, build, { name, archs: list, spell: spellArch })
  }
  return lists.CUDAARCHS
}
