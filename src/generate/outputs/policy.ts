// Decides what generate does with each change. It undoes no edit unless it is told to.
import { groupBy } from '../../collections/collections.js'
import { isError, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { codeOf, keysOfBlock, type Block } from './blocks.js'
import { followsRule, removedBlocks, type Action, type Change, type ChangeOf } from './change.js'
import { keyOfItem, SupportBlock } from './codec.js'
import { isBlank, type Pair } from './pair.js'

export interface Policy {
  /** Remove blocks that have no row. */
  readonly prune: boolean
  /** Also undo edits, and discard hand-written code. */
  readonly force: boolean
}

function keysOf(change: Change): readonly string[] {
  const { codec } = change.pair.source
  if ('entry' in change) return [codec.keyOf(change.entry)]
  if ('item' in change) return [keyOfItem(codec, change.item)]
  return 'block' in change ? keysOfBlock(codec, change.block) : []
}

/** Whether generate stops at the change unless it has `prune` or `force`. */
function needsConsent(change: Change): boolean {
  switch (change.kind) {
    case 'header':
      return change.pair.output.state === 'foreign'
    case 'hand-written':
    case 'file-gone':
    case 'also-kept':
      return true
    case 'extra':
      if (change.isUsed && !(change.item instanceof SupportBlock)) return true
      break
    default:
  }
  return followsRule(change) && change.side !== 'source' && change.side !== 'neither'
}

function actionFor(change: Change, policy: Policy): Action {
  if (change.isOld) return 'leave'
  const isKept =
    change.kind === 'also-kept' || (change.kind === 'file-gone' && change.block.handWritten?.isKept)
  if (isKept) return 'stop'
  if (policy.force || (policy.prune && change.kind === 'extra') || change.kind === 'port') {
    return 'apply'
  }
  return needsConsent(change) ? 'stop' : 'apply'
}

/** A row with a fault hides its changes. Under `only-new` an old fault does not hide new ones. */
function withFaults(
  change: Change,
  action: Action,
  newFaults: ReadonlySet<string | undefined>,
): Action {
  const keys = keysOf(change).filter((key) => change.pair.source.hasFault(key))
  if (keys.length === 0) return action
  if (change.isOld || newFaults.has(undefined) || keys.some((key) => newFaults.has(key))) {
    return 'ignore'
  }
  return change.kind === 'field' ? action : 'stop'
}

/** Some changes follow from others, and go the same way. */
function withDependencies(pair: Pair, changes: readonly Change[]): Change[] {
  const removed = removedBlocks(changes)
  const rewritten = new Map<Block, boolean>()
  for (const change of changes) {
    if (change.kind === 'field' || change.kind === 'outdated') {
      rewritten.set(
        change.block,
        change.action === 'apply' && rewritten.get(change.block) !== false,
      )
    }
  }
  const isStillUsed = (own: Block, reference: string | undefined): boolean =>
    reference !== undefined &&
    pair.output.blocks.some(
      (block) =>
        block !== own &&
        !removed.has(block) &&
        !rewritten.get(block) &&
        codeOf(pair.output, block).includes(reference),
    )
  return changes.map((change): Change => {
    if (change.kind === 'missing' && change.replaces) {
      const canAdd =
        removed.has(change.replaces) && !keysOf(change).some((key) => pair.source.hasFault(key))
      return { ...change, action: canAdd ? 'apply' : 'ignore' }
    }
    const isNeeded =
      change.kind === 'extra' &&
      change.item instanceof SupportBlock &&
      isStillUsed(change.block, change.item.details.reference)
    return isNeeded ? { ...change, action: 'ignore' } : change
  })
}

/** Whether it adds a folder whose output was not written at the base, and is not written now. */
function waitsForFolder({ item, isOld }: ChangeOf<'missing'>): boolean {
  return isOld && item instanceof SupportBlock && item.details.isToBeCreated === true
}

function decideFor(
  pair: Pair,
  changes: readonly Change[],
  policy: Policy,
  problems: readonly Diagnostic[],
): Change[] {
  const newFaults = new Set(problems.filter(isError).map(({ test }) => test))
  // An output is first written once its source has no fault, so until then it is not missed.
  if (isBlank(pair.output) && newFaults.size > 0) {
    return changes.map((change) => ({ ...change, action: 'ignore' }))
  }
  const whole = changes.find(({ kind }) => kind === 'header' || kind === 'conflict')
  const isClosed = whole !== undefined && actionFor(whole, policy) !== 'apply'
  const decided = changes.map((change): Change => {
    if (isClosed && change !== whole) return { ...change, action: 'ignore' }
    // A blank output is written whole, except for a folder whose own output stays unwritten.
    if (isBlank(pair.output) && change.kind === 'missing' && !waitsForFolder(change)) {
      return {
        ...change,
        action: keysOf(change).some((key) => pair.source.hasFault(key)) ? 'ignore' : 'apply',
      }
    }
    return { ...change, action: withFaults(change, actionFor(change, policy), newFaults) }
  })
  return withDependencies(pair, decided)
}

/** `problems` are those of the sources, with the old ones already made notices. */
export function decide(
  changes: readonly Change[],
  policy: Policy,
  problems: readonly Diagnostic[],
): Change[] {
  const problemsIn = groupBy(problems, ({ file }) => file)
  return [...groupBy(changes, ({ pair }) => pair)].flatMap(([pair, own]) =>
    decideFor(pair, own, policy, problemsIn.get(pair.source.file) ?? []),
  )
}
