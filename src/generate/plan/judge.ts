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
import { decide } from '../outputs/policy.js'
import { render } from '../outputs/render.js'
import type { Pair } from '../outputs/pair.js'
import type { TablePair } from '../tables/source.js'
import { differencesIn, type Differences } from './differences.js'
import type { EarlierVersion } from './earlier-version.js'
import { judgeSides } from './sides.js'
import type { Plan } from './plan.js'
import { ParsedProject } from './parsed-project.js'
import { VersionReader } from './version-reader.js'

/** What the base says. `old` is what is wrong there, and is set only under `only-new`. */
interface Base {
  readonly version: EarlierVersion
  readonly old: Differences | undefined
}

function withOldMarked(changes: readonly Change[], base: Base | undefined): readonly Change[] {
  if (!base?.old) return changes
  const hasOldOrder = (pair: Pair): boolean =>
    base.version.comparisonOf(pair)?.hasOldOrder() ?? true
  return markOldChanges(changes, base.old.changes, hasOldOrder)
}

/** Steps 5 and 6. */
function withActions(
  parsed: ParsedProject,
  { changes, problems }: Differences,
  base?: Base,
): Differences {
  const { settings, config } = parsed.project
  const earlierPairOf = (pair: TablePair): TablePair | undefined => base?.version.tablePairOf(pair)
  const isChecked = ({ source }: TablePair): boolean => parsed.selection.isSelected(source.file)

  const decided = decide(changes, settings, problems)
  const claims = parsed.claims(removedBlocks(decided))
  const overlaps = withOldMarked(findOverlaps(claims, config.ports, isChecked, earlierPairOf), base)
  const all = [...decided, ...decide(overlaps, settings, problems)]
  return { changes: assignPorts(all, claims, config.ports, earlierPairOf), problems }
}

function baseOf(version: EarlierVersion): Base {
  const { parsed } = version
  const isNeeded = parsed.project.settings['only-new']
  return { version, old: isNeeded ? withActions(parsed, differencesIn(parsed)) : undefined }
}

/** Step 7. */
function resultsOf(parsed: ParsedProject, { changes, problems }: Differences): Plan {
  const byPair = [...groupBy(changes, ({ pair }) => pair)]
  return {
    parsed,
    changes,
    problems: withImportAdvice(problems, changes),
    rewrites: byPair.flatMap(([pair, own]) => render(pair, own) ?? []),
  }
}

/** Reads the project again if git knows more of it than the disk shows. */
async function withWhatGitKnows(
  parsed: ParsedProject,
  history: History,
): Promise<ParsedProject | ReportedFailure> {
  // What the checkout leaves out, or is in the middle of merging, says nothing about a commit.
  if (parsed.project.commit !== undefined) return parsed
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

/** A repository without commits has no base, and needs none: all that it has is new. */
async function withoutBase(
  { settings }: Project,
  history: History,
  failure: Failure,
): Promise<Diagnostic[]> {
  const hasCommits = await history.hasCommits()
  const isAskedFor = settings['only-new'] && (hasCommits || !history.isInRepository())
  const message = failure.about(`The base, ${quoted(await history.baseName())}, cannot be read`)
  const hint = 'Name a commit that the checkout has or can fetch with "base".'
  if (isAskedFor || settings.base !== undefined) return [error('bad-base', message, { hint })]
  return hasCommits ? [warning('bad-base', message, { hint })] : []
}

export async function judgeDifferences(
  onDisk: ParsedProject,
  first: Differences,
  history: History,
): Promise<Plan | ReportedFailure> {
  const parsed = await withWhatGitKnows(onDisk, history)
  if (parsed instanceof Failure) return parsed
  const found = parsed === onDisk ? first : differencesIn(parsed)
  const snapshot = await history.base()
  const findings =
    snapshot instanceof Failure ? await withoutBase(parsed.project, history, snapshot) : []
  if (findings.some(isError)) return new ReportedFailure(findings)

  const versions = new VersionReader(parsed)
  const base = snapshot instanceof Failure ? undefined : baseOf(await versions.earlierAt(snapshot))
  const problems = [...findings, ...markOldProblems(found.problems, base?.old?.problems ?? [])]
  const changes = await judgeSides(withOldMarked(found.changes, base), versions, history)
  return {
    ...resultsOf(parsed, withActions(parsed, { changes, problems }, base)),
    base: base?.version,
  }
}
