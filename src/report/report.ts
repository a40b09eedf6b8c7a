// The report that every command returns, and the order of its findings.
import { CODES, isError, type Code, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted } from '../diagnostics/wording.js'
import { compareText } from '../collections/collections.js'
import type { Rewrite } from '../generate/outputs/render.js'
import type { Timeline } from '../run/results/timeline.js'

/** A table for people to read. Its cells are plain text. */
export interface Listing {
  title: string
  columns: readonly string[]
  rows: readonly (readonly string[])[]
}

/** What a task found and did. */
export interface Report {
  diagnostics: readonly Diagnostic[]
  /** Sentences that sum the run up. */
  notes: readonly string[]
  listings: readonly Listing[]
  timelines: readonly Timeline[]
  /** The outputs that did not agree with their sources when the run began. */
  stale: readonly string[]
  /** The changes that generate would make. */
  pending: readonly Rewrite[]
  written: readonly Rewrite[]
  /** The id of the base commit, if it was read. */
  base?: string
}

export function reportOf(parts: Partial<Report>): Report {
  return {
    diagnostics: [],
    notes: [],
    listings: [],
    timelines: [],
    stale: [],
    pending: [],
    written: [],
    ...parts,
  }
}

export function combine(reports: readonly Report[]): Report {
  return {
    diagnostics: reports.flatMap((report) => report.diagnostics),
    notes: reports.flatMap((report) => report.notes),
    listings: reports.flatMap((report) => report.listings),
    timelines: reports.flatMap((report) => report.timelines),
    stale: reports.flatMap((report) => report.stale),
    pending: reports.flatMap((report) => report.pending),
    written: reports.flatMap((report) => report.written),
    base: reports.find(({ base }) => base)?.base,
  }
}

export function hasErrors({ diagnostics }: Pick<Report, 'diagnostics'>): boolean {
  return diagnostics.some(isError)
}

export const SEVERITIES = ['error', 'warning', 'notice'] as const
const WRONG_USE: readonly Code[] = ['bad-usage', 'bad-config', 'bad-base']

export function exitStatus({ diagnostics }: Report): number {
  const errors = diagnostics.filter(isError)
  return errors.some(({ code }) => WRONG_USE.includes(code)) ? 2 : Number(errors.length > 0)
}

export function byPlace(a: Diagnostic, b: Diagnostic): number {
  return (
    compareText(a.file ?? '', b.file ?? '') ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0)
  )
}

/** What needs a person comes before what generate repairs. */
export function byUrgency(a: Diagnostic, b: Diagnostic): number {
  const rank = ({ severity, repairable }: Diagnostic): number =>
    2 * SEVERITIES.indexOf(severity) + (repairable ? 1 : 0)
  return rank(a) - rank(b)
}

export function byImportance(a: Diagnostic, b: Diagnostic): number {
  return byUrgency(a, b) || CODES.indexOf(a.code) - CODES.indexOf(b.code)
}

/** `2 errors, 1 warning`, or nothing. */
export function tally({ diagnostics }: Report): string {
  return SEVERITIES.flatMap((severity) => {
    const { length } = diagnostics.filter((each) => each.severity === severity)
    return length > 0 ? counted(length, severity) : []
  }).join(', ')
}
