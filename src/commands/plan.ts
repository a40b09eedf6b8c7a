// The one computation behind check and generate.
import { posix } from 'node:path'
import { error, isError, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Findings } from '../diagnostics/findings.js'
import { Failure } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { SourceText } from '../diagnostics/source-text.js'
import { quoted } from '../diagnostics/wording.js'
import { child, readSource } from '../system/tree.js'
import type { Rewrite } from '../reconcile/compose.js'
import { saysGenerated } from '../reconcile/markers.js'
import type { Project } from '../project/project.js'
import {
  manifestOutput,
  PADDLE_OUTPUT,
  PLAIN_OUTPUT,
  search,
  TABLE_NAME,
} from '../project/search.js'
import type { Found } from '../project/search.js'
import { select, type Selection } from '../project/selection.js'
import { planTables, type TablesPlan } from '../tables/plan.js'
import type { History } from '../project/history.js'

export interface Plan {
  found: Found
  selection: Selection
  findings: readonly Diagnostic[]
  rewrites: readonly Rewrite[]
  tables: TablesPlan
  rules: number
}

function orphanOutputs(
  { tree }: Project,
  found: Found,
  selection: Selection,
  tables: TablesPlan,
): Diagnostic[] {
  const outputOf = new Map(tables.tables.map(({ file, outputFile }) => [file, [outputFile]]))
  const eitherOutput = (table: string): string[] =>
    [PADDLE_OUTPUT, PLAIN_OUTPUT].map((name) => child(posix.dirname(table), name))
  const owned = new Set([
    ...found.tables.flatMap((table) => outputOf.get(table) ?? eitherOutput(table)),
    ...found.manifests.map(manifestOutput),
  ])
  return found.cmakeFiles.flatMap((file) => {
    if (owned.has(file) || !selection.isSelected(file)) return []
    const source = readSource(tree, file, LIMITS.outputBytes, 'bad-cmake')
    if (!(source instanceof SourceText) || !saysGenerated(source)) return []
    const message = `${posix.basename(file)} is generated, but its ${TABLE_NAME} or manifest is gone.`
    const hint = 'Delete it, or remove its header and keep it by hand.'
    return warning('orphan-output', message, { file, line: 1, hint })
  })
}

/** The plan for one version of the project. Findings that `earlier` has become notices. */
async function planFor(
  project: Project,
  base: () => Promise<Project | undefined>,
  earlier: readonly Diagnostic[] = [],
): Promise<Plan> {
  const found = search(project.tree)
  const selection = await select(project)
  const findings = new Findings(earlier)
  const policy = { prune: project.settings.prune, force: project.settings.force, findings }

  const tables = await planTables(project, found, selection, policy, base)
  const manifests = found.manifests.filter((file) => selection.isSelected(file))
  const { rules, rewrites } =
    manifests.length === 0
      ? { rules: 0, rewrites: [] }
      : await (await import('../manifests/plan.js')).planManifests(project, manifests, policy, base)
  for (const orphan of orphanOutputs(project, found, selection, tables)) findings.add(orphan)
  return {
    found,
    selection,
    findings: findings.all,
    rewrites: [...tables.rewrites, ...rewrites],
    tables,
    rules,
  }
}

/** The plan for a commit on its own, with no base to look back to. */
export function planAlone(project: Project): Promise<Plan> {
  return planFor(project, () => Promise.resolve(undefined))
}

/** The plan, or the error that `only-new` has no base to compare with. */
export async function makePlan(project: Project, history: History): Promise<Plan | Diagnostic> {
  const readableBase = async (): Promise<Project | undefined> => {
    const base = await history.base()
    return base instanceof Failure ? undefined : base
  }
  if (!project.settings['only-new']) return planFor(project, readableBase)
  const base = await history.base()
  if (base instanceof Failure) {
    const message = base.about(`only-new cannot read the base, ${quoted(await history.baseName())}`)
    return error('bad-base', message, {
      hint: 'Name a commit that the checkout has or can fetch with "base".',
    })
  }
  return planFor(project, readableBase, (await planAlone(base)).findings)
}

/** Whether generate has to stop. */
export function isBlocked({ findings }: Plan): boolean {
  return findings.some((finding) => isError(finding) && !finding.repairable)
}
