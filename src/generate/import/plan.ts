// The plan that import works from. It is generate's plan, made again after each step that prepares the files.
import { groupBy } from '../../collections/collections.js'
import { Failure, type ReportedFailure } from '../../diagnostics/failure.js'
import type { Project } from '../../project/project.js'
import type { Dialect } from '../../project/settings.js'
import { overlay, treeWith } from '../../system/tree.js'
import { ofKind, type Change } from '../outputs/change.js'
import { isImportable } from '../outputs/fixes.js'
import { isBlank } from '../outputs/pair.js'
import type { Rewrite } from '../outputs/render.js'
import type { History } from '../plan/history.js'
import { makePlan } from '../plan/make-plan.js'
import type { Plan } from '../plan/plan.js'
import { select } from '../sources/selection.js'
import type { TablePair } from '../tables/source.js'
import type { Test } from '../tables/test.js'
import { betterDialect } from './dialect.js'
import { newTables } from './new-tables.js'
import { splitBlocks, type SplitOutput } from './split.js'

export interface ImportPlan {
  /** What the plan takes as written already. */
  readonly prepared: readonly Rewrite[]
  readonly plan: Plan
}

/** For each table that can be imported into, those of its changes that are wanted. */
export function changesBy(
  { parsed, changes }: Plan,
  isWanted: (change: Change) => boolean,
): [TablePair, Change<Test>[]][] {
  const byPair = groupBy(changes, ({ pair }) => pair)
  return parsed.tablePairs().flatMap((pair) => {
    const own = (byPair.get(pair) ?? []) as Change<Test>[]
    if (isBlank(pair.output) || own.some(({ kind, isOld }) => kind === 'header' && isOld)) return []
    return [[pair, own.filter(isWanted)]]
  })
}

function withRewrites(project: Project, rewrites: readonly Rewrite[]): Project {
  const texts = new Map(rewrites.map(({ path, after }) => [path, Buffer.from(after)]))
  return texts.size > 0 ? { ...project, tree: overlay(treeWith(texts), project.tree) } : project
}

function splitsIn(plan: Plan): SplitOutput[] {
  return changesBy(plan, isImportable).flatMap(([pair, changes]) => {
    const blocks = new Set(ofKind(changes, 'hand-written').map(({ block }) => block))
    if (blocks.size === 0 || pair.output.hasConflict) return []
    return splitBlocks(pair, blocks) ?? []
  })
}

/** The tables whose output is written in the other dialect. A dialect that was just chosen stays. */
function dialectsIn(plan: Plan): Map<string, Dialect> {
  const tellsDialect = (change: Change): boolean =>
    isImportable(change) ||
    (change.side === 'neither' && !plan.base?.comparisonOf(change.pair)?.isSourceEdited(change))
  const tables = plan.parsed.project.settings['only-new'] ? [] : changesBy(plan, tellsDialect)
  return new Map(
    tables.flatMap(([pair, changes]) => {
      const dialect = betterDialect(pair, changes)
      return dialect ? [[pair.source.file, dialect] as const] : []
    }),
  )
}

/** A test that was in hand-written code came from the output, whatever the history says. */
function withSplitTests(plan: Plan, splits: readonly SplitOutput[]): Plan {
  const namesIn = new Map(splits.map(({ path, names }) => [path, names]))
  const changes = plan.changes.map((change): Change => {
    const isSplit =
      change.kind === 'extra' && namesIn.get(change.pair.source.outputFile)?.has(change.item.name)
    return isSplit ? { ...change, side: 'output' } : change
  })
  return { ...plan, changes }
}

export async function planImport(
  onDisk: Project,
  history: History,
): Promise<ImportPlan | ReportedFailure> {
  const tables = onDisk.settings['only-new'] ? [] : newTables(onDisk.tree, await select(onDisk))
  const project = withRewrites(onDisk, tables)
  const first = await makePlan(project, history)
  if (first instanceof Failure) return first
  const [splits, dialects] = [splitsIn(first), dialectsIn(first)]
  if (splits.length + dialects.size === 0) return { prepared: tables, plan: first }
  const plan = await makePlan({ ...withRewrites(project, splits), dialects }, history)
  return plan instanceof Failure
    ? plan
    : { prepared: [...tables, ...splits], plan: withSplitTests(plan, splits) }
}
