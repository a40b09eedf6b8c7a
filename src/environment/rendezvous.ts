// What torch.distributed needs for its processes to find each other.
import type { PortRange } from '../project/config.js'
import { hostsOf, type Cluster } from './cluster.js'
import type { Exports } from './exports.js'
import type { Inspection } from './inspection.js'

interface ClusterJob {
  address: string | undefined
  id: string | undefined
  size: string | undefined
  ranks: Record<string, string | undefined>
}

interface Situation {
  /** Ranks belong to one process, so later steps must not inherit them. */
  isForOneProcess: boolean
  pool: PortRange
  /** How many GPUs this process sees. */
  gpus: number
}

const FIRST_PORT = 15000
/** PyTorch's own default, for a run that has no job id. */
const LOCAL_PORT = 29500
const LAST_PORT = 65535
/** Slurm numbers the batch script, the interactive shell and other steps of its own from here. */
const FIRST_SPECIAL_STEP = 0xfffffff0

function slurmJob(inspection: Inspection, { hosts }: Cluster): ClusterJob {
  const variable = (...names: string[]): string | undefined => inspection.variable(...names)
  // A batch script has SLURM_PROCID=0 too, which every process that it starts would take for its own.
  const step = variable('SLURM_STEP_ID', 'SLURM_STEPID')
  const isInStep = step
    ? Number(step) < FIRST_SPECIAL_STEP
    : variable('SLURM_STEP_NODELIST') !== undefined
  const ranks = {
    RANK: variable('SLURM_PROCID'),
    LOCAL_RANK: variable('SLURM_LOCALID'),
    NODE_RANK: variable('SLURM_NODEID'),
  }
  // For --ntasks-per-node, some versions of Slurm set no total.
  const tasks =
    Number(variable('SLURM_NTASKS_PER_NODE')) *
    Number(variable('SLURM_JOB_NUM_NODES', 'SLURM_NNODES'))
  return {
    // Rank 0 runs on the first node of the step, which need not be the job's first.
    address: hostsOf(inspection, ['SLURM_STEP_NODELIST'], true)[0] ?? hosts[0],
    id: variable('SLURM_JOB_ID', 'SLURM_JOBID'),
    size: variable('SLURM_NTASKS', 'SLURM_NPROCS') ?? (tasks > 0 ? String(tasks) : undefined),
    ranks: isInStep ? ranks : {},
  }
}

function ngcJob(inspection: Inspection): ClusterJob {
  const size =
    Number(inspection.variable('NGC_ARRAY_SIZE')) * Number(inspection.variable('NGC_GPUS_PER_NODE'))
  return {
    address: inspection.variable('NGC_MASTER_ADDR'),
    id: inspection.variable('NGC_JOB_ID'),
    size: size > 0 ? String(size) : undefined,
    ranks: { NODE_RANK: inspection.variable('NGC_ARRAY_INDEX') },
  }
}

const localJob = (): ClusterJob => ({
  address: '127.0.0.1',
  id: undefined,
  size: undefined,
  ranks: {},
})

/** Jobs that share a node get different ports, and none of those that tests have from the pool. */
function masterPort({ id }: ClusterJob, { first, last }: PortRange): number {
  const digits = id?.replace(/\D/g, '').slice(-4)
  const port = digits ? FIRST_PORT + Number(digits) : LOCAL_PORT
  if (port < first || port > last) return port
  const above = last + 1 + (port - first)
  return above <= LAST_PORT ? above : Math.max(1, first - 1 - (port % 1000))
}

export function exportRendezvous(
  inspection: Inspection,
  exports: Exports,
  cluster: Cluster,
  { isForOneProcess, pool, gpus }: Situation,
): void {
  const job = { slurm: slurmJob, ngc: ngcJob, local: localJob }[cluster.kind](inspection, cluster)
  const ranks = isForOneProcess ? job.ranks : {}
  const values = {
    MASTER_ADDR: job.address,
    MASTER_PORT: String(masterPort(job, pool)),
    WORLD_SIZE: job.size,
    ...ranks,
  }
  for (const [name, value] of Object.entries(values)) {
    exports.setDetected(name, value, `rendezvous: ${cluster.kind}`)
  }
  if (!exports.get('MASTER_ADDR')) {
    inspection.warn(
      `rendezvous: this ${cluster.kind} job does not name its first host, so MASTER_ADDR is not set.`,
    )
  }
  if (gpus > 0 && Number(ranks.LOCAL_RANK) >= gpus) {
    inspection.warn(
      `rendezvous: LOCAL_RANK is ${ranks.LOCAL_RANK ?? ''}, but the highest GPU number that this task sees is ${gpus - 1}.`,
      'If the program takes LOCAL_RANK for its GPU, give srun --gpus-per-node and not --gpus-per-task.',
    )
  }
}
