// Steps 3 to 7 of the plan, which make-plan.ts lists. They run only when something differs.
import { groupBy } from '../../collections/collections.js'
import { error, isError, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { assignPorts } from '../ports/assign.js'
import { findOverlaps } from '../ports/overlaps.js'
import type { History } from './history.js'
import type { Project } from '../../project/project.js'
import { markOldChanges, markOldProblems } from '../outputs/baseline.js'
import { removedBlocks, type Change } from '../outputs/change.js'
import { withImportAdvice } from '../outputs/fixes.js'
import { findingsOf } from '../outputs/messages.js'
import { decide } from '../outputs/policy.js'
import { render } from '../outputs/render.js'
import { judgeSides } from '../outputs/sides.js'
import type { TablePair } from '../tables/source.js'
import { differencesIn, type Differences } from './differences.js'
import { EarlierVersion } from './earlier-version.js'
import type { Plan } from './plan.js'
import { ParsedProject } from './parsed-project.js'

const NOTHING_OLD: Differences = { changes: [], problems: [] }

/** Steps 3 to 6. `old` is the result for the base, under `only-new`. */
function judge(
  parsed: ParsedProject,
  { changes, problems }: Differences,
  earlier: readonly EarlierVersion[],
  old: Differences,
): Differences {
  const { settings, config } = parsed.project
  const marked = markOldProblems(problems, old.problems)
  const withActions = (some: readonly Change[]): Change[] =>
    decide(old === NOTHING_OLD ? some : markOldChanges(some, old.changes), settings, marked)
  const earlierPairOf = (pair: TablePair): TablePair | undefined => earlier[0]?.tablePairOf(pair)
  const isChecked = ({ source }: TablePair): boolean => parsed.selection.isSelected(source.file)

  const sided = earlier.reduce((list, { comparisonOf }) => judgeSides(list, comparisonOf), changes)
  const decided = withActions(sided)
  const claims = parsed.claims(removedBlocks(decided))
  const overlaps = withActions(findOverlaps(claims, config.ports, isChecked, earlierPairOf))
  return {
    changes: assignPorts([...decided, ...overlaps], claims, config.ports, earlierPairOf),
    problems: marked,
  }
}

/** Step 7. */
function resultsOf(
  parsed: ParsedProject,
  { changes, problems }: Differences,
): Omit<Plan, 'earlier'> {
  const byPair = [...groupBy(changes, ({ pair }) => pair)]
  return {
    parsed,
    changes,
    findings: [
      ...withImportAdvice(problems, changes),
      ...byPair.flatMap(([pair, own]) => findingsOf(pair, own)),
    ],
    rewrites: byPair.flatMap(([pair, own]) => render(pair, own) ?? []),
  }
}

/** Reads the project again if git knows more of it than the disk shows. */
async function withWhatGitKnows(
  parsed: ParsedProject,
  history: History,
): Promise<ParsedProject | ReportedFailure> {
  const whole = await history.withFilesLeftOut(parsed.project)
  if (whole instanceof Failure) {
    return new ReportedFailure([
      error('bad-base', whole.about('The files outside the sparse checkout cannot be read')),
    ])
  }
  const hasConflict = parsed.selected().some((file) => parsed.hasConflict(file))
  const project = hasConflict ? await history.withConflict(whole) : whole
  return project === parsed.project ? parsed : ParsedProject.of(project)
}

/** Without a base the source wins. That must not happen unnoticed where the user counts on one. */
async function withoutBase(
  { settings }: Project,
  history: History,
  failure: Failure,
): Promise<Diagnostic[]> {
  const name = await history.baseName()
  const message = failure.about(`The base, ${quoted(name)}, cannot be read`)
  const hint = 'Name a commit that the checkout has or can fetch with "base".'
  if (settings['only-new'] || settings.base !== undefined) {
    return [error('bad-base', message, { hint })]
  }
  return (await history.hasCommits())
    ? [warning('bad-base', message, { hint: `Edits to outputs are not noticed. ${hint}` })]
    : []
}

export async function judgeDifferences(
  onDisk: ParsedProject,
  first: Differences,
  history: History,
): Promise<Plan | ReportedFailure> {
  const { project } = onDisk
  const parsed = await withWhatGitKnows(onDisk, history)
  if (parsed instanceof Failure) return parsed
  const found = parsed === onDisk ? first : differencesIn(parsed)
  const base = await history.base()
  if (base instanceof Failure) {
    const findings = await withoutBase(project, history, base)
    if (findings.some(isError)) return new ReportedFailure(findings)
    const problems = [...findings, ...found.problems]
    return {
      ...resultsOf(parsed, judge(parsed, { ...found, problems }, [], NOTHING_OLD)),
      earlier: [],
    }
  }

  const earlier: EarlierVersion[] = []
  for (const snapshot of [base, await history.ancestor()]) {
    if (snapshot) {
      earlier.push(
        new EarlierVersion(
          await ParsedProject.of({ ...snapshot, dialects: project.dialects }),
          parsed,
        ),
      )
    }
  }
  const atBase = project.settings['only-new'] ? earlier[0]?.parsed : undefined
  const old = atBase ? judge(atBase, differencesIn(atBase), [], NOTHING_OLD) : NOTHING_OLD
  return {
    ...resultsOf(parsed, judge(parsed, found, earlier, old)),
    earlier,
    baseCommit: base.commit,
  }
}
