// The log of a run, as it happens: a line for each test that ends, with the output of a failure.
import { counted, duration, oneLine, visible } from '../diagnostics/wording.js'
import { now, type EventOf, type Execution, type RunEvent } from '../run/results/events.js'
import type { RunLog } from '../run/runner.js'
import type { CtestArguments } from '../run/suite/ctest-args.js'
import { titleOf, type ListedTest } from '../run/suite/listing.js'
import { LineSplitter } from '../system/lines.js'
import { statusLines, type RunningTest, type RunStatus } from './live-status.js'
import type { LogOutput } from './log-output.js'
import type { Style } from './text.js'

const TICK_MS = 250
/** A test is named when it has run for so long, and again each time that its time has doubled. */
const LONG_SECONDS = 60

const MARKS: Record<Execution['outcome'], [word: string, style: Style]> = {
  passed: ['PASS', 'green'],
  skipped: ['SKIP', 'yellow'],
  failed: ['FAIL', 'red'],
  lost: ['STOP', 'red'],
}

interface Watched extends RunningTest {
  readonly lines: LineSplitter
  nextNotice: number
}

export class ProgressLog implements RunLog {
  private readonly running = new Map<ListedTest, Watched>()
  /** By cause: the first test that has failed of it. */
  private readonly firstOfCause = new Map<string, ListedTest>()
  private readonly timer = setInterval(() => {
    this.tick()
  }, TICK_MS).unref()
  private counts: RunStatus['counts'] | undefined
  private began: number | undefined

  constructor(
    private readonly output: LogOutput,
    private readonly verbosity: CtestArguments['verbosity'],
    /** The labels of the GPUs that we hand out. */
    private readonly gpus: readonly string[],
  ) {}

  on(event: RunEvent): void {
    switch (event.kind) {
      case 'round':
        this.began ??= now()
        this.counts = { total: event.tests, passed: 0, failed: 0, skipped: 0, lost: 0 }
        this.output.print([
          `${event.retry > 0 ? `Retry ${event.retry}: running` : 'Running'} ${counted(event.tests, 'test')}.`,
        ])
        break
      case 'again':
        if (this.counts) this.counts.total++
        this.output.print([`Running ${oneLine(titleOf(event.test))} again on another GPU.`])
        break
      case 'start':
        this.running.set(event.test, {
          name: titleOf(event.test),
          gpus: event.held.gpus,
          began: now(),
          lines: new LineSplitter(),
          nextNotice: LONG_SECONDS,
        })
        if (this.verbosity === 'verbose') {
          this.output.print([`Start ${event.test.number}: ${oneLine(titleOf(event.test))}`])
        }
        break
      case 'output':
        if (this.verbosity === 'verbose') {
          this.printOutput(event.test, this.running.get(event.test)?.lines.write(event.chunk))
        }
        break
      case 'end':
        this.printEnd(event)
        this.showStatus()
        break
      case 'batch end':
        this.printOutput(event.test, this.running.get(event.test)?.lines.end())
        this.running.delete(event.test)
        break
      case 'message':
        this.output.printText(event.text)
    }
  }

  backlog(): Promise<void> | undefined {
    return this.output.backlog()
  }

  close(): void {
    clearInterval(this.timer)
    this.output.close()
  }

  private printOutput({ number }: ListedTest, lines: readonly string[] = []): void {
    this.output.print(lines.map((line) => `${number}: ${line}`))
  }

  private printEnd({ test, execution, willRepeat }: EventOf<'end'>): void {
    const { outcome, reason, seconds } = execution
    this.printOutput(test, this.running.get(test)?.lines.end())
    this.running.delete(test)
    if (!this.counts) return
    if (!willRepeat) this.counts[outcome]++
    if (outcome === 'passed' && this.verbosity === 'progress' && this.output.isTerminal) return

    const { total, passed, failed, skipped, lost } = this.counts
    const position = `${passed + failed + skipped + lost + Number(willRepeat)}/${total}`.padStart(
      2 * String(total).length + 1,
    )
    const [word, style] = MARKS[outcome]
    const why = outcome === 'failed' ? `: ${oneLine(reason)}` : ''
    const line = `${position} ${this.output.paint(style, word)} ${seconds.toFixed(2).padStart(7)}s  ${oneLine(titleOf(test))}${why}`
    this.output.print([line, ...this.outputOfFailure(test, execution)])
  }

  private outputOfFailure(test: ListedTest, { outcome, output, cause = '' }: Execution): string[] {
    if (
      outcome === 'passed' ||
      outcome === 'skipped' ||
      output === '' ||
      this.verbosity === 'verbose'
    ) {
      return []
    }
    const first = this.firstOfCause.get(cause)
    if (first && first !== test) {
      return [`    It failed in the same way as ${oneLine(titleOf(first))}.`]
    }
    if (cause !== '') this.firstOfCause.set(cause, test)
    return visible(output)
      .split('\n')
      .map((line) => `    ${line}`)
  }

  private tick(): void {
    for (const test of this.running.values()) {
      if (now() - test.began < test.nextNotice) continue
      this.output.print([`Still running after ${duration(test.nextNotice)}: ${oneLine(test.name)}`])
      test.nextNotice *= 2
    }
    this.showStatus()
  }

  private showStatus(): void {
    const { counts, gpus, began = 0 } = this
    if (counts && this.output.isTerminal) {
      this.output.showStatus(
        statusLines({ counts, gpus, began, running: [...this.running.values()] }, now()),
      )
    }
  }
}
