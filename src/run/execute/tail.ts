/** The last lines of a text that may be of any length. */
export class Tail {
  private lines: string[] = []
  private length = 0

  constructor(private readonly limit: number) {}

  add(line: string): void {
    this.lines.push(line)
    this.length += line.length + 1
    if (this.length > 2 * this.limit) {
      this.lines = [this.last(this.limit)]
      this.length = this.limit
    }
  }

  /** A copy, because a slice would keep the whole text in memory. */
  last(characters: number): string {
    return Buffer.from(this.lines.join('\n').slice(-characters)).toString()
  }
}
