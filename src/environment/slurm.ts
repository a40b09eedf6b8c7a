// Keeps a Slurm job away from GPUs that it was not given.
import { which } from '../system/machine.js'
import type { Inspection } from './inspection.js'
import { NO_GPU } from './masks.js'
import type { Devices, Vendor } from './vendor.js'

const SIGNS_OF_GPUS = ['SLURM_JOB_GPUS', 'SLURM_STEP_GPUS', 'SLURM_GPUS_ON_NODE']

/** Some clusters hand out only whole nodes. Their Slurm knows of no GPU, and a job may use all. */
async function managesGpus(inspection: Inspection, node: string): Promise<boolean> {
  const scontrol = which(inspection.machine, 'scontrol')
  const answer = scontrol ? await inspection.ask(scontrol, 'show', 'node', node) : undefined
  return /\bGres=(?:\S*,)?gpu\b/.test(answer?.stdout ?? '')
}

/** Slurm sets no mask for a job that has asked for no GPU, so that job sees all of its node's. */
export async function withinSlurmJob(
  inspection: Inspection,
  { masks: { mask, innerMasks } }: Vendor,
  devices: Devices,
): Promise<Devices> {
  const node = inspection.variable('SLURMD_NODENAME')
  const hasGpus = inspection.variable(...SIGNS_OF_GPUS, mask, ...innerMasks) !== undefined
  if (!node || hasGpus || !(await managesGpus(inspection, node))) return devices
  const obstacle = 'this Slurm job has not asked for a GPU. Give it --gpus'
  return {
    ...devices,
    visible: devices.visible.map((device) => ({ ...device, obstacle })),
    masks: { [mask]: NO_GPU },
  }
}
