// Divides what a batch prints among its cases, by the lines with which GoogleTest starts and ends each.
import { stripVTControlCharacters } from 'node:util'
import { LineSplitter } from '../../system/lines.js'
import { now } from '../results/events.js'
import type { AttemptLog } from './logs.js'
import type { OutputSearch } from './output-search.js'

/** A case's last line may lack its line end, so the mark need not start a line. */
const MARK = /\[ +(RUN|OK|SKIPPED|FAILED) +\] ([^\s,]+)/
const SUMMARY = /^\[ {2}PASSED {2}\] \d+ tests?\./
/** The summary lists the skipped cases, which must not make the others look skipped. */
const LISTED_AS_SKIPPED = /^\[ {2}SKIPPED \] /

export interface CaseRun {
  readonly log: AttemptLog
  readonly search: OutputSearch
  readonly began: number
  /** Undefined if it has not ended. */
  ended?: number
  hasFailed: boolean
}

export interface CaseWatcher {
  /** Undefined if the case is not one of the batch. */
  open(name: string): Pick<CaseRun, 'log' | 'search'> | undefined
  /** Gets the lines that belong to no case, such as those of a suite's set-up. */
  onSharedLine(line: Buffer): void
  onCaseLine(run: CaseRun, line: Buffer): void
  onCaseEnd(run: CaseRun): void
}

export class BatchOutput {
  /** By name, the cases that have begun. */
  readonly runs = new Map<string, CaseRun>()
  /** Whether GoogleTest has come to its summary. */
  isComplete = false
  /** How often a case has begun or ended. */
  marks = 0
  private readonly lines = new LineSplitter()
  private current: { name: string; run: CaseRun } | undefined

  constructor(private readonly watcher: CaseWatcher) {}

  write(chunk: Buffer): void {
    for (const line of this.lines.write(chunk)) this.read(line)
  }

  end(): void {
    for (const line of this.lines.end()) this.read(line)
  }

  private read(line: string): void {
    const plain = stripVTControlCharacters(line)
    const [, mark, name = ''] = MARK.exec(plain) ?? []
    // A case that runs GoogleTest itself prints marks too, so only those between cases start one.
    if (!this.current && mark === 'RUN') this.begin(name)
    const { current, watcher } = this
    const bytes = Buffer.from(`${line}\n`)
    if (!current) {
      if (!(this.isComplete && LISTED_AS_SKIPPED.test(plain))) watcher.onSharedLine(bytes)
      this.isComplete ||= SUMMARY.test(plain)
      return
    }
    watcher.onCaseLine(current.run, bytes)
    if (mark === 'RUN' || name !== current.name) return
    current.run.ended = now()
    current.run.hasFailed ||= mark === 'FAILED'
    this.current = undefined
    watcher.onCaseEnd(current.run)
    this.marks++
  }

  private begin(name: string): void {
    // With --gtest_repeat, a case begins several times.
    const earlier = this.runs.get(name)
    const opened = earlier ?? this.watcher.open(name)
    if (!opened) return
    const run = { hasFailed: false, began: now(), ...opened, ended: undefined }
    this.runs.set(name, run)
    this.current = { name, run }
    this.marks++
  }
}
