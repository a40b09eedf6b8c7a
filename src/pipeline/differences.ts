import type { Diagnostic } from '../diagnostics/diagnostic.js'
import type { Change } from '../reconcile/change.js'
import { diff } from '../reconcile/diff.js'
import type { Reading } from './reading.js'
import { warningsOf } from './warnings.js'

/** All that is wrong in one version of the project. */
export interface Differences {
  readonly changes: readonly Change[]
  /** The findings that are not about a change, such as a bad cell. */
  readonly problems: readonly Diagnostic[]
}

export function differencesIn(reading: Reading): Differences {
  return {
    changes: reading.pairs().flatMap(diff),
    problems: [...reading.problems(), ...warningsOf(reading)],
  }
}
