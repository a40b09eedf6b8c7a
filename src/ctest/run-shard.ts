import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { counted, listed } from '../diagnostics/wording.js'
import type { Finished } from '../system/programs.js'
import type { Shard } from '../project/settings.js'
import type { Result } from './results.js'
import { schedule, skipsFor, type Resources } from './schedule.js'
import { splitIntoShards, tiedSets, weigher, type Timings } from './shards.js'
import type { Suite } from './suite.js'

export interface ShardRun {
  results: Result[]
  diagnostics: Diagnostic[]
}

/** CTest's own verdict is checked too, so that tests which never ran cannot pass. */
function unexplained(
  { status, signal, startError, stderr }: Finished<string>,
  results: readonly Result[],
  expected: number,
): Diagnostic[] {
  if (results.some(({ outcome }) => outcome === 'failed')) return []
  const isQuiet =
    status !== undefined && (status === 0 || results.every(({ outcome }) => outcome === 'skipped'))
  if (isQuiet && results.length >= expected) return []
  const how = status === undefined ? (signal ?? startError ?? stderr) : `status ${status}`
  return [
    error(
      'bad-build',
      `ctest ended with ${how}, after ${results.length} of ${counted(expected, 'test')}.`,
    ),
  ]
}

export async function runShard(
  { stage, user, selected, complete }: Suite,
  shard: Shard,
  timings: Timings,
  resources: Resources,
  onOutput: (lines: string) => void,
): Promise<ShardRun> {
  const [weigh, setOf] = [weigher(selected, timings), tiedSets(complete)]
  const own = new Set(splitIntoShards(selected, shard.count, weigh, setOf)[shard.index - 1])
  const sets = new Set([...own].map(setOf))
  const running = complete.filter((test) => sets.has(setOf(test)))
  const plan = schedule(running, resources, user, weigh)

  const skips = skipsFor(running, plan.mostGpus)
  const skipped = [...skips].map(([name, reason]): Result => ({
    name,
    outcome: 'skipped',
    reason,
    seconds: 0,
    output: '',
  }))
  const names = listed(
    skipped.map(({ name, reason }) => `${name} (${reason})`),
    100,
  )
  const warnings = names
    ? [
        warning(
          'test-skipped',
          `This runner has ${counted(resources.gpus, 'GPU')}. Skipped: ${names}.`,
        ),
      ]
    : []
  for (const test of own) if (skips.has(test.name)) own.delete(test)
  if (own.size === 0) return { results: skipped, diagnostics: warnings }

  const positions = selected.flatMap((test, index) => (own.has(test) ? index + 1 : []))
  const ran = await stage.run(positions, plan.properties, [...plan.args, ...user.passed], onOutput)
  const results = ran.results instanceof Failure ? [] : ran.results
  return {
    results: [...results, ...skipped],
    diagnostics: [...warnings, ...unexplained(ran.ending, results, own.size)],
  }
}
