// Names what the CMake, the toolkit, the PyTorch or the driver of this machine will refuse.
import { listed, quoted } from '../../diagnostics/wording.js'
import { pathsOf, which } from '../../system/machine.js'
import { splitArchs } from '../arch-lists.js'
import type { Exports } from '../exports.js'
import { newestFirst } from '../folders.js'
import type { Inspection } from '../inspection.js'
import type { Build } from '../vendor.js'
import { parseCudaArch } from './archs.js'
import { knownToTorch } from './torch.js'

/** The oldest driver for each major version of CUDA. */
const LEAST_DRIVER = new Map([
  [11, 450],
  [12, 525],
  [13, 580],
])

/** Where CMake checks the architectures: up to 3.27, and later. */
const CMAKE_CHECKS = [
  'CMakeDetermineCUDACompiler.cmake',
  'Internal/CMakeCUDAArchitecturesValidate.cmake',
]

/** Patch releases differ in the suffixes that they take, so the rule is read from CMake's own files. */
function ruleOfCmake({ machine }: Inspection, cmake: string): RegExp | undefined {
  const paths = pathsOf(machine)
  const share = paths.resolve(machine.files.realPath(cmake), '../../share')
  const [root = ''] = newestFirst(machine, share, /^cmake(?:3|-[\d.]+)$/).concat(`${share}/cmake`)
  const code = CMAKE_CHECKS.map((name) => machine.files.read(paths.join(root, 'Modules', name)))
  const rule = /ARCHITECTURES MATCHES "(\^\(\[0-9\]\+[^"]+)"/.exec(code.join())?.[1]
  return rule ? new RegExp(rule) : undefined
}

function warnOfCmake(inspection: Inspection, archs: readonly string[]): void {
  const special = archs.filter((arch) => !/^\d+$/.test(arch))
  const cmake = special.length > 0 && which(inspection.machine, 'cmake')
  const rule = cmake && ruleOfCmake(inspection, cmake)
  const refused = rule ? special.filter((arch) => !rule.test(arch)) : []
  if (refused.length === 0) return
  inspection.warn(
    `${String(cmake)} refuses ${listed(refused)} as a CUDA architecture.`,
    'Write a number such as 90. For a suffix, install a newer CMake: 3.31.8 takes a and f.',
  )
}

function warnOfToolkit(inspection: Inspection, archs: readonly string[], { toolkit }: Build): void {
  const lacking = archs.filter((text) => {
    const arch = parseCudaArch(text)
    return arch && toolkit?.archs?.includes(arch.number) === false
  })
  if (lacking.length === 0) return
  inspection.warn(
    `CUDAARCHS has ${listed(lacking)}, which CUDA ${toolkit?.version ?? ''} cannot compile.`,
    'Correct it, or give gpu-archs.',
  )
}

async function warnOfTorch(inspection: Inspection, list: string, build: Build): Promise<void> {
  const { numbers, names } = await knownToTorch(build)
  const refused = splitArchs(list).filter(
    (entry) => !numbers.includes(entry.replace(/\+PTX$/, '')) && !names.includes(entry),
  )
  if (numbers.length === 0 || refused.length === 0 || list === 'native') return
  inspection.warn(
    `TORCH_CUDA_ARCH_LIST has ${listed(refused.map((entry) => quoted(entry)))}, so the PyTorch here will refuse it.`,
    'Unset it, or give gpu-archs.',
  )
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

export async function checkExports(
  inspection: Inspection,
  exports: Exports,
  build: Build,
): Promise<void> {
  warnOfOldDriver(inspection, build)
  // Nothing of an edited variable may be shown.
  const valueOf = (name: string): string =>
    exports.isEdited(name) ? '' : (exports.get(name) ?? '')
  const archs = splitArchs(valueOf('CUDAARCHS'))
  warnOfCmake(inspection, archs)
  warnOfToolkit(inspection, archs, build)
  await warnOfTorch(inspection, valueOf('TORCH_CUDA_ARCH_LIST'), build)
}
