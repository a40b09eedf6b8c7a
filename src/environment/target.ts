// Which vendor, GPUs and architectures the job is for.
import { error } from '../diagnostics/diagnostic.js'
import { counted } from '../diagnostics/wording.js'
import { findAmd } from './amd.js'
import { sortArchs } from './archs.js'
import type { Gpu, Gpus, Vendor } from './gpu.js'
import { findNvidia } from './nvidia.js'
import type { Request } from './request.js'
import { Survey } from './survey.js'

export interface Target {
  vendor: Vendor | 'none'
  gpus: Gpu[]
  archs: string[]
  /** Whether the architectures come from `gpu-archs`. */
  isRequested: boolean
  source: string
  driver: string | undefined
}

async function findGpus(survey: Survey, wanted: Request['vendor']): Promise<Gpus | undefined> {
  const aside = new Survey(survey.machine)
  const [nvidia, amd] = await Promise.all([
    wanted === 'auto' || wanted === 'nvidia' ? findNvidia(survey) : undefined,
    wanted === 'auto' || wanted === 'amd' ? findAmd(aside) : undefined,
  ])
  // Beside a working NVIDIA card, what is wrong with AMD's does not matter.
  if (nvidia?.visible.length) return nvidia
  survey.diagnostics.push(...aside.diagnostics)
  return amd?.visible.length ? amd : undefined
}

export async function findTarget(survey: Survey, request: Request): Promise<Target> {
  const found = await findGpus(survey, request.vendor)
  const gpus = found?.visible ?? []
  const { archs } = request
  const least = request.settings['min-gpus']
  if (gpus.length < least) {
    const whose = request.vendor === 'auto' ? '' : ` (gpu-vendor is ${request.vendor})`
    const message = `min-gpus is ${least}, but this job can see ${counted(gpus.length, 'GPU')}${whose}.`
    survey.diagnostics.push(error('too-few-gpus', message))
  }
  if (!archs && gpus.some(({ arch }) => !arch)) {
    survey.doubt(
      'The driver does not tell the architecture of every GPU. Drivers before 510 cannot.',
      'Give gpu-archs.',
    )
  }
  return {
    vendor: archs?.vendor ?? found?.vendor ?? 'none',
    gpus,
    archs: sortArchs(archs?.archs ?? found?.archs ?? []),
    isRequested: archs !== undefined,
    source: found?.source ?? 'gpu-archs',
    driver: found?.driver,
  }
}
