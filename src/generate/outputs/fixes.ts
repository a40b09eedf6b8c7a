// Which command a finding advises.
import { isError, type Diagnostic } from '../../diagnostics/diagnostic.js'
import type { Change } from './change.js'
import { SupportBlock } from './codec.js'
import { needsConsent } from './policy.js'

/** The advice for a change that generate would apply. */
const FIXES = { source: 'generate', output: 'generate', both: 'both', unknown: 'either' } as const

export function fixFor(change: Change): Diagnostic['fix'] {
  const { kind, side, action } = change
  // Only a table can be imported into.
  const isTable = change.pair.source.codec.noun === 'row'
  const isAboutEntry =
    kind === 'field' ||
    (kind === 'order' && change.among === 'entries') ||
    (kind !== 'outdated' && 'item' in change && !(change.item instanceof SupportBlock))
  const open = isTable && isAboutEntry ? FIXES[side] : 'generate'
  if (action === 'apply') return open
  if (kind === 'port' || kind === 'file-gone') return undefined
  // With `keep-edits`, generate stops at changes that it would otherwise apply.
  if (!needsConsent(change) && side !== 'source') return open
  return isTable && (side === 'output' || side === 'unknown') ? 'import' : undefined
}

/** A row that names a missing file is often just behind its block, which people have corrected. */
export function withImportAdvice(
  problems: readonly Diagnostic[],
  changes: readonly Change[],
): Diagnostic[] {
  const corrected = new Set(
    changes.flatMap((change) => {
      const isEdit =
        change.side === 'output' || (change.side === 'unknown' && change.kind === 'field')
      const item =
        change.kind === 'field' ? change.entry : change.kind === 'missing' ? change.item : undefined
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
