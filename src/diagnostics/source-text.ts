// Positions in a file, for findings.
import type { Place } from './diagnostic.js'

/** A file's text, able to turn an offset into a line and a column. */
export class SourceText {
  private lineStarts?: number[]

  constructor(
    readonly file: string,
    readonly text: string,
    /** For a text made of some of a file's lines: the number that each has in the file. */
    private readonly lineNumbers?: readonly number[],
  ) {}

  /** Where the content starts: after the byte order mark, if there is one. */
  get start(): number {
    return this.text.startsWith('\ufeff') ? 1 : 0
  }

  get lineEnd(): string {
    return /\r\n?|\n/.exec(this.text)?.[0] ?? '\n'
  }

  /** The place of the text from `offset` to `end`, cut at the end of its first line. */
  place(offset: number, end?: number): Place & { line: number } {
    const starts = (this.lineStarts ??= this.findLineStarts())
    let index = 0
    for (let high = starts.length - 1; index < high;) {
      const middle = (index + high + 1) >> 1
      if ((starts[middle] ?? 0) <= offset) index = middle
      else high = middle - 1
    }
    const start = starts[index] ?? 0
    let stop = starts[index + 1] ?? this.text.length
    while (stop > start && '\r\n'.includes(this.text.charAt(stop - 1))) stop--
    const excerpt = this.text.slice(start, stop)
    return {
      file: this.file,
      line: this.lineNumbers?.[index] ?? index + 1,
      column: offset - start + 1,
      endColumn: Math.max(offset - start, Math.min((end ?? Infinity) - start, excerpt.length)) + 1,
      excerpt,
    }
  }

  private findLineStarts(): number[] {
    const starts = [this.start]
    const lineEnd = /\r\n?|\n/g
    while (lineEnd.test(this.text)) starts.push(lineEnd.lastIndex)
    return starts
  }
}
