import fs from 'node:fs'
import { isSystemError } from './files.js'

/**
 * Standard output or standard error. `process.stdout` loads Node's stream and socket code on first
 * use, which is a seventh of a small run, so this writes to the descriptor as long as that works.
 */
export class Channel {
  private stream: NodeJS.WriteStream | undefined

  constructor(private readonly descriptor: 1 | 2) {}

  get hasColour(): boolean {
    if (!fs.fstatSync(this.descriptor).isCharacterDevice()) return false
    const stream = this.openStream()
    return stream.isTTY && stream.hasColors()
  }

  write(text: string): void {
    let rest = Buffer.from(text)
    try {
      while (!this.stream && rest.length > 0) {
        rest = rest.subarray(fs.writeSync(this.descriptor, rest))
      }
    } catch (thrown) {
      if (!isSystemError(thrown)) throw thrown
    }
    if (rest.length > 0) this.openStream().write(rest)
  }

  private openStream(): NodeJS.WriteStream {
    return (this.stream ??= (this.descriptor === 1 ? process.stdout : process.stderr).on(
      'error',
      ignoreClosedPipe,
    ))
  }
}

/** A reader such as `head` may go away before the report is out. */
function ignoreClosedPipe(failure: NodeJS.ErrnoException): void {
  if (failure.code !== 'EPIPE') throw failure
}

export const stdout = new Channel(1)
export const stderr = new Channel(2)
