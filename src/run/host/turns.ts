// Runs on one host take turns on each GPU, and never give two tests the same port.
//
// To take something, a run first says that it holds it, and then looks whether another run says so
// too. In that case it lets go. A run that can start nothing says since when it waits, and the
// others soon leave its GPUs to it. The one that has waited longest goes first, so none starves.
import type { Failure } from '../../diagnostics/failure.js'
import type { LockEntry, LockFolder } from './lock-folder.js'

const holding = (key: string): string => `holds_${key}`
const WAITING = /^waits_(\d+)_(.+)/

/** Handing GPUs over leaves them idle for about half a test, so a turn lasts for several tests. */
const TESTS_PER_TURN = 8
const TURN_MS = { least: 1000, most: 300_000 }

export class Turns {
  /** The positions of the GPUs that we hold. */
  private readonly held = new Set<number>()
  private waitingSince: number | undefined
  private readonly ended = { tests: 0, ms: 0 }

  constructor(
    private readonly folder: LockFolder,
    /** For each of our GPUs, a name that all runs use for it. */
    private readonly keys: readonly string[],
    /** The runs inside whose tests we are. What they hold is ours to use. */
    private readonly parents: ReadonlySet<string>,
    private readonly onFailure: (failure: Failure) => void,
  ) {}

  /** Our GPUs that other runs hold. */
  heldByOthers(entries = this.others()): Set<number> {
    const texts = new Set(entries.map(({ text }) => text))
    return new Set(
      this.keys.flatMap((key, gpu) => (texts.has(holding(key)) && !this.held.has(gpu) ? gpu : [])),
    )
  }

  /** The GPUs on which no test may start now: those that others hold, and those whose turn is over. */
  unavailable(): Set<number> {
    const entries = this.others()
    const gpus = this.heldByOthers(entries)
    // Whoever waits, waits for our parent too, and that cannot end before we do.
    if (this.parents.size > 0) return gpus
    for (const { run, text } of entries) {
      const [, since, key = ''] = WAITING.exec(text) ?? []
      if (this.keys.includes(key) && this.goesFirst(run, Number(since))) {
        gpus.add(this.keys.indexOf(key))
      }
    }
    return gpus
  }

  /** Takes all of the GPUs, or no more than we had. */
  take(gpus: readonly number[]): boolean {
    const wanted = gpus.filter((gpu) => !this.held.has(gpu))
    if (wanted.length > 0 && !this.claim(wanted.map((gpu) => this.keys[gpu] ?? ''))) return false
    for (const gpu of wanted) this.held.add(gpu)
    if (gpus.length > 0) this.stopWaiting()
    return true
  }

  /** Lets go of all GPUs but these. */
  keepOnly(inUse: ReadonlySet<number>): void {
    for (const gpu of this.held) {
      if (inUse.has(gpu)) continue
      this.held.delete(gpu)
      this.folder.remove(holding(this.keys[gpu] ?? ''))
    }
  }

  noteTest(seconds: number): void {
    this.ended.tests++
    this.ended.ms += 1000 * seconds
  }

  /** Returns false if we were waiting already. */
  startWaiting(): boolean {
    if (this.waitingSince !== undefined) return false
    this.waitingSince = Date.now()
    for (const text of this.waitTexts()) this.say(text)
    return true
  }

  stopWaiting(): void {
    if (this.waitingSince === undefined) return
    for (const text of this.waitTexts()) this.folder.remove(text)
    this.waitingSince = undefined
  }

  /** Resolves when the other runs may have changed something, or when `other` does. */
  async changeOr(other: readonly Promise<unknown>[]): Promise<void> {
    let stop: (() => void) | undefined
    await Promise.race([
      ...other,
      new Promise<void>((resolve) => (stop = this.folder.onChange(resolve))),
    ])
    stop?.()
  }

  takePort(port: number): boolean {
    return this.claim([`port-${port}`])
  }

  giveBackPort(port: number): void {
    this.folder.remove(holding(`port-${port}`))
  }

  private others(): LockEntry[] {
    return this.folder
      .entries()
      .filter(({ run, text }) => !this.parents.has(run) || text.startsWith(holding('port-')))
  }

  private say(text: string): boolean {
    const failure = this.folder.add(text)
    if (failure) this.onFailure(failure)
    return failure === undefined
  }

  private claim(keys: readonly string[]): boolean {
    const texts = keys.map(holding)
    const isOurs =
      texts.every((text) => this.say(text)) &&
      !this.others().some(({ text }) => texts.includes(text))
    if (!isOurs) for (const text of texts) this.folder.remove(text)
    return isOurs
  }

  private waitTexts(): string[] {
    return this.keys.map((key) => `waits_${this.waitingSince ?? 0}_${key}`)
  }

  private goesFirst(run: string, since: number): boolean {
    const { waitingSince, ended } = this
    if (waitingSince !== undefined) {
      return since < waitingSince || (since === waitingSince && run < this.folder.run)
    }
    const turn = (TESTS_PER_TURN * ended.ms) / Math.max(1, ended.tests)
    return (
      ended.tests === 0 ||
      Date.now() - since > Math.min(TURN_MS.most, Math.max(TURN_MS.least, turn))
    )
  }
}
