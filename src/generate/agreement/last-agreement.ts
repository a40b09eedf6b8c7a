// The rule: the side that changed since a row and its block last agreed wins.
// This file walks back through the versions of one pair, and finds that point for each change.
import { groupBy } from '../../collections/collections.js'
import type { Change, Side } from '../outputs/change.js'
import type { Comparison } from './comparison.js'

/** What comes before the oldest version: nothing, or commits that a shallow clone lacks. */
export type Beginning = 'unknown' | 'shallow'

/** A pair as one commit has it. */
export interface Version {
  /** Undefined if the pair cannot be read in this version. */
  compare(): Promise<Comparison | undefined>
  /** The versions that it was made from. A merge has several. */
  parents(): Promise<readonly Version[] | Beginning>
}

/** A pair as generate or import left it. */
export interface NotedVersion {
  readonly comparison: Comparison
  /** The pair in the commit that was checked out then. Undefined if there was no commit. */
  readonly madeFrom: Comparison | undefined
}

/** The side of a change, and the version that showed it. */
export interface Answer {
  readonly side: Side
  readonly comparison?: Comparison
}

/** The changes that have reached a version. */
interface Visit {
  readonly version: Version
  readonly comparison: Comparison | undefined
  readonly changes: readonly Change[]
}

/**
 * The branches of a merge can give different answers. If the block is still what one of them agreed
 * on, it holds no edit, and so the source wins as a person has merged it.
 */
function combine(answers: readonly Answer[]): Answer {
  const saying = (wanted: Side): Answer | undefined => answers.find(({ side }) => side === wanted)
  return (
    saying('source') ??
    saying('output') ??
    saying('both') ??
    saying('shallow') ?? { side: 'unknown' }
  )
}

/** A change follows the parent that it came from. If it came from none alone, it follows all. */
async function stepsInto(
  parents: readonly Version[],
  child: Comparison | undefined,
  changes: readonly Change[],
): Promise<Visit[]> {
  const steps: Visit[] = []
  for (const version of parents) {
    steps.push({ version, comparison: await version.compare(), changes })
  }
  if (steps.length === 1) return steps
  const byOrigin = groupBy(changes, (change) => {
    const state = child?.stateOf(change)
    return steps.find(({ comparison }) => comparison?.stateOf(change) === state)
  })
  return steps.map((step) => ({
    ...step,
    changes: [...(byOrigin.get(step) ?? []), ...(byOrigin.get(undefined) ?? [])],
  }))
}

function firstAnswer(
  versions: readonly { comparison?: Comparison }[],
  change: Change,
): Answer | undefined {
  for (const { comparison } of versions) {
    const side = comparison?.sideOf(change)
    if (side) return { side, comparison }
  }
  return undefined
}

/**
 * A note counts as the version just after the commit that it was made from, so it never outranks a
 * newer one. That commit is known by what it says of the test, which a rebase does not change.
 */
function answerOf(
  comparison: Comparison | undefined,
  notes: readonly NotedVersion[],
  change: Change,
): Answer | undefined {
  const following = notes.filter(
    ({ madeFrom }) =>
      madeFrom &&
      (madeFrom === comparison || madeFrom.stateOf(change) === comparison?.stateOf(change)),
  )
  return firstAnswer([...following, { comparison }], change)
}

export interface Past {
  /** The pair compared with itself. */
  readonly now: Comparison
  /** The commit that is checked out and, during a merge, the other one. */
  readonly newest: readonly Version[] | Beginning
  /** The newest first. */
  readonly notes: readonly NotedVersion[]
}

/** The side of each change of one pair. */
export async function findSides(
  changes: readonly Change[],
  { now, newest, notes }: Past,
): Promise<Map<Change, Answer>> {
  const answers = new Map(changes.map((change): [Change, Answer[]] => [change, []]))
  const seen = new Map<Version, Set<Change>>()
  const steps: Visit[] = []
  const beforeAnyCommit = notes.filter(({ madeFrom }) => !madeFrom)

  const goBack = async (
    parents: readonly Version[] | Beginning,
    child: Comparison | undefined,
    open: readonly Change[],
  ): Promise<void> => {
    if (typeof parents !== 'string') steps.push(...(await stepsInto(parents, child, open)))
    else {
      for (const each of open) {
        answers.get(each)?.push(firstAnswer(beforeAnyCommit, each) ?? { side: parents })
      }
    }
  }

  await goBack(newest, now, changes)
  for (let step = steps.pop(); step; step = steps.pop()) {
    const { version, comparison } = step
    const known = seen.get(version) ?? new Set()
    seen.set(version, known)
    const open: Change[] = []
    for (const change of step.changes.filter((each) => !known.has(each))) {
      known.add(change)
      const answer = answerOf(comparison, notes, change)
      if (answer) answers.get(change)?.push(answer)
      else open.push(change)
    }
    if (open.length > 0) await goBack(await version.parents(), comparison, open)
  }
  return new Map([...answers].map(([change, own]) => [change, combine(own)]))
}
