// Step 2 of the plan: collects the differences and the faults of all sources.
import type { Diagnostic } from '../../diagnostics/diagnostic.js'
import type { Change } from '../outputs/change.js'
import { diff } from '../outputs/diff.js'
import type { ParsedProject } from './parsed-project.js'
import { warningsOf } from './warnings.js'

/** All that is wrong in one version of the project. */
export interface Differences {
  readonly changes: readonly Change[]
  /** The findings that are not about a change, such as a bad cell. */
  readonly problems: readonly Diagnostic[]
}

export function differencesIn(parsed: ParsedProject): Differences {
  return {
    changes: parsed.pairs().flatMap(diff),
    problems: [...parsed.problems(), ...warningsOf(parsed)],
  }
}
