// The JUnit report of a shard. It says which run it belongs to, so that `report` can prove the run whole.
import type { Code } from '../../diagnostics/diagnostic.js'
import type { Shard } from '../../project/settings.js'
import type { Provenance } from './provenance.js'
import type { Outcome, Result } from './results.js'

export interface RecordedWarning {
  readonly code: Code
  readonly message: string
}

export interface ShardReport {
  readonly provenance: Provenance
  /** A digest that is equal for the shards of one run. */
  readonly split: string
  /** The split itself. It is empty if there is only one shard. */
  readonly packedSplit: string
  readonly shard: Shard
  /** Whether `report` has made it from the reports of several shards. */
  readonly isMerged: boolean
  /** How many GPUs the runner had, and for how long the tests held them. */
  readonly gpus: number
  readonly seconds: number
  /** How many GPUs one test could have. */
  readonly mostGpus: number
  /** What went wrong besides failed and lost tests, as sentences. */
  readonly errors: readonly string[]
  readonly warnings: readonly RecordedWarning[]
  readonly results: readonly Result[]
}

/** The names of our own properties start with this. */
export const PREFIX = 'cmake-rig.'
/** The class of the test cases that stand for errors of the run. Other tools show only test cases. */
export const RUN_CLASS = `${PREFIX}run`

export const VERDICT_ELEMENTS = {
  passed: undefined,
  skipped: 'skipped',
  failed: 'failure',
  lost: 'error',
} satisfies Record<Outcome, string | undefined>

export function shardName({ index, count }: Shard): string {
  return `shard-${index}-of-${count}`
}
