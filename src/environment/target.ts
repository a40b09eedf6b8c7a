// The GPUs that count for this job, and the architectures that it builds for.
import { error } from '../diagnostics/diagnostic.js'
import { counted } from '../diagnostics/wording.js'
import { parseArchList, sortArchs } from './arch-lists.js'
import type { Detection } from './detection.js'
import type { Exports } from './exports.js'
import type { Inspection } from './inspection.js'
import type { Python } from './python.js'
import type { EnvironmentRequest } from './request.js'
import type { Build, Device, Vendor } from './vendor.js'

export interface Target {
  readonly vendor: Vendor | undefined
  /** Those that a process can use, and that the build is for. */
  readonly gpus: readonly Device[]
  /** Those that are visible but do not count, each with its obstacle. */
  readonly leftOut: readonly Device[]
  /** Those of the GPUs or of `gpu-archs`, as CMake spells them. */
  readonly archs: readonly string[]
  /** What the build is for, after the toolkit's limits, the job's own list and the edits. */
  readonly builtArchs: readonly string[]
  readonly source: string | undefined
  readonly driver: string | undefined
}

export function plannedBuild(
  { vendor, devices, archsOfJob, toolkits }: Detection,
  request: EnvironmentRequest,
  python: Python,
): Build {
  const toolkit = vendor && toolkits.get(vendor)
  const ofJob = request.archs || devices?.visible.length ? undefined : archsOfJob
  const archs = request.archs ?? ofJob ?? devices?.archs ?? []
  return {
    archs: sortArchs(archs.flatMap((text) => vendor?.archSets.get(text)?.(toolkit) ?? text)),
    isRequested: request.settings['gpu-archs'].length > 0,
    source: (ofJob && vendor?.archVariable) ?? devices?.source ?? 'gpu-archs',
    driver: devices?.driver,
    toolkit,
    python,
  }
}

/** A build that exists knows best. A symbolic value, such as `native`, is taken to cover what can be compiled. */
export function builtArchsOf(
  vendor: Vendor,
  exports: Exports,
  { buildCache }: EnvironmentRequest,
  compilable: readonly string[],
): string[] {
  const value =
    buildCache?.get(`CMAKE_${vendor.language}_ARCHITECTURES`) ?? exports.get(vendor.archVariable)
  return parseArchList(value, (text) => vendor.spellArch(text)) ?? [...compilable]
}

export function chooseGpus(
  inspection: Inspection,
  { vendor, devices }: Detection,
  build: Build,
  builtArchs: readonly string[],
  { settings }: EnvironmentRequest,
): Target {
  const judged = (devices?.visible ?? []).map((device) => {
    const { arch, obstacle } = device
    if (obstacle || !arch || builtArchs.some((built) => vendor?.runsOn(built, arch))) return device
    const others = builtArchs.length > 0 ? `, but for ${builtArchs.join(', ')}` : ''
    return { ...device, obstacle: `the build is not for its architecture, ${arch}${others}` }
  })
  const [gpus, leftOut] = [
    judged.filter(({ obstacle }) => !obstacle),
    judged.filter(({ obstacle }) => obstacle),
  ]
  for (const { id, name, obstacle = '' } of leftOut) {
    inspection.warn(`GPU ${id} (${name}) is left out: ${obstacle}.`)
  }
  if (build.archs.length === 0 && gpus.length > 0) {
    inspection.warn('The driver does not tell the architecture of the GPUs.', 'Give gpu-archs.')
  }
  const { 'min-gpus': least, 'gpu-vendor': asked } = settings
  if (gpus.length < least) {
    const whose = asked === 'auto' ? '' : ` (gpu-vendor is ${asked})`
    inspection.diagnostics.push(
      error(
        'too-few-gpus',
        `min-gpus is ${least}, but this job can use ${counted(gpus.length, 'GPU')}${whose}.`,
      ),
    )
  }
  const archs = sortArchs(build.archs.map((arch) => vendor?.spellArch(arch) ?? arch))
  return {
    vendor,
    gpus,
    leftOut,
    archs,
    builtArchs,
    source: vendor && build.source,
    driver: build.driver,
  }
}
