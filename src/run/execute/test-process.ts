// One start of a test's program. The test ends when the program has exited and its output is closed,
// so what a child in the background prints still counts.
import type { Readable } from 'node:stream'
import type { Child } from '../../system/child.js'
import type { Exit } from '../../system/programs.js'
import type { TestProperties } from '../suite/listing.js'
import { TIMEOUT_SIGNALS, type Ending } from './verdict.js'

/** `setTimeout` takes nothing longer. It is 24 days. */
const LONGEST_TIMER_MS = 2 ** 31 - 1
const USUAL_GRACE_SECONDS = 1
/** A process that waits for a broken driver does not end when it is killed. */
const WAIT_FOR_KILLED_MS = 10_000
/** Enough to read what is left in the pipe. A daemon may keep it open for ever. */
const WAIT_FOR_OUTPUT_MS = 200

/** Waits for `promise`, but no longer than `ms`. */
async function atMost(ms: number, promise: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined
  await Promise.race([promise, new Promise((resolve) => (timer = setTimeout(resolve, ms)))])
  clearTimeout(timer)
}

type Interruption = Pick<Ending, 'timeout' | 'isCancelled'>

export class TestProcess {
  private exit: Exit | undefined
  private timer: NodeJS.Timeout | undefined
  private interrupt: (interruption: Interruption) => void = () => undefined
  private readonly interrupted = new Promise<Interruption>((resolve) => (this.interrupt = resolve))
  private readonly closed: Promise<unknown>

  constructor(
    private readonly child: Child,
    private readonly readers: readonly Readable[],
    private readonly properties: TestProperties,
  ) {
    const closing = readers.map((reader) => new Promise((resolve) => reader.on('close', resolve)))
    this.closed = Promise.all([child.exit.then((exit) => (this.exit = exit)), ...closing])
  }

  /** Starts the clock, or starts it again. */
  limitTo(seconds: number): void {
    clearTimeout(this.timer)
    const ms = seconds * 1000
    if (ms <= LONGEST_TIMER_MS) this.timer = setTimeout(this.interrupt, ms, { timeout: seconds })
  }

  cancel(): void {
    this.interrupt({ isCancelled: true })
  }

  /** `atTimeout` runs before the test is stopped. */
  async ending(atTimeout: () => Promise<void>): Promise<Ending> {
    const interruption = await Promise.race([this.interrupted, this.closed.then(() => undefined)])
    clearTimeout(this.timer)
    const ending = { status: undefined, ...this.exit, ...interruption }
    if (interruption?.timeout !== undefined) await atTimeout()
    if (interruption) await this.stop(interruption)
    return ending
  }

  private async stop({ isCancelled }: Interruption): Promise<void> {
    const { child, properties } = this
    const signal = TIMEOUT_SIGNALS.find((name) => name === properties.TIMEOUT_SIGNAL_NAME)
    if (isCancelled) await child.stop()
    else if (signal) {
      child.signal(signal)
      await atMost(
        1000 * (properties.TIMEOUT_SIGNAL_GRACE_PERIOD ?? USUAL_GRACE_SECONDS),
        child.exit,
      )
    }
    child.kill()
    if (!isCancelled) await atMost(WAIT_FOR_KILLED_MS, child.exit)
    await atMost(WAIT_FOR_OUTPUT_MS, this.closed)
    for (const reader of this.readers) reader.destroy()
    child.abandon()
  }
}
