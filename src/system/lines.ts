const NEWLINE = 10
/** A program can print without a line end for as long as it likes. */
const LONGEST_LINE = 16_384

/** A listener for a stream's chunks that calls `onLine` for each line, cut to a bounded length. */
export function lineListener(onLine: (line: string) => void): (chunk: Buffer) => void {
  let pending: Buffer = Buffer.alloc(0)
  const append = (part: Buffer): Buffer => {
    const room = part.subarray(0, LONGEST_LINE - pending.length)
    return pending.length === 0 ? room : Buffer.concat([pending, room])
  }
  return (chunk) => {
    let start = 0
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      const line = append(chunk.subarray(start, end)).toString()
      pending = pending.subarray(0, 0)
      start = end + 1
      onLine(line.endsWith('\r') ? line.slice(0, -1) : line)
    }
    pending = append(chunk.subarray(start))
  }
}
