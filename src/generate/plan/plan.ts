// What check, generate and import know about a project before they act.
import type { Diagnostic } from '../../diagnostics/diagnostic.js'
import { findingsOf } from '../outputs/messages.js'
import type { Rewrite } from '../outputs/render.js'
import type { Differences } from './differences.js'
import type { EarlierVersion } from './earlier-version.js'
import type { ParsedProject } from './parsed-project.js'

export interface Plan extends Differences {
  readonly parsed: ParsedProject
  /** The outputs with the changes that generate applies. */
  readonly rewrites: readonly Rewrite[]
  /** The project in the base commit, if that was read. */
  readonly base?: EarlierVersion
}

/** The findings that generate leaves. An error among them stops it. */
export function findingsLeft({ problems, changes }: Plan): Diagnostic[] {
  return [...problems, ...findingsOf(changes.filter(({ action }) => action !== 'apply'))]
}

export function findingsRepaired({ changes }: Plan): Diagnostic[] {
  return findingsOf(changes.filter(({ action }) => action === 'apply'))
}
