import { posix } from 'node:path'
import { fingerprint } from '../cmake/call.js'
import { error, warning, type Diagnostic, type Place } from '../diagnostics/diagnostic.js'
import { lazy } from '../collections/collections.js'
import { compose, type Rewrite } from '../reconcile/compose.js'
import { readOutput } from '../reconcile/output.js'
import { revise } from '../reconcile/revision.js'
import type { Policy, Source } from '../reconcile/source.js'
import type { Project } from '../project/project.js'
import { manifestOutput, PLAIN_OUTPUT } from '../project/search.js'
import { commentedRules, readManifest, type Manifest } from './manifest.js'
import { POSITIONAL, RuleFormat, type Rule } from './rule.js'
import { signaturesOf } from './signatures.js'

export interface RulesPlan {
  rules: number
  rewrites: Rewrite[]
}

function nameIn(key: string): string {
  return key.slice(key.indexOf('(') + 1, -1)
}

function placeOf({ source, rules }: Manifest, rule: Rule, field?: string): Place {
  const body = rules.get(rule)
  const entry =
    body?.kind === 'map' ? body.entries.find(({ key }) => key.text === field) : undefined
  return source.place((entry?.key ?? body)?.offset ?? 0)
}

function manifestSource(
  manifest: Manifest,
  format: RuleFormat,
  base: () => Promise<Project | undefined>,
): Source<Rule> {
  const { file } = manifest.source
  const faulty = new Set(manifest.faultyText)
  // The names that a broken matrix would have given are not known.
  const holdsAll = manifest.faultyText.some((each) => each.includes('${{'))
  const printOf = (rule: Rule): string => fingerprint(format.callsOf(rule))
  const commented = lazy(
    () => new Set(commentedRules(manifest.source, format.signatures).map(printOf)),
  )
  return {
    file,
    format,
    items: [...manifest.rules.keys()],
    placeOf: (rule, field) => placeOf(manifest, rule, field),
    isHeld: (key) => holdsAll || faulty.has(nameIn(key)),
    isCommentedOut: (rule) => commented().has(printOf(rule)),
    async keysAtBase() {
      const then = await base()
      const rules = then && readManifest(then.tree, file, signaturesOf(then.config)).manifest?.rules
      return [...(rules?.keys() ?? [])].map((rule) => format.keyOf(rule))
    },
  }
}

/** Usually a matrix with a key that the name does not use. Each rule's text is reported once. */
function repeatedNames(manifest: Manifest, format: RuleFormat): Diagnostic[] {
  const seen = new Set<string>()
  const repeats = new Map<unknown, Diagnostic>()
  for (const [rule, body] of manifest.rules) {
    const key = format.keyOf(rule)
    const isNamed =
      !POSITIONAL.has(rule.command) &&
      rule.fields.some((each) => /^(?:target_)?name$/.test(each.key))
    if (isNamed && seen.has(key) && !repeats.has(body)) {
      const message = `More than one ${rule.command} is named ${rule.name}.`
      repeats.set(
        body,
        warning('shared-name', message, { ...placeOf(manifest, rule), test: rule.name }),
      )
    }
    seen.add(key)
  }
  return [...repeats.values()]
}

export async function planManifests(
  project: Project,
  files: readonly string[],
  policy: Policy,
  base: () => Promise<Project | undefined>,
): Promise<RulesPlan> {
  const { findings } = policy
  const signatures = signaturesOf(project.config)
  const format = new RuleFormat(signatures)
  const plan: RulesPlan = { rules: 0, rewrites: [] }
  for (const file of files) {
    const outputFile = manifestOutput(file)
    if (posix.basename(outputFile) === PLAIN_OUTPUT) {
      const message = `${PLAIN_OUTPUT} is the output of tables, so a manifest cannot have this name.`
      findings.add(error('bad-rule', message, { file, line: 1, hint: 'Rename it.' }))
      continue
    }
    const { manifest, problems } = readManifest(project.tree, file, signatures)
    for (const problem of problems) findings.add(problem)
    if (!manifest) continue
    for (const repeat of repeatedNames(manifest, format)) findings.add(repeat)
    plan.rules += manifest.rules.size

    const source = manifestSource(manifest, format, base)
    const output = readOutput(project.tree, outputFile, format, source.items)
    if (!('blocks' in output)) findings.add(output)
    const rewrite = 'blocks' in output ? compose(await revise(source, output, policy)) : undefined
    if (rewrite) plan.rewrites.push(rewrite)
  }
  return plan
}
