// Where the log of a run goes: to a stream, perhaps with a status that is redrawn below it, and to a file.
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { catchSystemError } from '../system/files.js'
import { appendToFile, writeFiles } from '../system/scratch.js'
import { painter, type Paint } from './text.js'

export interface LogStream {
  readonly stream: NodeJS.WriteStream
  /** Makes text from a test safe to print there. */
  readonly escape: (text: string) => string
}

/** With wrapping off, each line of the status takes one row, however wide its characters are. */
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h']
const eraseRows = (count: number): string => (count > 0 ? `\x1b[${count}F\x1b[J` : '')

export class LogOutput {
  readonly isTerminal: boolean
  readonly paint: Paint
  /** Why the file could not be written. */
  failure: ReportedFailure | undefined
  private status: readonly string[] = []
  private caughtUp: Promise<void> | undefined
  /** A stream that has failed never catches up. */
  private isBroken = false
  private readonly onError = (): void => {
    this.isBroken = true
  }

  /** Without a stream, nothing is shown. `file` gets the log in any case. */
  constructor(
    private readonly target: LogStream | undefined,
    private readonly file: string | undefined,
  ) {
    const stream = target?.stream.on('error', this.onError)
    const { TERM, CI } = process.env
    // Some CI systems give a job a terminal, but keep all that it has printed as a log.
    this.isTerminal = Boolean(stream?.isTTY) && TERM !== 'dumb' && !CI
    this.paint = painter(Boolean(stream?.isTTY && stream.hasColors()))
    this.changeFile((name) => {
      writeFiles(path.dirname(name), { [path.basename(name)]: '' })
    })
  }

  print(lines: readonly string[]): void {
    if (lines.length === 0) return
    const text = `${lines.join('\n')}\n`
    this.draw(text, this.status)
    this.changeFile((name) => {
      appendToFile(name, stripVTControlCharacters(text))
    })
  }

  printText(text: string): void {
    if (text.trim() !== '') this.print([text.trimEnd()])
  }

  showStatus(lines: readonly string[]): void {
    // Rows that have left the screen cannot be erased.
    const { rows = 0 } = this.target?.stream ?? {}
    this.draw('', lines.slice(0, Math.max(1, Math.floor(rows / 2))))
  }

  /** If whoever reads the stream is behind, a promise that they have caught up or gone. */
  backlog(): Promise<void> | undefined {
    const stream = this.target?.stream
    if (!stream?.writableNeedDrain || this.isBroken) return undefined
    return (this.caughtUp ??= new Promise((resolve) => {
      const done = (): void => {
        stream.off('drain', done).off('error', done)
        this.caughtUp = undefined
        resolve()
      }
      stream.on('drain', done).on('error', done)
    }))
  }

  close(): void {
    if (this.status.length > 0) this.draw('', [])
  }

  private draw(text: string, status: readonly string[]): void {
    if (!this.target || this.isBroken) return
    const below =
      status.length > 0
        ? WRAP_OFF + status.map((line) => `${this.paint('cyan', line)}\n`).join('') + WRAP_ON
        : ''
    this.target.stream.write(eraseRows(this.status.length) + this.target.escape(text) + below)
    this.status = status
  }

  private changeFile(change: (file: string) => void): void {
    const { file } = this
    const refusal =
      file === undefined || this.failure
        ? undefined
        : catchSystemError(() => {
            change(file)
          })
    if (refusal instanceof Failure) {
      this.failure = new ReportedFailure([
        error('write-failed', refusal.about('ctest-args: --output-log')),
      ])
    }
  }
}
