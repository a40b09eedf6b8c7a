// Looks for a test's patterns in its output, as it comes. Patterns see the text as CTest prepares it:
// a NUL ends a line too, carriage returns before a line's end are dropped, the last line gets a line
// break, and lines with CTest's own tags are left out.
import type { Search } from '../../cmake/pattern-search.js'
import type { PatternProperty, Patterns, TestPattern } from '../suite/patterns.js'

const [NUL, NEWLINE, RETURN] = [0, 10, 13]
const [NEWLINE_BYTES, RETURN_BYTES] = [Buffer.of(NEWLINE), Buffer.of(RETURN)]
const MOST_HELD_BACK = 64 * 1024

interface Searching {
  readonly pattern: TestPattern
  /** After the last whole line. */
  settled: Search
  /** After the part of the next line that has come. */
  current: Search
}

export class OutputSearch {
  private readonly searches: Searching[]
  /** Finds out whether the current line has a tag. */
  private tagSearch: Search | undefined
  private isInLine = false
  private heldBack: Buffer = Buffer.alloc(0)
  /** The carriage returns at the end so far. They count only if more of the line follows. */
  private returns = 0
  /** The pattern of TIMEOUT_AFTER_MATCH counts once, at the first line at whose end it matches. */
  private hasNewTimeout = false

  constructor(
    patterns: readonly TestPattern[],
    private readonly rules: Pick<Patterns, 'hiddenLine' | 'withOldPaths'>,
    private readonly onTimeoutPattern: () => void,
  ) {
    this.searches = patterns.map((pattern) => ({
      pattern,
      settled: pattern.search,
      current: pattern.search,
    }))
    this.tagSearch = rules.hiddenLine
  }

  write(chunk: Buffer): void {
    if (this.searches.length === 0) return
    const { withOldPaths } = this.rules
    this.search(withOldPaths ? withOldPaths(this.wholeLinesWith(chunk)) : chunk)
  }

  end(): void {
    this.search(this.rules.withOldPaths?.(this.heldBack) ?? this.heldBack)
    if (!this.isInLine) return
    this.keepReturns()
    this.endLine()
  }

  /** Holds back the start of a line, since a path may go on in the next chunk. */
  private wholeLinesWith(chunk: Buffer): Buffer {
    const all = Buffer.concat([this.heldBack, chunk])
    const lineStart = all.lastIndexOf(NEWLINE) + 1
    const end = all.length - lineStart > MOST_HELD_BACK ? all.length : lineStart
    this.heldBack = all.subarray(end)
    return all.subarray(0, end)
  }

  private search(chunk: Buffer): void {
    let start = 0
    for (let index = 0; index < chunk.length; index++) {
      if (chunk[index] !== NEWLINE && chunk[index] !== NUL) continue
      this.addToLine(chunk, start, index)
      this.returns = 0
      this.endLine()
      start = index + 1
    }
    this.addToLine(chunk, start, chunk.length)
  }

  /** The text of a pattern of that property which has matched. */
  found(property: PatternProperty): string | undefined {
    return this.searches.find(
      ({ pattern, settled }) => pattern.property === property && settled.isFound,
    )?.pattern.text
  }

  private addToLine(chunk: Buffer, start: number, end: number): void {
    let textEnd = end
    while (textEnd > start && chunk[textEnd - 1] === RETURN) textEnd--
    if (textEnd > start) {
      this.keepReturns()
      this.advance(chunk, start, textEnd)
    }
    this.returns += end - textEnd
    this.isInLine ||= end > start
  }

  private keepReturns(): void {
    for (; this.returns > 0; this.returns--) this.advance(RETURN_BYTES, 0, 1)
  }

  private advance(bytes: Buffer, start: number, end: number): void {
    for (const search of this.searches) search.current = search.current.after(bytes, start, end)
    this.tagSearch = this.tagSearch?.after(bytes, start, end)
  }

  private endLine(): void {
    const isHidden = this.tagSearch?.isFound
    for (const search of this.searches) {
      if (!isHidden) search.settled = search.current.after(NEWLINE_BYTES)
      search.current = search.settled
    }
    this.tagSearch = this.rules.hiddenLine
    this.isInLine = false
    if (!isHidden && !this.hasNewTimeout && this.found('TIMEOUT_AFTER_MATCH') !== undefined) {
      this.hasNewTimeout = true
      this.onTimeoutPattern()
    }
  }
}
