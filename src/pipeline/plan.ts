// The one computation behind check, generate and import. Its steps are:
//
// 1. Read each table or manifest, and its output.                   pipeline/reading.ts
// 2. Diff the two into a list of changes.                           reconcile/diff.ts
// 3. Sides: find out which side each change came from.              reconcile/sides.ts
// 4. Baseline: under `only-new`, mark those that the base has too.  reconcile/baseline.ts
// 5. Policy: decide which of them generate may apply.               reconcile/policy.ts
// 6. Ports: add the overlaps, which go through steps 4 and 5 as     ports/
//    well, and give out free ports.
// 7. Make the findings and the new text from the final list.        reconcile/messages.ts, render.ts
//
// Steps 3 to 6 each take a list of changes and return a new one. pipeline/judge.ts runs them, and
// asks git for the base. A clean project ends after step 2. Nothing here writes a file.
import { isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import type { ReportedFailure } from '../diagnostics/failure.js'
import { findClashes } from '../ports/clashes.js'
import type { History } from '../project/history.js'
import type { Project } from '../project/project.js'
import type { Change } from '../reconcile/change.js'
import type { Rewrite } from '../reconcile/render.js'
import { differencesIn, type Differences } from './differences.js'
import type { Earlier } from './earlier.js'
import { Reading } from './reading.js'

export interface Plan {
  readonly reading: Reading
  readonly changes: readonly Change[]
  readonly findings: readonly Diagnostic[]
  /** The outputs with the changes that generate applies. */
  readonly rewrites: readonly Rewrite[]
  /** The base first, if it was read. During a merge, the common ancestor follows. */
  readonly earlier: readonly Earlier[]
  readonly baseCommit?: string
}

function needsJudging(reading: Reading, { changes, problems }: Differences): boolean {
  const { settings, config } = reading.project
  if (changes.length > 0 || problems.some((problem) => isError(problem) || settings['only-new'])) {
    return true
  }
  return findClashes(reading.claims(), config.ports).size > 0
}

export async function makePlan(
  project: Project,
  history: History,
): Promise<Plan | ReportedFailure> {
  const reading = await Reading.of(project)
  const differences = differencesIn(reading)
  if (needsJudging(reading, differences)) {
    return (await import('./judge.js')).judgeDifferences(reading, differences, history)
  }
  return { reading, changes: [], findings: differences.problems, rewrites: [], earlier: [] }
}

/** Whether generate has to stop, because a finding needs a person. */
export function isBlocked(findings: readonly Diagnostic[]): boolean {
  return findings.some((finding) => isError(finding) && !finding.repairable)
}
