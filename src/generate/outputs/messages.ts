// Puts the decided changes into words. Nothing reads these words again.
import { posix } from 'node:path'
import { groupBy, lazy, unique } from '../../collections/collections.js'
import { error, type Diagnostic, type Place } from '../../diagnostics/diagnostic.js'
import { counted, listed, quotedOrBlank, shorten, visible } from '../../diagnostics/wording.js'
import { codeOf, type Block } from './blocks.js'
import { followsRule, type Change, type ChangeOf, type Side } from './change.js'
import { SupportBlock } from './codec.js'
import { placeOfEdit, placesOfGaps } from './edit-places.js'
import { fixFor, isConflict } from './fixes.js'
import { KEEP_COMMENT } from './markers.js'
import { isBlank, type Pair } from './pair.js'

type FieldChanges = readonly [ChangeOf<'field'>, ...ChangeOf<'field'>[]]

/** Why neither command goes on. */
const DOUBTS: Partial<Record<Side, string>> = {
  both: 'Both files were changed here since they last agreed.',
  unknown: 'The history does not show which of the two files was changed.',
  shallow:
    'This clone is shallow, and lacks the commits that tell which file was changed. `git fetch --unshallow` gets them.',
}

class Messages {
  private readonly sourceName: string
  private readonly outputName: string
  /** Only a table can be imported into. */
  private readonly isTable: boolean
  private readonly gaps = lazy(() => placesOfGaps(this.pair))

  constructor(private readonly pair: Pair) {
    this.sourceName = posix.basename(pair.source.file)
    this.outputName = posix.basename(pair.source.outputFile)
    this.isTable = pair.source.codec.noun === 'row'
  }

  /** The fields of one entry that came from the same side. */
  fields(fields: FieldChanges): Diagnostic {
    const [first] = fields
    const { entry, found, block, side } = first
    const { source } = this.pair
    if (side === 'output') {
      const parts = fields.map(
        ({ field, from, to }) =>
          `${field} is now ${quotedOrBlank(from)}, but ${quotedOrBlank(to)} in ${this.sourceName}`,
      )
      const row = source.spell?.(
        entry,
        found,
        fields.map(({ field }) => field),
      )
      const hint =
        row === undefined
          ? this.editHint('Import keeps the edit.')
          : `The row should now read: \`${row}\``
      const message = `${entry.name} was edited in ${this.outputName}: ${parts.join('; ')}.`
      return this.judged(
        first,
        error('output-edited', message, {
          test: entry.name,
          hint,
          ...placeOfEdit(this.pair, block, entry),
        }),
      )
    }
    const parts = fields.map(
      ({ field, from, to }) =>
        `${field} is ${quotedOrBlank(to)} here, but ${quotedOrBlank(from)} in ${this.outputName}`,
    )
    const hint = side === 'neither' ? source.codec.styleHint?.(entry, found) : undefined
    const details = { test: entry.name, hint, ...source.placeOf(entry, first.field) }
    return this.judged(first, error('test-differs', `${entry.name}: ${parts.join('; ')}.`, details))
  }

  /** For any other change. Undefined if it needs no finding of its own. */
  other(change: Change): Diagnostic | undefined {
    const finding = this.describe(change)
    return finding && this.judged(change, finding)
  }

  private describe(change: Change): Diagnostic | undefined {
    switch (change.kind) {
      case 'header':
        return this.header()
      case 'conflict':
        return this.stale('has merge conflict markers')
      case 'missing':
        return isBlank(this.pair.output) || change.replaces ? undefined : this.missing(change)
      case 'extra':
        return this.extra(change)
      case 'outdated':
        return this.stale(
          `has an outdated form of ${change.item instanceof SupportBlock ? change.item.name : 'some blocks'}`,
        )
      case 'hand-written':
        return this.handWritten(change.block)
      case 'file-gone':
        return error(
          'missing-file',
          `${change.test} has a block here, but there is no ${change.file}.`,
          {
            ...this.placeOf(change.block),
            test: change.test,
            hint: 'Remove the test from this file, or bring its file back.',
          },
        )
      case 'also-kept':
        return error(
          'duplicate-test',
          `${change.entry.name} is also defined in a kept block of ${this.outputName}.`,
          {
            ...this.pair.source.placeOf(change.entry),
            test: change.entry.name,
            hint: 'Turn this into a # comment, or remove the kept block.',
          },
        )
      case 'order':
        return this.order(change)
      case 'port':
        return this.port(change)
      case 'field':
        return undefined
    }
  }

  /** Adds what the steps before have decided: the severity, and the command to advise. */
  private judged(change: Change, finding: Diagnostic): Diagnostic {
    if (change.action === 'leave') return { ...finding, severity: 'notice' }
    const doubt = change.action === 'stop' && followsRule(change) ? DOUBTS[change.side] : undefined
    const hint = doubt ? `${doubt} ${finding.hint ?? this.choiceHint()}` : finding.hint
    return { repairable: change.action === 'apply', fix: fixFor(change), ...finding, hint }
  }

  private choiceHint(): string {
    return `Make them agree by hand, or ${this.isTable ? 'take one side with --force' : 'generate with --force'}.`
  }

  private editHint(forTable: string): string {
    return this.isTable
      ? forTable
      : `Make the same edit in ${this.sourceName}, or generate with --force to undo it.`
  }

  private placeOf({ start }: Block): Place {
    return this.pair.output.text.place(start)
  }

  /** `reason` continues a sentence that starts with the output's name. */
  private stale(reason: string, hint?: string): Diagnostic {
    return error('stale-file', `${this.outputName} ${reason}.`, {
      file: this.pair.source.file,
      line: 1,
      hint,
    })
  }

  private header(): Diagnostic {
    const { state } = this.pair.output
    if (state !== 'foreign') return this.stale(state === 'empty' ? 'is empty' : 'does not exist')
    const message = `${this.outputName} does not say that it is generated, so it is not written.`
    const keep = this.isTable ? '`cmake-rig import` adopts it as it is' : 'Rename one of them'
    const hint = `${keep}. Generate with --force replaces it.`
    return error('hand-written', message, { file: this.pair.source.outputFile, line: 1, hint })
  }

  private missing({ item, side, action }: ChangeOf<'missing'>): Diagnostic {
    const { source } = this.pair
    const test = item instanceof SupportBlock ? undefined : item.name
    if (side === 'output' && (test !== undefined || action === 'stop')) {
      const message = `${item.name} was removed from ${this.outputName}, but ${test ? `is still in ${this.sourceName}` : 'the folder is still there'}.`
      const hint = this.editHint(
        test
          ? 'The row should now start with #, which switches it off.'
          : 'Import keeps the folder switched off.',
      )
      return error('output-edited', message, { test, hint, ...this.gaps().get(item) })
    }
    if (item instanceof SupportBlock) return this.stale(`lacks ${item.name}`)
    const message =
      side === 'both'
        ? `${item.name} was changed here, but removed from ${this.outputName}.`
        : `${item.name} is not in ${this.outputName}, so it never ${this.isTable ? 'runs' : 'applies'}.`
    const hint = source.hasFault(source.codec.keyOf(item))
      ? 'Correct the fault in this row first.'
      : undefined
    return error('test-not-generated', message, { test, hint, ...source.placeOf(item) })
  }

  private extra(change: ChangeOf<'extra'>): Diagnostic {
    const { item, block, side, action, isUsed, isRepeat } = change
    if (item instanceof SupportBlock) {
      if (side !== 'output' || action !== 'stop') return this.stale(`should not have ${item.name}`)
      const message = `${item.name} was added to ${this.outputName}, but generate would not write it.`
      return error('output-edited', message, { ...this.placeOf(block), hint: 'Import keeps it.' })
    }
    const message = isRepeat
      ? `${item.name} is in ${this.outputName} more often than in ${this.sourceName}.`
      : `${item.name} is in ${this.outputName}, but not in ${this.sourceName}.`
    const keep =
      isUsed && side === 'source'
        ? 'A kept block refers to it, so change that block first.'
        : this.isTable
          ? `\`cmake-rig import${isConflict(change) ? ' --force' : ''}\` gives it a row.`
          : `To keep it, add it to ${this.sourceName}.`
    const hint =
      action === 'apply'
        ? 'Generate removes it.'
        : `${keep} \`cmake-rig generate --prune\` removes it.`
    return error('test-not-in-table', message, { test: item.name, hint, ...this.placeOf(block) })
  }

  private handWritten(block: Block): Diagnostic {
    const { keys: [test] = [], reason = '' } = block.handWritten ?? {}
    const opening = codeOf(this.pair.output, block)
      .slice(0, 500)
      .split(')', 1)
      .join('')
      .replace(/\s+/g, ' ')
    const subject =
      test === undefined ? `The block ${visible(shorten(opening, 60))})` : `The block of ${test}`
    const keep = this.isTable
      ? '`cmake-rig import` makes rows of what it can, and keeps the rest by putting'
      : 'To keep it, put'
    return error('hand-written', `${subject} is hand-written: ${reason}.`, {
      ...this.placeOf(block),
      test,
      hint: `${keep} "${KEEP_COMMENT}" above it. Generate with --force discards it.`,
    })
  }

  private order({ items, side }: ChangeOf<'order'>): Diagnostic {
    const names = listed(
      items.map(({ name }) => name),
      5,
    )
    const block = this.pair.blockOf[this.pair.source.items.findIndex((item) => item === items[0])]
    if (side !== 'output' || !block) {
      return this.stale(`is not in the order of ${this.sourceName}`, `Out of place: ${names}.`)
    }
    const hint = this.editHint('The rows should now be in the same order.')
    return error('output-edited', `Blocks were moved in ${this.outputName}: ${names}.`, {
      ...this.placeOf(block),
      test: items[0]?.name,
      hint,
    })
  }

  private port({
    entries: [entry],
    width,
    from = 0,
    clash,
    action,
  }: ChangeOf<'port'>): Diagnostic | undefined {
    if (!entry) return undefined
    const details = { ...this.pair.source.placeOf(entry, 'num_port'), test: entry.name }
    if (action === 'stop') {
      const message = `${entry.name} needs ${counted(width, 'port')} in a row, but the pool has no such gap.`
      const hint = 'Lower num_port here or elsewhere, or widen "ports" in cmake-rig.yml.'
      return error('ports-exhausted', message, { ...details, hint })
    }
    if (!clash) return undefined
    const cause =
      clash.kind === 'outside'
        ? `which is not within the pool, ${clash.pool}`
        : `but ${clash.name || 'a block'} in ${clash.file} has ${portsText(clash.port, clash.width)}`
    const message = `${entry.name} has ${portsText(from, width)}, ${cause}.`
    return error('port-overlap', message, { ...details, hint: 'Generate moves it to free ports.' })
  }
}

function portsText(first: number, width: number): string {
  return width === 1 ? `port ${first}` : `ports ${first}-${first + width - 1}`
}

/** The reasons why a file is stale are one finding, as far as they are treated alike. */
function joinStale([first, ...others]: readonly Diagnostic[]): Diagnostic | [] {
  if (!first) return []
  const all = [first, ...others]
  return {
    ...first,
    message: unique(all.map(({ message }) => message)).join(' '),
    hint: all.find(({ hint }) => hint)?.hint,
    fix: all.find(({ fix }) => fix !== 'generate')?.fix ?? first.fix,
  }
}

function findingsInPair(pair: Pair, changes: readonly Change[]): Diagnostic[] {
  const messages = new Messages(pair)
  const reported = changes.filter(({ action }) => action !== 'ignore')
  const fields = reported.filter((change) => change.kind === 'field')
  const groups = [...groupBy(fields, ({ entry }) => entry).values()].flatMap((own) =>
    own.length === 1
      ? [own]
      : [...groupBy(own, ({ side, action }) => `${side} ${action}`).values()],
  )
  const findings = [
    ...groups.flatMap(([first, ...others]) => (first ? messages.fields([first, ...others]) : [])),
    ...reported.flatMap((change) => messages.other(change) ?? []),
  ]
  const stale = groupBy(
    findings.filter(({ code }) => code === 'stale-file'),
    ({ repairable }) => repairable,
  )
  return [
    ...[...stale.values()].flatMap(joinStale),
    ...findings.filter(({ code }) => code !== 'stale-file'),
  ]
}

export function findingsOf(changes: readonly Change[]): Diagnostic[] {
  return [...groupBy(changes, ({ pair }) => pair)].flatMap(([pair, own]) =>
    findingsInPair(pair, own),
  )
}
