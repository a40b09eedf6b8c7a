// Which cluster the job runs on, and what may be shown of its variables.
import { compareText } from '../collections/collections.js'
import { Failure } from '../diagnostics/failure.js'
import type { EnvironmentSettings } from '../project/settings.js'
import { looksSecret, type Variables } from '../system/variables.js'
import { expandHostlist } from './hostlist.js'
import type { Inspection } from './inspection.js'

export interface Cluster {
  kind: 'local' | 'slurm' | 'ngc'
  hosts: string[]
  variables: Record<string, string>
  /** For `cluster-info: all`: the names of every other variable. */
  otherNames?: string[]
}

const named = (prefix: string, endings: string): string[] =>
  endings.split(/\s+/).map((ending) => prefix + ending)

// Only these values are ever shown. Others can carry a command line, a token or other variables.
const BASIC = [
  ...named('NGC_', 'JOB_ID ARRAY_SIZE GPUS_PER_NODE'),
  ...named('SLURM_', 'JOB_ID JOBID JOB_USER JOB_PARTITION JOB_NAME JOB_NODELIST NNODES LOG_DIR'),
  'SLURMD_NODENAME',
]
const DETAILED = [
  ...BASIC,
  ...named('NGC_', 'ACE ARRAY_INDEX ARRAY_TYPE MASTER_ADDR REPLICA_ID'),
  ...named(
    'SLURM_',
    `ARRAY_JOB_ID ARRAY_TASK_COUNT ARRAY_TASK_ID ARRAY_TASK_MAX ARRAY_TASK_MIN ARRAY_TASK_STEP CLUSTER_NAME
    CPUS_ON_NODE CPUS_PER_GPU CPUS_PER_TASK DISTRIBUTION GPUS GPUS_ON_NODE GPUS_PER_NODE GPUS_PER_TASK GTIDS
    JOB_ACCOUNT JOB_CPUS_PER_NODE JOB_END_TIME JOB_GPUS JOB_NUM_NODES JOB_QOS JOB_RESERVATION JOB_START_TIME
    LOCALID MEM_PER_CPU MEM_PER_GPU MEM_PER_NODE NODEID NODELIST NPROCS NTASKS NTASKS_PER_GPU NTASKS_PER_NODE
    PROCID RESTART_COUNT STEPID STEP_GPUS STEP_ID STEP_NODELIST STEP_NUM_NODES STEP_NUM_TASKS SUBMIT_DIR
    SUBMIT_HOST TASKS_PER_NODE`,
  ),
]

/** People choose a job's name freely, so even a harmless variable is hidden if it repeats a secret. */
function shownVariables(variables: Variables, names: readonly string[]): Record<string, string> {
  const secrets = Object.entries(variables).flatMap(([name, value = '']) =>
    looksSecret(name) && value.length >= 6 ? value : [],
  )
  const isSafe = (value: string): boolean =>
    !/:\/\/[^/\s]*@/.test(value) && !secrets.some((secret) => value.includes(secret))
  const entries = names.toSorted(compareText).flatMap((name) => {
    const value = variables[name]
    return value !== undefined && isSafe(value) ? [[name, value] as const] : []
  })
  return Object.fromEntries(entries)
}

/** The hosts in the first of these variables that is set. */
export function hostsOf(
  inspection: Inspection,
  names: readonly string[],
  isNeeded: boolean,
): string[] {
  const name = names.find((each) => inspection.variable(each)) ?? ''
  const hosts = expandHostlist(inspection.variable(name) ?? '')
  if (!(hosts instanceof Failure)) return hosts
  const message = hosts.about(`${name} is not a host list`)
  if (isNeeded) inspection.fail(message)
  else inspection.warn(message)
  return []
}

/** `edited` names the variables of the `variables` input, of which nothing is shown. */
export function findCluster(
  inspection: Inspection,
  settings: EnvironmentSettings,
  edited: readonly string[],
): Cluster {
  const { variables } = inspection.machine
  const level = settings['cluster-info']
  const kind = inspection.variable('SLURM_JOB_ID', 'SLURM_JOBID')
    ? 'slurm'
    : inspection.variable('NGC_ARRAY_SIZE')
      ? 'ngc'
      : 'local'
  const hosts =
    kind === 'slurm'
      ? hostsOf(inspection, ['SLURM_JOB_NODELIST', 'SLURM_NODELIST'], settings.rendezvous)
      : []
  const mayShow = (name: string): boolean => !edited.includes(name)
  const shown = shownVariables(variables, (level === 'basic' ? BASIC : DETAILED).filter(mayShow))
  const others = Object.keys(variables).filter((name) => !(name in shown) && mayShow(name))
  return {
    kind,
    hosts,
    variables: shown,
    otherNames: level === 'all' ? others.sort(compareText) : undefined,
  }
}
