// Notices a build that was meant for GPUs, and was made without them. Its tests would pass.
import { needsGpu, type PlannedTest } from './schedule/needs.js'
import { warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { listed } from '../diagnostics/wording.js'
import { OUR_ENTRIES, projectVariables } from '../environment/cmake-files.js'
import type { Target } from '../environment/target.js'
import { VENDORS } from '../environment/vendors.js'
import type { Project } from '../project/project.js'

export function warnOfCpuBuild(
  { settings, config }: Project,
  target: Target,
  cache: ReadonlyMap<string, string>,
  all: readonly PlannedTest[],
): Diagnostic[] {
  const hasLanguage = VENDORS.some(
    ({ language }) => !/^$|NOTFOUND$/.test(cache.get(`CMAKE_${language}_COMPILER`) ?? ''),
  )
  const switches = [...projectVariables(target, config)]
  // Whoever has used our file and then overridden a value has done so on purpose.
  const fromOurFile = cache.get(OUR_ENTRIES)?.split(';') ?? []
  const unset = switches.filter(
    ([name, value]) => !fromOurFile.includes(name) && cache.get(name) !== value,
  )
  if (target.vendor && cache.size > 0 && unset.length > 0) {
    const message = `The build was configured without ${listed(unset.map((each) => each.join('=')))} from cmake-variables, so it may have no GPU code.`
    return [
      warning('doubtful-environment', message, {
        hint: 'Run env again, and configure with -C "$CMAKE_RIG_CACHE".',
      }),
    ]
  }
  // Some projects, such as Kokkos, compile GPU code as C++.
  const hasSwitches = switches.length > 0 && unset.length === 0
  const hasGpuTest = all.some(needsGpu)
  if (settings['min-gpus'] === 0 || hasLanguage || hasSwitches || hasGpuTest) return []
  const message = `min-gpus is ${settings['min-gpus']}, but the build has no GPU language, and no test says that it needs a GPU.`
  const hint =
    "If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test."
  return [warning('doubtful-environment', message, { hint })]
}
