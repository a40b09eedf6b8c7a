// Cuts a stream into lines.
const NEWLINE = 10
/** A program can print without a line end for as long as it likes. */
const LONGEST_LINE = 16_384

export class LineSplitter {
  private pending: Buffer = Buffer.alloc(0)

  /** The lines that this chunk completes. A very long line comes in several parts. */
  write(chunk: Buffer): string[] {
    const bytes = Buffer.concat([this.pending, chunk])
    const lineEnd = bytes.lastIndexOf(NEWLINE) + 1
    const end = bytes.length - lineEnd > LONGEST_LINE ? bytes.length : lineEnd
    this.pending = bytes.subarray(end)
    return end === 0 ? [] : splitLines(bytes.subarray(0, end))
  }

  /** The last line, if it has no line end. */
  end(): string[] {
    return this.pending.length === 0 ? [] : splitLines(this.pending)
  }
}

function splitLines(bytes: Buffer): string[] {
  return bytes
    .toString()
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
}
