// What cmake-rig.yml can say, and the defaults.
import type { GpuNeed } from '../options/gpu-need.js'
import type { Group } from '../options/model.js'
import type { Dialect } from './settings.js'

export interface PortRange {
  first: number
  last: number
}

/** One keyword of a CMake function that manifests can call. */
export interface Keyword {
  keyword: string
  kind: 'string' | 'list' | 'flag' | 'map'
  required?: boolean
  /** For a flag. */
  default?: boolean
}

/** What the tests need that match its patterns. */
export interface GpuRule {
  name?: RegExp
  label?: RegExp
  gpus: GpuNeed
  /** Into how many parts a GoogleTest program is split. */
  split?: number
}

/** What `cmake-rig.yml` says. A pull request can change it, so it only describes the project. */
export interface Config {
  dialect: Dialect
  exclude: readonly string[]
  ports: PortRange
  /** Further or changed arch words, each with the CMake variables that it tests. */
  archs: ReadonlyMap<string, readonly string[]>
  'run-types': readonly string[]
  /** For a vendor, an architecture or `none`, the variables to put into the initial cache. */
  'cmake-variables': ReadonlyMap<string, ReadonlyMap<string, string>>
  'test-gpus': readonly GpuRule[]
  signatures: ReadonlyMap<string, readonly Keyword[]>
  'option-groups': Readonly<Record<string, Group>>
}

export const CONFIG_NAME = 'cmake-rig.yml'

export const DEFAULT_CONFIG: Config = {
  dialect: 'paddle',
  exclude: [],
  ports: { first: 21200, last: 22999 },
  archs: new Map(),
  'run-types': [],
  'cmake-variables': new Map(),
  'test-gpus': [],
  signatures: new Map(),
  'option-groups': {},
}

/** The CMake variables that say a project is built for each vendor. */
export function vendorSwitches(config: Config): Record<'cuda' | 'rocm', readonly string[]> {
  return {
    cuda: config.archs.get('cuda') ?? ['WITH_GPU'],
    rocm: config.archs.get('rocm') ?? ['WITH_ROCM'],
  }
}
