// The one computation behind check, generate and import. Its steps are:
//
// 1. Read each table or manifest, and its output.                   plan/parsed-project.ts
// 2. Diff the two into a list of changes.                           outputs/diff.ts
// 3. Baseline: under `only-new`, mark those that the base has too.  outputs/baseline.ts
// 4. Sides: find out which side each of the others came from.       plan/sides.ts, agreement/
// 5. Policy: decide which of them generate may apply.               outputs/policy.ts
// 6. Ports: add the overlaps, which go through steps 3 and 5 as     ports/
//    well, and give out free ports.
// 7. Make the new text from the final list.                         outputs/render.ts
//
// Steps 3 to 6 each take a list of changes and return a new one. plan/judge.ts runs them, and
// asks git for the past. A clean project ends after step 2. Nothing here writes a file.
// The plan has no words for its changes. A command asks plan/plan.ts for those that it shows.
import { unique } from '../../collections/collections.js'
import { isError } from '../../diagnostics/diagnostic.js'
import { Failure, type ReportedFailure } from '../../diagnostics/failure.js'
import { textOrNothing } from '../../system/tree.js'
import { findClashes } from '../ports/clashes.js'
import type { History } from './history.js'
import type { Project } from '../../project/project.js'
import { differencesIn, type Differences } from './differences.js'
import type { Plan } from './plan.js'
import { ParsedProject } from './parsed-project.js'

function needsJudging(parsed: ParsedProject, { changes, problems }: Differences): boolean {
  const { settings, config } = parsed.project
  if (changes.length > 0 || problems.some((problem) => isError(problem) || settings['only-new'])) {
    return true
  }
  return findClashes(parsed.claims(), config.ports).size > 0
}

/** Another run may have written meanwhile. Beside its new notes, the old text would look like an edit. */
function isCurrent({ parsed, changes }: Plan): boolean {
  const stillHas = (file: string, text: string | undefined): boolean =>
    text === undefined || text === textOrNothing(parsed.project.tree, file)
  return unique(changes.map(({ pair }) => pair)).every(
    ({ source, output }) =>
      stillHas(source.file, source.text) && stillHas(source.outputFile, output.before),
  )
}

export async function planFor(
  parsed: ParsedProject,
  history: History,
): Promise<Plan | ReportedFailure> {
  const differences = differencesIn(parsed)
  if (!needsJudging(parsed, differences)) return { parsed, rewrites: [], ...differences }
  const plan = await (await import('./judge.js')).judgeDifferences(parsed, differences, history)
  return plan instanceof Failure || isCurrent(plan) ? plan : makePlan(parsed.project, history)
}

export async function makePlan(
  project: Project,
  history: History,
): Promise<Plan | ReportedFailure> {
  return planFor(await ParsedProject.of(project), history)
}
