import { Failure } from '../diagnostics/failure.js'
import { compareText } from '../collections/collections.js'
import { looksSecret, type Variables } from '../system/variables.js'
import type { EnvironmentSettings } from '../project/settings.js'
import type { Exports } from './exports.js'
import { expandHostlist } from './hostlist.js'
import type { Survey } from './survey.js'

export interface Cluster {
  kind: 'local' | 'slurm' | 'ngc'
  hosts: string[]
  variables: Record<string, string>
  /** For `cluster-info: all`: the names of every other variable. */
  otherNames?: string[]
}

const BASIC = new Set([
  'NGC_JOB_ID',
  'NGC_ARRAY_SIZE',
  'NGC_GPUS_PER_NODE',
  'SLURM_JOB_ID',
  'SLURM_JOBID',
  'SLURM_JOB_USER',
  'SLURM_JOB_PARTITION',
  'SLURM_JOB_NAME',
  'SLURM_JOB_NODELIST',
  'SLURM_NNODES',
  'SLURM_LOG_DIR',
  'SLURMD_NODENAME',
])
const FIRST_PORT = 15000
/** PyTorch's own default, for a run that has no job id. */
const LOCAL_PORT = 29500

function firstOf(survey: Survey, ...names: string[]): string | undefined {
  return names.map((name) => survey.value(name)).find(Boolean)
}

/** Values such as SLURM_EXPORT_ENV can carry other variables, and a URL can carry a password. */
function shownVariables(
  variables: Variables,
  isWanted: (name: string) => boolean,
  hidden: readonly string[],
): Record<string, string> {
  const entries = Object.entries(variables).map(([name, value = '']) => [name, value] as const)
  const secrets = entries.flatMap(([name, value]) =>
    looksSecret(name) && value.length >= 6 ? value : [],
  )
  const isSafe = (name: string, value: string): boolean =>
    !looksSecret(name) &&
    !hidden.includes(name) &&
    !/:\/\/[^/\s]*@/.test(value) &&
    !(value.includes('=') && (/EXPORT|ENV/.test(name) || looksSecret(value))) &&
    !secrets.some((secret) => value.includes(secret))
  const shown = entries.filter(([name, value]) => isWanted(name) && isSafe(name, value))
  return Object.fromEntries(shown.sort(([a], [b]) => compareText(a, b)))
}

function hostsOf(survey: Survey, names: readonly string[], isNeeded: boolean): string[] {
  const name = names.find((each) => survey.value(each)) ?? ''
  const hosts = expandHostlist(survey.value(name) ?? '')
  if (!(hosts instanceof Failure)) return hosts
  const message = hosts.about(`${name} is not a host list`)
  if (isNeeded) survey.fail(message)
  else survey.doubt(message)
  return []
}

/** `hidden` names the variables that the user edits, whose values are never shown. */
export function findCluster(
  survey: Survey,
  settings: EnvironmentSettings,
  hidden: readonly string[],
): Cluster {
  const { variables } = survey.machine
  const level = settings['cluster-info']
  const kind = firstOf(survey, 'SLURM_JOB_ID', 'SLURM_JOBID')
    ? 'slurm'
    : survey.value('NGC_ARRAY_SIZE')
      ? 'ngc'
      : 'local'
  const hosts =
    kind === 'slurm'
      ? hostsOf(survey, ['SLURM_JOB_NODELIST', 'SLURM_NODELIST'], settings.rendezvous)
      : []
  const isWanted = (name: string): boolean =>
    BASIC.has(name) || (level !== 'basic' && /^(?:SLURMD?|NGC)_/.test(name))
  const shown = shownVariables(variables, isWanted, hidden)
  const otherNames =
    level === 'all'
      ? Object.keys(variables)
          .filter((name) => !(name in shown))
          .sort(compareText)
      : undefined
  return { kind, hosts, variables: shown, otherNames }
}

/** What torch.distributed needs. Ranks belong to one process, so later steps must not inherit them. */
export function exportRendezvous(
  survey: Survey,
  exports: Exports,
  { kind, hosts }: Cluster,
  withRanks: boolean,
): void {
  const value = (...names: string[]): string | undefined => firstOf(survey, ...names)
  const worldSize = Number(value('NGC_ARRAY_SIZE')) * Number(value('NGC_GPUS_PER_NODE'))
  const known = {
    slurm: () => ({
      // Rank 0 runs on the first node of the step, which need not be the job's first.
      address: hostsOf(survey, ['SLURM_STEP_NODELIST'], true)[0] ?? hosts[0],
      job: value('SLURM_JOB_ID', 'SLURM_JOBID'),
      size: value('SLURM_NTASKS', 'SLURM_NPROCS'),
      ranks: {
        RANK: value('SLURM_PROCID'),
        LOCAL_RANK: value('SLURM_LOCALID'),
        NODE_RANK: value('SLURM_NODEID'),
      },
    }),
    ngc: () => ({
      address: value('NGC_MASTER_ADDR'),
      job: value('NGC_JOB_ID'),
      size: worldSize > 0 ? String(worldSize) : undefined,
      ranks: { NODE_RANK: value('NGC_ARRAY_INDEX') },
    }),
    local: () => ({ address: '127.0.0.1', job: undefined, size: undefined, ranks: {} }),
  }[kind]()

  const digits = known.job?.replace(/\D/g, '').slice(-4)
  const source = `rendezvous: ${kind}`
  exports.offer('MASTER_ADDR', known.address, source)
  exports.offer('MASTER_PORT', String(digits ? FIRST_PORT + Number(digits) : LOCAL_PORT), source)
  exports.offer('WORLD_SIZE', known.size, source)
  if (withRanks) {
    for (const [name, rank] of Object.entries<string | undefined>(known.ranks)) {
      exports.offer(name, rank, source)
    }
  }
  if (!exports.get('MASTER_ADDR')) {
    survey.doubt(
      `rendezvous: this ${kind} job does not name its first host, so MASTER_ADDR is not set.`,
    )
  }
}
