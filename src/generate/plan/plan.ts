// What check, generate and import know about a project before they act.
import { isError, type Diagnostic } from '../../diagnostics/diagnostic.js'
import type { Change } from '../outputs/change.js'
import type { Rewrite } from '../outputs/render.js'
import type { EarlierVersion } from './earlier-version.js'
import type { ParsedProject } from './parsed-project.js'

export interface Plan {
  readonly parsed: ParsedProject
  readonly changes: readonly Change[]
  readonly findings: readonly Diagnostic[]
  /** The outputs with the changes that generate applies. */
  readonly rewrites: readonly Rewrite[]
  /** The project in the base commit, if that was read. */
  readonly base?: EarlierVersion
}

/** Whether generate has to stop, because a finding needs a person. */
export function isBlocked(findings: readonly Diagnostic[]): boolean {
  return findings.some((finding) => isError(finding) && !finding.repairable)
}
