// Notices a build that was meant for GPUs, and was made without them. Its tests would pass.
import type { PlannedTest } from '../ctest/needs.js'
import { warning, type Diagnostic } from '../diagnostics/diagnostic.js'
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
  // Some projects, such as Kokkos, compile GPU code as C++.
  const switches = [...projectVariables(target, config).keys()]
  const hasSwitches =
    switches.length > 0 &&
    switches.every((name) => cache.get(OUR_ENTRIES)?.split(';').includes(name))
  const hasGpuTest = all.some(({ need, isDeclared }) => isDeclared && need !== 0)
  if (settings['min-gpus'] === 0 || hasLanguage || hasSwitches || hasGpuTest) return []
  const message = `min-gpus is ${settings['min-gpus']}, but the build has no GPU language, and no test says that it needs a GPU.`
  const hint =
    "If the project's GPU build is off, name its switches under cmake-variables in cmake-rig.yml. If its tests use GPUs, set gpus-per-test."
  return [warning('doubtful-environment', message, { hint })]
}
