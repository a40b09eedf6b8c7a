// What check, generate and import know about a project before they act.
import type { Diagnostic } from '../../diagnostics/diagnostic.js'
import type { Change } from '../outputs/change.js'
import type { Rewrite } from '../outputs/render.js'
import type { EarlierVersion } from './earlier-version.js'
import type { ParsedProject } from './parsed-project.js'

export interface Plan {
  readonly parsed: ParsedProject
  readonly changes: readonly Change[]
  /** The findings that generate leaves. An error among them stops it. */
  readonly findings: readonly Diagnostic[]
  /** The findings that generate repairs. It does not show them, so they are made only on request. */
  readonly repairs: () => readonly Diagnostic[]
  /** The outputs with the changes that generate applies. */
  readonly rewrites: readonly Rewrite[]
  /** The project in the base commit, if that was read. */
  readonly base?: EarlierVersion
}
