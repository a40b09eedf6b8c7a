// Runs failed tests again, one at a time.
import { counted } from '../../diagnostics/wording.js'
import type { Engine, Round } from './engine.js'
import { byName, type Result } from '../results/results.js'
import type { Selection } from '../schedule/selection.js'
import type { Dependencies } from '../schedule/dependencies.js'

/** When more tests than this fail, the build is broken, and running them again only holds the GPUs. */
const MOST_RETRIED = 100

const hasFailed = ({ outcome }: Result): boolean => outcome === 'failed'

/** A retry cannot hide a failure by skipping the test. A failure of a fixture test in it counts too. */
function afterRetry(earlier: Result, retry: Result | undefined, hadStarted: boolean): Result {
  if (!retry || retry.outcome === 'lost' || !(hasFailed(earlier) || hasFailed(retry))) {
    return earlier
  }
  // A test that only waited in vain for its fixture has no failure of its own.
  const failures = [
    ...earlier.failedAttempts,
    ...(hasFailed(earlier) && hadStarted ? [earlier] : []),
  ]
  if (retry.outcome === 'skipped' && failures.length > 0) return earlier
  return { ...retry, failedAttempts: [...failures, ...retry.failedAttempts] }
}

function merged(earlier: Round, retry: Round): Round {
  const retried = byName(retry.results)
  const results = [...byName(earlier.results)].flatMap(([name, namesakes]) => {
    const again = retried.get(name) ?? []
    // Namesakes may be found in another order, so one counts as passed only when all of them do.
    const isTrusted = namesakes.length === 1 || again.every(({ outcome }) => outcome === 'passed')
    return isTrusted
      ? namesakes.map((each, index) => afterRetry(each, again[index], earlier.started.has(name)))
      : namesakes
  })
  return { results, started: retry.started, failure: retry.failure }
}

export async function runWithRetries(
  engine: Engine,
  selection: Selection,
  dependencies: Dependencies,
  retries: number,
  tell: (line: string) => void,
): Promise<Round> {
  let round = await engine.run(selection)
  for (let retry = 1; retry <= retries && !round.failure; retry++) {
    const names = new Set(round.results.filter(hasFailed).map(({ name }) => name))
    const failed = [...selection.allowed].filter(({ name }) => names.has(name))
    const count = counted(failed.length, 'failed test')
    if (failed.length > MOST_RETRIED) {
      tell(`${count} are too many for retries. The most is ${MOST_RETRIED}.`)
    }
    if (failed.length === 0 || failed.length > MOST_RETRIED) break
    tell(`Retry ${retry} of ${retries}, for ${count}:`)
    const around = dependencies.withFixturesAround(
      dependencies.withOneUser(failed, selection.planned),
    )
    const tests = new Set([...around].filter((test) => selection.allowed.has(test)))
    round = merged(round, await engine.run({ planned: tests, allowed: tests }, 1))
  }
  return round
}
