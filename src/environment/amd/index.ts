// AMD as a vendor: its architectures, its masks and its variables.
import { vendorSwitches } from '../../project/config.js'
import { baseArch, exportArchList } from '../arch-lists.js'
import type { Vendor } from '../vendor.js'
import { findDevices } from './devices.js'
import { exportToolkit, findToolkit, openMpFolders, PIP_PACKAGES } from './toolkit.js'

const AMD_ARCH = /^gfx(?:[\da-f]{3,4}|\d+(?:-\d)?-generic)(?::(?:xnack|sramecc)[+-])*$/
/** The driver compiles this target for whichever GPU is there. */
const PORTABLE = 'amdgcnspirv'
const ARCH_VARIABLE = 'PYTORCH_ROCM_ARCH'

function spellArch(text: string): string | undefined {
  const arch = text.toLowerCase()
  return arch === PORTABLE || AMD_ARCH.test(arch) ? arch : undefined
}

/** A generic target, such as gfx10-3-generic, is taken to cover every chip of its generation. */
function runsOn(built: string, arch: string): boolean {
  if (built === PORTABLE) return true
  const generation = /^(gfx\d+)-.*generic/.exec(built)?.[1]
  return generation ? arch.slice(0, -2) === generation : baseArch(built) === arch
}

export const amd: Vendor = {
  name: 'amd',
  toolkitName: 'ROCm',
  language: 'HIP',
  deviceVariables: ['ROCR_VISIBLE_DEVICES', 'HIP_VISIBLE_DEVICES', 'CUDA_VISIBLE_DEVICES'],
  // HSA and OpenMP programs obey only the lowest mask, and some tools want the upper two equal.
  masks: {
    mask: 'ROCR_VISIBLE_DEVICES',
    innerMasks: ['HIP_VISIBLE_DEVICES', 'CUDA_VISIBLE_DEVICES'],
  },
  findDevices,
  rootVariables: ['ROCM_HOME', 'ROCM_PATH'],
  pythonPackages: PIP_PACKAGES,
  findToolkit,
  exportToolkit,
  openMpFolders,
  spellArch,
  archSets: new Map(),
  archVariable: ARCH_VARIABLE,
  exportArchs(inspection, exports, build) {
    // Otherwise hipcc builds for NVIDIA wherever it finds nvcc.
    exports.setDetected('HIP_PLATFORM', 'amd', build.source)
    exportArchList(inspection, exports, build, {
      name: ARCH_VARIABLE,
      archs: build.archs,
      spell: spellArch,
    })
    return Promise.resolve([...build.archs])
  },
  runsOn,
  switches: (config) => ['WITH_ROCM', ...vendorSwitches(config).rocm],
  moreArchEntries: ['GPU_TARGETS'],
}
