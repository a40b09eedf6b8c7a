// Which command a finding advises.
import { isError, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { followsRule, isUndecided, itemOf, type Change } from './change.js'

/** Whether import takes the change without `force`. */
export function isImportable(change: Change): boolean {
  if (change.isOld) return false
  return change.isAdopted || change.side === 'output' || !followsRule(change)
}

/** Whether both commands stop at the change until they have `force`. */
export function isConflict(change: Change): boolean {
  return !change.isOld && !isImportable(change) && isUndecided(change.side)
}

export function fixFor(change: Change): Diagnostic['fix'] {
  const { kind, side, action } = change
  if (action === 'apply') return 'generate'
  // Only a table can be imported into.
  if (change.pair.source.codec.noun !== 'row' || kind === 'port' || kind === 'file-gone') {
    return undefined
  }
  if (isConflict(change)) return 'force'
  if (!isImportable(change)) return undefined
  return followsRule(change) && isUndecided(side) ? 'either' : 'import'
}

/** A row that names a missing file is often just behind its block, which people have corrected. */
export function withImportAdvice(
  problems: readonly Diagnostic[],
  changes: readonly Change[],
): Diagnostic[] {
  const corrected = new Set(
    changes.flatMap((change) => {
      const isEdit = change.side === 'output' || (change.isAdopted && change.kind === 'field')
      const item = itemOf(change)
      return isEdit && item && change.action === 'ignore'
        ? `${change.pair.source.file} ${item.name}`
        : []
    }),
  )
  const hint =
    'The generated file says something else for this test, and `cmake-rig import` takes that.'
  return problems.map((problem) => {
    const { code, file = '', test = '' } = problem
    const canImport =
      code === 'missing-file' && isError(problem) && corrected.has(`${file} ${test}`)
    return canImport ? { ...problem, hint, fix: 'import' } : problem
  })
}
