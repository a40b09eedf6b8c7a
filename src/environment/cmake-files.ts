// The two files that hand the environment to CMake and CTest.
import { quoteLiteral } from '../cmake/arguments.js'
import { splitList } from '../options/types.js'
import { vendorSwitches, type Config } from '../project/config.js'
import type { Exports } from './exports.js'
import type { Target } from './target.js'

export const CACHE_FILE = 'cache.cmake'
export const SPEC_FILE = 'gpus.json'

/** Without FORCE, a build folder that is used again would keep another machine's values. */
function cacheEntry(name: string, type: 'BOOL' | 'STRING', value: string): string {
  return `set(${name} ${quoteLiteral(value)} CACHE ${type} "Set by cmake-rig" FORCE)\n`
}

/** For `cmake -C`. The architectures are the final ones, after every edit. */
export function initialCache({ vendor }: Target, exports: Exports, config: Config): string {
  const { cuda, rocm } = vendorSwitches(config)
  const on = new Set(
    { nvidia: ['WITH_GPU', ...cuda], amd: ['WITH_ROCM', ...rocm], none: [] }[vendor],
  )
  const switches = new Set(['WITH_GPU', 'WITH_ROCM', ...cuda, ...rocm])
  const hipArchs = splitList(exports.get('PYTORCH_ROCM_ARCH') ?? '', /[; ]/).join(';')
  const lists = {
    CMAKE_CUDA_ARCHITECTURES: exports.get('CUDAARCHS'),
    CMAKE_HIP_ARCHITECTURES: hipArchs,
    GPU_TARGETS: hipArchs,
  }
  return [
    ...[...switches].map((name) => cacheEntry(name, 'BOOL', on.has(name) ? 'ON' : 'OFF')),
    ...Object.entries(lists).flatMap(([name, value]) =>
      value ? cacheEntry(name, 'STRING', value) : [],
    ),
  ].join('')
}

/** For `ctest --resource-spec-file`. An id is a position among the visible GPUs. */
export function resourceSpec({ gpus }: Target): string {
  const local = [{ gpus: gpus.map((_, index) => ({ id: String(index), slots: 1 })) }]
  return `${JSON.stringify({ version: { major: 1, minor: 0 }, local }, undefined, 2)}\n`
}
