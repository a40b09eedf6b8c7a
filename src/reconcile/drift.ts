// The findings about an output that does not agree with its source.
import { posix } from 'node:path'
import { error, type Diagnostic, type Place } from '../diagnostics/diagnostic.js'
import { listed, quoted, shorten, visible } from '../diagnostics/wording.js'
import { textOf, type Block } from './blocks.js'
import type { Difference, Entry, Format } from './format.js'
import { KEEP_COMMENT } from './markers.js'

/** Why a block without a row is not simply removed. */
export type Obstacle = 'used' | 'unknown' | 'merged'

const show = (value: string): string => (value === '' ? 'blank' : quoted(value))

export function describeChange(differences: readonly Difference[]): string {
  return differences
    .map(({ field, wanted, found }) => `${field} ${show(found)} → ${show(wanted)}`)
    .join(', ')
}

function placeOf({ source, start }: Block<Entry>): Place {
  return source.place(start)
}

export class Drift {
  private readonly source: string
  private readonly output: string
  private readonly isTable: boolean

  constructor(
    private readonly sourceFile: string,
    private readonly outputFile: string,
    noun: Format<Entry>['noun'],
  ) {
    this.source = posix.basename(sourceFile)
    this.output = posix.basename(outputFile)
    this.isTable = noun === 'row'
  }

  /** `reason` continues a sentence that starts with the output's name. */
  stale(reason: string, hint?: string): Diagnostic {
    const details = { file: this.sourceFile, line: 1, hint, repairable: true }
    return error('stale-file', `${this.output} ${reason}.`, details)
  }

  misordered(names: string[]): Diagnostic {
    return this.stale(`is not in the order of ${this.source}`, `Out of place: ${listed(names, 5)}.`)
  }

  foreign(force: boolean): Diagnostic {
    const message = `${this.output} does not say that it is generated, so it is not written.`
    const keep = this.isTable ? 'Run `cmake-rig import` to adopt it as it is' : 'Rename one of them'
    const hint = `${keep}, or generate with --force to replace it.`
    return error('hand-written', message, {
      file: this.outputFile,
      line: 1,
      hint,
      repairable: force,
    })
  }

  handWritten(block: Block<Entry>, force: boolean): Diagnostic {
    const [test] = block.keys
    const opening = visible(shorten(textOf(block).split(')', 1).join('').replace(/\s+/g, ' '), 60))
    const subject = test === undefined ? `The block ${opening})` : `The block of ${test}`
    const mark = this.isTable ? ' (`cmake-rig import` does that)' : ''
    return error('hand-written', `${subject} is hand-written: ${this.source} cannot produce it.`, {
      ...placeOf(block),
      test,
      hint: `Put "${KEEP_COMMENT}" above it${mark}, or generate with --force to discard it.`,
      repairable: force,
    })
  }

  notInSource(
    block: Block<Entry>,
    { name }: Entry,
    isExtra: boolean,
    obstacle: Obstacle | undefined,
  ): Diagnostic {
    const message = isExtra
      ? `${name} is in ${this.output} more often than in ${this.source}.`
      : `${name} is in ${this.output}, but not in ${this.source}.`
    const adopt =
      this.isTable && obstacle === 'unknown'
        ? 'run `cmake-rig import` to give it a row'
        : `add it to ${this.source}`
    const doubt =
      obstacle === 'used'
        ? 'A kept block refers to it: change that block first'
        : `It may have been added by hand: ${adopt}`
    const hint = obstacle
      ? `${doubt}, or generate with --prune to remove it.`
      : 'Generate removes it.'
    return error('test-not-in-table', message, {
      ...placeOf(block),
      test: name,
      hint,
      repairable: !obstacle,
    })
  }

  notGenerated({ name }: Entry, place: Place): Diagnostic {
    const message = `${name} is not in ${this.output}, so it never ${this.isTable ? 'runs' : 'applies'}.`
    return error('test-not-generated', message, { ...place, test: name, repairable: true })
  }

  differs({ name }: Entry, differences: readonly Difference[], place: Place): Diagnostic {
    const dialect = differences.find(({ field }) => field === 'dialect')
    const details = { ...place, test: name, repairable: true }
    if (dialect && differences.length === 1) {
      const message = `${name} is written in the ${dialect.found} dialect, but the dialect is ${dialect.wanted}.`
      const hint = `To keep that form, set "dialect: ${dialect.found}" in cmake-rig.yml.`
      return error('test-differs', message, { ...details, hint })
    }
    const parts = differences.map(
      ({ field, wanted, found }) =>
        `${field} is ${show(wanted)} here, but ${show(found)} in ${this.output}`,
    )
    const cause = parts.join('; ') || `${this.output} spells it another way`
    return error('test-differs', `${name}: ${cause}.`, details)
  }

  alsoKept({ name }: Entry, place: Place): Diagnostic {
    return error('duplicate-test', `${name} is also defined in a kept block of ${this.output}.`, {
      ...place,
      test: name,
      hint: `Turn this into a # comment, or remove "${KEEP_COMMENT}" from the block.`,
    })
  }
}

/** One `stale-file` finding a file and severity. Until here each reason is judged on its own. */
export function foldStaleFiles(findings: readonly Diagnostic[]): Diagnostic[] {
  const folded = new Map<string, Diagnostic>()
  return findings.flatMap((finding) => {
    if (finding.code !== 'stale-file') return finding
    const key = `${finding.severity} ${finding.file ?? ''}`
    const first = folded.get(key)
    if (!first) return folded.set(key, { ...finding }).get(key) ?? []
    if (!first.message.endsWith(finding.message)) first.message += ` ${finding.message}`
    first.hint ??= finding.hint
    return []
  })
}
