import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Invalid } from '../diagnostics/invalid.js'
import { counted, listed } from '../diagnostics/wording.js'
import type { Ending } from '../host/foreground.js'
import type { Shard } from '../project/settings.js'
import type { Result } from './results.js'
import { schedule, type Resources } from './schedule.js'
import { splitIntoShards, tiedSets, weigher, type Timings } from './shards.js'
import type { Suite } from './suite.js'

export interface ShardRun {
  results: Result[]
  diagnostics: Diagnostic[]
}

/** CTest's own verdict is checked too, so that tests which never ran cannot pass. */
function unexplained(ending: Ending, results: readonly Result[], expected: number): Diagnostic[] {
  if (results.some(({ outcome }) => outcome === 'failed')) return []
  const isQuiet =
    'status' in ending &&
    (ending.status === 0 || results.every(({ outcome }) => outcome === 'skipped'))
  if (isQuiet && results.length >= expected) return []
  const how =
    'status' in ending
      ? `status ${ending.status}`
      : 'signal' in ending
        ? ending.signal
        : ending.failure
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
  const plan = schedule(
    complete.filter((test) => sets.has(setOf(test))),
    resources,
    user,
    weigh,
  )

  const run: ShardRun = { results: [], diagnostics: [] }
  const tooLarge = [...own].filter(({ gpus }) => gpus > plan.mostGpus)
  for (const test of tooLarge) {
    own.delete(test)
    run.results.push({
      name: test.name,
      outcome: 'skipped',
      reason: `needs ${counted(test.gpus, 'GPU')}`,
      seconds: 0,
      output: '',
    })
  }
  if (tooLarge.length > 0) {
    const names = listed(
      tooLarge.map(({ name, gpus }) => `${name} (${gpus})`),
      100,
    )
    const message = `This runner has ${counted(resources.gpus, 'GPU')}. Skipped, as they need more: ${names}.`
    run.diagnostics.push(warning('test-skipped', message))
  }
  if (own.size === 0) return run

  const positions = selected.flatMap((test, index) => (own.has(test) ? index + 1 : []))
  const ran = await stage.run(positions, plan.properties, [...plan.args, ...user.passed], onOutput)
  const results = ran.results instanceof Invalid ? [] : ran.results
  return {
    results: [...results, ...run.results],
    diagnostics: [...run.diagnostics, ...unexplained(ran.ending, results, own.size)],
  }
}
