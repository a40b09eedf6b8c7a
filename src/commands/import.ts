// Import makes each table say what its output says. It works from the same plan as generate.
import { groupBy } from '../collections/collections.js'
import { isError, type Code, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { decideImport } from '../generate/import/decisions.js'
import { rewriteOutput } from '../generate/import/output-text.js'
import { changesBy, planImport, type ImportPlan } from '../generate/import/plan.js'
import { rewriteTable } from '../generate/import/table-text.js'
import { planFor } from '../generate/plan/make-plan.js'
import type { Plan } from '../generate/plan/plan.js'
import { orphanOutputs } from '../generate/plan/warnings.js'
import { History } from '../generate/plan/history.js'
import type { Project } from '../project/project.js'
import { takeNotes } from '../generate/plan/noting.js'
import { ParsedProject } from '../generate/plan/parsed-project.js'
import { ofKind, type Change } from '../generate/outputs/change.js'
import { diff } from '../generate/outputs/diff.js'
import { isConflict, isImportable } from '../generate/outputs/fixes.js'
import { findingsOf } from '../generate/outputs/messages.js'
import { replacePaddleHeader } from '../generate/outputs/markers.js'
import type { Rewrite } from '../generate/outputs/render.js'
import { reportOf, type Report } from '../report/report.js'
import { diskTree } from '../system/disk-tree.js'
import { writeAll } from '../system/write.js'
import { check, coverageErrors } from './regenerate.js'

const ROW_FAULTS: readonly Code[] = ['bad-table', 'bad-cell', 'missing-file', 'duplicate-test']

const HOOK_NOTE =
  "Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: " +
  'replace its pre-commit hook in the same commit.'

/** The findings for the changes that a person has to decide. A row with a fault is reported for that instead. */
function conflictsIn(plan: Plan): Diagnostic[] {
  const conflicts = changesBy(plan, isConflict).flatMap(([, changes]) => changes)
  return findingsOf(
    conflicts.map((change) => (change.action === 'apply' ? { ...change, action: 'stop' } : change)),
  )
}

/** A file without a table is hand-written by now, and must not tell people to run Paddle's script. */
function adoptOrphans({ parsed }: Plan): Rewrite[] {
  return orphanOutputs(parsed).flatMap((orphan) => {
    const after = replacePaddleHeader(orphan, '')
    const edits = ["removed the header of Paddle's script, as the folder has no table"]
    return after === undefined ? [] : { path: orphan.file, before: orphan.text, after, edits }
  })
}

/** Two rewrites of one file, as one. */
function inOneStep(rewrites: readonly Rewrite[]): Rewrite[] {
  return [...groupBy(rewrites, ({ path }) => path)].map(([path, steps]) => ({
    path,
    before: steps[0]?.before,
    after: steps.at(-1)?.after ?? '',
    edits: steps.flatMap(({ edits }) => edits),
  }))
}

function rewritesFor({ plan, prepared }: ImportPlan, force: boolean): Rewrite[] | ReportedFailure {
  const { parsed, base } = plan
  const { tree, settings, dialects } = parsed.project
  const duplicates = findingsOf(ofKind(plan.changes, 'also-kept'))
  const errorsIn = groupBy([...plan.problems, ...duplicates].filter(isError), ({ file }) => file)
  const unreadable = parsed.found.tables
    .filter((file) => parsed.selection.isSelected(file))
    .map(parsed.pairOf)
  const problems = [
    ...coverageErrors(parsed),
    ...(force ? [] : conflictsIn(plan)),
    ...unreadable.flatMap((pair) =>
      pair instanceof Failure && !settings['only-new'] ? pair.findings : [],
    ),
  ]
  const adopts = !settings['only-new']
  const isTaken = (change: Change): boolean => isImportable(change) || (force && isConflict(change))
  const rewrites = changesBy(plan, ({ isOld }) => !isOld).flatMap(([pair, all]) => {
    const changes = all.filter(isTaken)
    const { file } = pair.source
    const faults = (errorsIn.get(file) ?? []).filter(({ code }) => ROW_FAULTS.includes(code))
    const faulty = new Set(faults.map(({ test }) => test))
    const decisions = decideImport(pair, {
      changes,
      left: all.filter((change) => !isTaken(change) && change.side !== 'neither'),
      faulty,
      comparison: base?.comparisonOf(pair),
    })
    if (decisions instanceof Failure) {
      problems.push(...decisions.findings)
      return []
    }
    const reorders = changes.some((change) => change.kind === 'order' && change.among === 'entries')
    return [
      rewriteTable(pair, decisions, { reorders, dialect: dialects?.get(file) }) ?? [],
      rewriteOutput(pair, { tree, changes, kept: decisions.kept, adopts }) ?? [],
    ].flat()
  })
  return problems.length > 0
    ? new ReportedFailure(problems)
    : inOneStep([...prepared, ...rewrites, ...(adopts ? adoptOrphans(plan) : [])])
}

/** What check says now, with what generate will repair as notices. */
function whatRemains({ diagnostics, stale, base }: Report): Report {
  const softened = diagnostics.map((finding): Diagnostic =>
    isError(finding) && finding.repairable ? { ...finding, severity: 'notice' } : finding,
  )
  return reportOf({ diagnostics: softened, stale, base })
}

function removesPaddleHeader({ before, after }: Rewrite): boolean {
  const script = 'gen_ut_cmakelists'
  return before !== undefined && before.includes(script) && !after.includes(script)
}

export async function importTables({ settings, ...rest }: Project): Promise<Report> {
  // To the plan, `force` means that the table wins. Here it means the opposite.
  const project = { ...rest, settings: { ...settings, force: false } }
  const history = new History(project)
  const planned = await planImport(project, history)
  const rewrites = planned instanceof Failure ? planned : rewritesFor(planned, settings.force)
  if (rewrites instanceof Failure) {
    return reportOf({ diagnostics: rewrites.findings, notes: ['Nothing was written.'] })
  }
  const failure = writeAll(project.root, rewrites)
  if (failure) return reportOf({ diagnostics: failure.findings })

  const parsed = await ParsedProject.of({ ...project, tree: diskTree(project.root) })
  await takeNotes(parsed, { written: rewrites, remaining: parsed.pairs().flatMap(diff) }, history)
  const notes = [
    ...(rewrites.length === 0 ? ['There is nothing to import.'] : []),
    ...(rewrites.some(removesPaddleHeader) ? [HOOK_NOTE] : []),
  ]
  return { ...whatRemains(check(await planFor(parsed, history))), notes, written: rewrites }
}
