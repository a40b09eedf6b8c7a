// NVIDIA as a vendor. The files beside this one do the work.
import { vendorSwitches } from '../../project/config.js'
import type { Vendor } from '../vendor.js'
import { allArchs, runsOn, spellArch } from './archs.js'
import { findDevices } from './devices.js'
import { exportArchs, exportToolkit } from './exports.js'
import { checkExports } from './refusals.js'
import { findToolkit } from './toolkit.js'

export const nvidia: Vendor = {
  name: 'nvidia',
  toolkitName: 'CUDA',
  language: 'CUDA',
  deviceVariables: ['CUDA_VISIBLE_DEVICES', 'CUDA_DEVICE_ORDER'],
  masks: { mask: 'CUDA_VISIBLE_DEVICES', innerMasks: [] },
  findDevices,
  rootVariables: ['CUDA_HOME', 'CUDA_PATH', 'CUDAToolkit_ROOT'],
  pythonPackages: ['nvidia'],
  findToolkit,
  exportToolkit,
  openMpFolders: () => [],
  spellArch,
  // CMake knows these words too, but an older CMake then asks for what a newer toolkit has dropped.
  archSets: new Map([
    ['all', (toolkit) => allArchs(toolkit?.archs)],
    ['all-major', (toolkit) => allArchs(toolkit?.archs, true)],
  ]),
  archVariable: 'CUDAARCHS',
  exportArchs,
  checkExports,
  runsOn,
  switches: (config) => ['WITH_GPU', ...vendorSwitches(config).cuda],
  moreArchEntries: [],
}
