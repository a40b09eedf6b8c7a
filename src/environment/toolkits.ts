// Exports one toolkit and one set of architectures, so that CMake and PyTorch agree.
import { listed, quoted } from '../diagnostics/wording.js'
import { pathsOf } from '../system/machine.js'
import { forCMake, forTorch, limitTo, parseCudaArch, sortArchs, type CudaArch } from './archs.js'
import type { CudaToolkit } from './cuda.js'
import type { Exports } from './exports.js'
import { isSystemFolder } from './folders.js'
import type { RocmToolkit } from './rocm.js'
import type { Survey } from './survey.js'
import type { Target } from './target.js'

export interface Toolkits {
  cuda: CudaToolkit | undefined
  rocm: RocmToolkit | undefined
}

/** The oldest driver for each major version of CUDA. */
const LEAST_DRIVER = new Map([
  [11, 450],
  [12, 525],
  [13, 580],
])

function offerProgram(
  { machine }: Survey,
  exports: Exports,
  folder: string,
  program: string,
): void {
  if (!machine.files.isFolder(folder) || isSystemFolder(machine, folder)) return
  exports.offerOnPath(folder, program, `the toolkit's ${program}`)
}

export function exportToolkits(survey: Survey, exports: Exports, { cuda, rocm }: Toolkits): void {
  const paths = pathsOf(survey.machine)
  if (cuda) {
    for (const name of ['CUDA_HOME', 'CUDA_PATH', 'CUDAToolkit_ROOT']) {
      exports.offer(name, cuda.root, cuda.source)
    }
    exports.offer('CUDACXX', cuda.compiler, cuda.source)
    if (cuda.compiler) offerProgram(survey, exports, paths.dirname(cuda.compiler), 'nvcc')
  }
  if (rocm) {
    const names = [
      'ROCM_PATH',
      'ROCM_HOME',
      ...(survey.machine.platform === 'win32' ? ['HIP_PATH'] : []),
    ]
    for (const name of names) exports.offer(name, rocm.root, rocm.source)
    offerProgram(survey, exports, paths.join(rocm.root, 'bin'), 'hipcc')
  }
}

function compilable(
  survey: Survey,
  wanted: readonly CudaArch[],
  cuda: CudaToolkit | undefined,
): CudaArch[] {
  const supported = cuda?.archs
  if (!supported) return [...wanted]
  return wanted.flatMap((arch) => {
    const limited = limitTo(supported, arch)
    const cannot = `CUDA ${cuda.version ?? cuda.root} cannot compile for architecture ${arch.number}`
    if (!limited) survey.doubt(`${cannot}, so it is left out.`, 'That GPU needs an older toolkit.')
    else if (limited !== arch) {
      survey.doubt(
        `${cannot}, so ${limited.number} with PTX stands in for it.`,
        'The driver then compiles kernels at start-up. A newer toolkit avoids that.',
      )
    }
    return limited ?? []
  })
}

function warnOfDriver(survey: Survey, { driver }: Target, cuda: CudaToolkit | undefined): void {
  const least = LEAST_DRIVER.get(Number.parseInt(cuda?.version ?? '', 10)) ?? 0
  if (!driver || Number.parseInt(driver, 10) >= least) return
  survey.doubt(
    `CUDA ${cuda?.version ?? ''} needs driver ${least} or later, but the driver is ${driver}.`,
    'Its programs run only with a forward-compatibility package.',
  )
}

function exportList(
  survey: Survey,
  exports: Exports,
  target: Target,
  name: string,
  archs: readonly string[],
): void {
  const sorted = sortArchs(archs)
  const value = sorted.join(';')
  if (target.isRequested) {
    if (value) exports.set(name, value, 'gpu-archs', value)
    return
  }
  exports.offer(name, value, target.source)
  const inherited = survey.value(name)
  if (!inherited || /^(?:native|all|all-major)$/.test(inherited)) return
  const baseOf = (arch: string): string => /^(?:gfx[\da-f]+|[\d.]+)/.exec(arch)?.[0] ?? arch
  const present = inherited.split(/[; ]/).map(baseOf)
  const absent = sorted.filter((arch) => !present.includes(baseOf(arch)))
  if (absent.length === 0) return
  survey.doubt(
    `The job's ${name}=${quoted(inherited)} is kept, but lacks ${listed(absent)} for the GPUs here.`,
    'Unset it, or give gpu-archs.',
  )
}

export function exportArchs(
  survey: Survey,
  exports: Exports,
  target: Target,
  { cuda }: Toolkits,
): void {
  if (target.vendor === 'amd') {
    exportList(survey, exports, target, 'PYTORCH_ROCM_ARCH', target.archs)
  }
  if (target.vendor !== 'nvidia') return
  const archs = compilable(
    survey,
    target.archs.flatMap((arch) => parseCudaArch(arch) ?? []),
    cuda,
  )
  if (target.isRequested && archs.length === 0) {
    survey.fail('gpu-archs: the toolkit can compile for none of them.')
  }
  const forPytorch = archs.map(forTorch)
  exportList(survey, exports, target, 'CUDAARCHS', archs.map(forCMake))
  exportList(
    survey,
    exports,
    target,
    'TORCH_CUDA_ARCH_LIST',
    forPytorch.filter((arch) => !forPytorch.includes(`${arch}+PTX`)),
  )
  warnOfDriver(survey, target, cuda)
}
