// A manifest as the source of its output.
import { posix } from 'node:path'
import { fingerprint } from '../../cmake/call.js'
import { lazy } from '../../collections/collections.js'
import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.js'
import { ReportedFailure } from '../../diagnostics/failure.js'
import type { Project } from '../../project/project.js'
import { manifestOutput, PLAIN_OUTPUT } from '../sources/search.js'
import type { Source } from '../outputs/source.js'
import { commentedRules, readManifest, type Manifest } from './manifest.js'
import { POSITIONAL, RuleCodec, type Rule } from './rule.js'
import { signaturesOf } from './signatures.js'

function nameIn(key: string): string {
  return key.slice(key.indexOf('(') + 1, -1)
}

function placeOf({ source, rules }: Manifest, rule: Rule, field?: string): Place {
  const body = rules.get(rule)
  const entry =
    body?.kind === 'map' ? body.entries.find(({ key }) => key.text === field) : undefined
  return source.place((entry?.key ?? body)?.offset ?? 0)
}

/** Usually a matrix with a key that the name does not use. Each rule's text is reported once. */
function repeatedNames(manifest: Manifest, codec: RuleCodec): Diagnostic[] {
  const seen = new Set<string>()
  const repeats = new Map<unknown, Diagnostic>()
  for (const [rule, body] of manifest.rules) {
    const key = codec.keyOf(rule)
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

export function manifestSource(
  { tree, config }: Project,
  file: string,
): Source<Rule> | ReportedFailure {
  const outputFile = manifestOutput(file)
  if (posix.basename(outputFile) === PLAIN_OUTPUT) {
    const message = `${PLAIN_OUTPUT} is the output of tables, so a manifest cannot have this name.`
    return new ReportedFailure([error('bad-rule', message, { file, line: 1, hint: 'Rename it.' })])
  }
  const codec = new RuleCodec(signaturesOf(config))
  const { manifest, problems } = readManifest(tree, file, codec.signatures)
  if (!manifest) return new ReportedFailure(problems)

  const faulty = new Set(manifest.faultyText)
  // The names that a broken matrix would have given are not known.
  const isAnyFaulty = manifest.faultyText.some((each) => each.includes('${{'))
  const contentOf = (rule: Rule): string => fingerprint(codec.callsOf(rule))
  const commented = lazy(
    () => new Set(commentedRules(manifest.source, codec.signatures).map(contentOf)),
  )
  return {
    file,
    text: manifest.source.text,
    outputFile,
    codec,
    items: [...manifest.rules.keys()],
    problems: [...problems, ...repeatedNames(manifest, codec)],
    placeOf: (rule, field) => placeOf(manifest, rule, field),
    hasFault: (key) => isAnyFaulty || faulty.has(nameIn(key)),
    isCommentedOut: (rule) => commented().has(contentOf(rule)),
  }
}
