// Step 4 of the plan: finds out which side each change came from.
import { groupBy } from '../../collections/collections.js'
import { findSides, type Answer, type Past } from '../agreement/last-agreement.js'
import { followsRule, isUndecided, itemOf, type Change, type Side } from '../outputs/change.js'
import { asEntry, folderOf } from '../outputs/codec.js'
import { hasOwnHeader } from '../outputs/markers.js'
import { isBlank, type Pair } from '../outputs/pair.js'
import type { History } from './history.js'
import { PastReader } from './past.js'
import type { VersionReader } from './version-reader.js'

/** Whether the block is one that another dialect or an earlier release writes for this row. */
function isOtherForm(change: Change): boolean {
  if (change.kind !== 'field') return false
  const { pair, field, entry, found } = change
  return pair.source.codec.isOtherForm?.(field, entry, found) ?? false
}

/** What the files themselves show, when the history is whole and still does not tell. */
function sideWithoutHistory(change: Change): Side {
  if (change.kind === 'missing') return 'source'
  if (change.kind !== 'extra') return 'unknown'
  const { source } = change.pair
  const [entry, folder] = [asEntry(change.item), folderOf(change.item)]
  const isGone = entry ? source.isCommentedOut(entry) : !source.hasSubfolder?.(folder ?? '')
  return isGone ? 'source' : 'unknown'
}

/** The sides that `past` gives for the changes, in place of those that were undecided. */
async function askAgain(sides: Map<Change, Answer>, past: Past): Promise<void> {
  const open = [...sides].flatMap(([change, { side }]) => (isUndecided(side) ? change : []))
  for (const [change, answer] of await findSides(open, past)) {
    if (answer.side !== 'unknown') sides.set(change, answer)
  }
}

async function sidesOf(
  pair: Pair,
  changes: readonly Change[],
  reader: PastReader,
): Promise<Map<Change, Answer>> {
  const past = await reader.pastOf(pair)
  // After `git restore`, the commit is what the person went on from. After `git stash pop`, the note is.
  const isRestored = await reader.isRestored(pair)
  const sides = await findSides(changes, isRestored ? { ...past, notes: [] } : past)
  if (isRestored) await askAgain(sides, past)
  if ([...sides.values()].some(({ side }) => side === 'shallow')) {
    for (const newest of await reader.beyondTheCut(pair)) await askAgain(sides, { ...past, newest })
  }
  return sides
}

async function judgePair(
  pair: Pair,
  changes: readonly Change[],
  reader: PastReader,
): Promise<Change[]> {
  // A blank output is written whole, so its past does not matter.
  if (isBlank(pair.output) || (await reader.isOutputUntouched(pair))) {
    return changes.map((change) => ({
      ...change,
      side: isOtherForm(change) ? 'neither' : 'source',
    }))
  }
  const open = changes.filter((change) => followsRule(change) && !change.isOld)
  const sides = open.length > 0 ? await sidesOf(pair, open, reader) : undefined
  // Adoption leaves the edits that a person is just making to the table.
  const isAdoption = !hasOwnHeader(pair.output.text)
  const latest = isAdoption ? await reader.latestOf(pair) : undefined
  return changes.map((change): Change => {
    const answer = sides?.get(change)
    let side = answer?.side
    if (side === 'unknown' && !reader.isBlind) side = sideWithoutHistory(change)
    if (side !== 'output' && isOtherForm(change)) side = 'neither'
    const isAdopted = isAdoption && !latest?.isSourceEdited(change)
    const item = itemOf(change)
    const agreedItem = item && (isAdoption ? latest : answer?.comparison)?.earlier(item)
    return { ...change, side: side ?? 'unknown', isAdopted, agreedItem }
  })
}

export async function judgeSides(
  changes: readonly Change[],
  versions: VersionReader,
  history: History,
): Promise<Change[]> {
  // With `force` the source wins, whatever the past says.
  if (versions.now.project.settings.force) {
    return changes.map((change) => ({ ...change, side: 'source' }))
  }
  const reader = await PastReader.of(versions, history, changes)
  const judged: Change[][] = []
  for (const [pair, own] of groupBy(changes, (change) => change.pair)) {
    judged.push(await judgePair(pair, own, reader))
  }
  return judged.flat()
}
