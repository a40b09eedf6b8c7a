// Import makes each table say what its output says. It works from the same plan as generate.
import { groupBy } from '../collections/collections.js'
import { isError, type Code, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { decideImport } from '../generate/import/decisions.js'
import { betterDialect } from '../generate/import/dialect.js'
import { rewriteOutput } from '../generate/import/output-text.js'
import { rewriteTable } from '../generate/import/table-text.js'
import { makePlan } from '../generate/plan/make-plan.js'
import type { Plan } from '../generate/plan/plan.js'
import { orphanOutputs } from '../generate/plan/warnings.js'
import { History } from '../generate/plan/history.js'
import type { Project } from '../project/project.js'
import type { Change, Side } from '../generate/outputs/change.js'
import { replacePaddleHeader } from '../generate/outputs/markers.js'
import { isBlank } from '../generate/outputs/pair.js'
import type { Rewrite } from '../generate/outputs/render.js'
import { reportOf, type Report } from '../report/report.js'
import { diskTree } from '../system/disk-tree.js'
import { writeAll } from '../system/write.js'
import type { TablePair } from '../generate/tables/source.js'
import type { Test } from '../generate/tables/test.js'
import { check, coverageErrors } from './regenerate.js'

const ROW_FAULTS: readonly Code[] = ['bad-table', 'bad-cell', 'missing-file', 'duplicate-test']

const HOOK_NOTE =
  "Paddle's gen_ut_cmakelists.py cannot read comments in a table, and discards kept blocks: " +
  'replace its pre-commit hook in the same commit.'

/** For each table that can be imported into, the changes that are new and did not come from the table. */
function changesToImport({ parsed, changes }: Plan): [TablePair, Change<Test>[]][] {
  const sides: Side[] = [
    'output',
    'unknown',
    ...(parsed.project.settings.force ? (['both'] as const) : []),
  ]
  const byPair = groupBy(changes, ({ pair }) => pair)
  return parsed.tablePairs().flatMap((pair) => {
    const own = (byPair.get(pair) ?? []) as Change<Test>[]
    if (isBlank(pair.output) || own.some(({ kind, isOld }) => kind === 'header' && isOld)) return []
    return [[pair, own.filter(({ side, isOld }) => sides.includes(side) && !isOld)]]
  })
}

/** The plan, with each table in the dialect that its output is written in. */
async function planImport(project: Project): Promise<Plan | ReportedFailure> {
  const history = new History(project)
  const plan = await makePlan(project, history)
  if (plan instanceof Failure || project.settings['only-new']) return plan
  const dialects = new Map(
    changesToImport(plan).flatMap(([pair, changes]) => {
      const dialect = betterDialect(pair, changes)
      return dialect ? [[pair.source.file, dialect] as const] : []
    }),
  )
  return dialects.size > 0 ? makePlan({ ...project, dialects }, history) : plan
}

/** A file without a table is hand-written by now, and must not tell people to run Paddle's script. */
function adoptOrphans({ parsed }: Plan): Rewrite[] {
  return orphanOutputs(parsed).flatMap((orphan) => {
    const after = replacePaddleHeader(orphan, '')
    const edits = ["removed the header of Paddle's script, as the folder has no table"]
    return after === undefined ? [] : { path: orphan.file, before: orphan.text, after, edits }
  })
}

function rewritesFor(plan: Plan): Rewrite[] | ReportedFailure {
  const { parsed, earlier } = plan
  const { tree, settings, dialects } = parsed.project
  const errorsIn = groupBy(plan.findings.filter(isError), ({ file }) => file)
  const unreadable = parsed.found.tables
    .filter((file) => parsed.selection.isSelected(file))
    .map(parsed.pairOf)
  const problems = [
    ...coverageErrors(parsed),
    ...unreadable.flatMap((pair) =>
      pair instanceof Failure && !settings['only-new'] ? pair.findings : [],
    ),
  ]
  const adopts = !settings['only-new']
  const rewrites = changesToImport(plan).flatMap(([pair, changes]) => {
    const { file } = pair.source
    const faults = (errorsIn.get(file) ?? []).filter(({ code }) => ROW_FAULTS.includes(code))
    const faulty = new Set(faults.map(({ test }) => test))
    const decisions = decideImport(pair, {
      changes,
      faulty,
      comparison: earlier[0]?.comparisonOf(pair),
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
    : [...rewrites, ...(adopts ? adoptOrphans(plan) : [])]
}

/** What check says now, with what generate will repair as notices. */
async function whatRemains(project: Project): Promise<Report> {
  const { report } = await check({ ...project, tree: diskTree(project.root) })
  const diagnostics = report.diagnostics.map((finding): Diagnostic =>
    isError(finding) && finding.repairable
      ? { ...finding, severity: 'notice', fix: finding.fix === 'both' ? 'both' : 'generate' }
      : finding,
  )
  return reportOf({ diagnostics, stale: report.stale, base: report.base })
}

export async function importTables(project: Project): Promise<Report> {
  const plan = await planImport(project)
  const rewrites = plan instanceof Failure ? plan : rewritesFor(plan)
  if (rewrites instanceof Failure) {
    return reportOf({ diagnostics: rewrites.findings, notes: ['Nothing was written.'] })
  }
  const failure = writeAll(project.root, rewrites)
  if (failure) return reportOf({ diagnostics: failure.findings })

  const leavesScript = rewrites.some(
    ({ before, after }) =>
      [before, after].map((text) => text?.includes('gen_ut_cmakelists')).join() === 'true,false',
  )
  const notes = [
    ...(rewrites.length === 0 ? ['There is nothing to import.'] : []),
    ...(leavesScript ? [HOOK_NOTE] : []),
  ]
  return { ...(await whatRemains(project)), notes, written: rewrites }
}
