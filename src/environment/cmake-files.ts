// The two files that hand the environment to CMake and CTest.
import { quoteLiteral } from '../cmake/arguments.js'
import type { Config } from '../project/config.js'
import { baseArch, splitArchs } from './arch-lists.js'
import type { Exports } from './exports.js'
import type { Target } from './target.js'
import { VENDORS } from './vendors.js'

export const CACHE_FILE = 'cache.cmake'
export const SPEC_FILE = 'gpus.json'
/** Lists what an earlier run put into a build's cache, which may have been on another machine. */
export const OUR_ENTRIES = 'CMAKE_RIG_VARIABLES'

/** Those of `cmake-variables` that apply. An architecture's win over its vendor's. */
export function projectVariables(
  { vendor, builtArchs }: Target,
  config: Config,
): Map<string, string> {
  const keys = [
    vendor?.name ?? 'none',
    ...builtArchs.flatMap((arch) => [baseArch(arch), arch.replace(/-(?:real|virtual)$/, '')]),
  ]
  return new Map(keys.flatMap((key) => [...(config['cmake-variables'].get(key) ?? [])]))
}

function usualVariables(target: Target, exports: Exports, config: Config): [string, string][] {
  const on = target.vendor?.switches(config) ?? []
  return VENDORS.flatMap((vendor) => {
    const archs = splitArchs(exports.get(vendor.archVariable)).join(';')
    const archEntries = archs
      ? [`CMAKE_${vendor.language}_ARCHITECTURES`, ...vendor.moreArchEntries]
      : []
    return [
      ...vendor
        .switches(config)
        .map((name): [string, string] => [name, on.includes(name) ? 'ON' : 'OFF']),
      ...archEntries.map((name): [string, string] => [name, archs]),
    ]
  })
}

/** For `cmake -C`. The architectures are the final ones, after every edit. */
export function initialCache(target: Target, exports: Exports, config: Config): string {
  const own = projectVariables(target, config)
  // Without FORCE, a build folder that is used again would keep another machine's values.
  const entries = [...new Map([...usualVariables(target, exports, config), ...own])].map(
    ([name, value]) => {
      const type = /^(?:on|off|true|false)$/i.test(value) ? 'BOOL' : 'STRING'
      return `set(${name} ${quoteLiteral(value)} CACHE ${type} "Set by cmake-rig" FORCE)\n`
    },
  )
  return `foreach(rig_name \${${OUR_ENTRIES}})
  unset(\${rig_name} CACHE)
endforeach()
${entries.join('')}set(${OUR_ENTRIES} "${[...own.keys()].join(';')}" CACHE INTERNAL "Set by cmake-rig")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON CACHE BOOL "Lets a moved build find its shared libraries")
`
}

/** For `ctest --resource-spec-file`. An id is a position among the visible GPUs. */
export function resourceSpec({ gpus }: Target, visibleIds: readonly string[]): string {
  const local = [{ gpus: gpus.map(({ id }) => ({ id: String(visibleIds.indexOf(id)), slots: 1 })) }]
  return `${JSON.stringify({ version: { major: 1, minor: 0 }, local }, undefined, 2)}\n`
}
