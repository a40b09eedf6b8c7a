// Ends what a test leaves running, so that the next test gets a clean GPU. It works on Linux.
import { setImmediate, setTimeout as pause } from 'node:timers/promises'
import { attempt } from '../../system/files.js'
import { fileLockLimitOf, processIds, readProcess, variableOf } from '../../system/process-table.js'
import type { Variables } from '../../system/variables.js'

/** One start of a test. */
export interface Owner {
  /** Its processes inherit these, and are known by them when they have left its session. */
  readonly variables: Variables
  /** Whether what it leaves has to go on. */
  readonly isSpared: boolean
}

/** A process that waits for a broken driver does not end when it is killed. */
const WAIT_FOR_KILLED_MS = 10_000

export class Leftovers {
  /** For each process that has been seen, the tests that may have started it. Most have none. */
  private owners = new Map<number, readonly Owner[]>(processIds().map((pid) => [pid, []]))
  private readonly running = new Set<Owner>()
  private readonly bySession = new Map<number, Owner>()
  /** By the value of our variable: the tests that run, and those that are spared. */
  private readonly byNumber = new Map<string, Owner>()
  private readonly variable: string
  private count = 0
  private pendingScan: Promise<void> | undefined

  /** `mark` is the supervisor's, which all our processes have as their limit on file locks. */
  constructor(private readonly mark: string) {
    this.variable = `CMAKE_RIG_TEST_${mark}`
  }

  begin(isSpared: boolean): Owner {
    const number = String(++this.count)
    const owner = { isSpared, variables: { [this.variable]: number } }
    this.running.add(owner)
    this.byNumber.set(number, owner)
    return owner
  }

  started(owner: Owner, pid: number): void {
    this.bySession.set(pid, owner)
  }

  /** The processes that only this test can have started. */
  processesOf(owner: Owner): number[] {
    this.scan()
    return [...this.owners].flatMap(([pid, all]) =>
      all.length === 1 && all[0] === owner ? pid : [],
    )
  }

  async end(owner: Owner, pid: number | undefined): Promise<void> {
    await this.nextScan()
    this.running.delete(owner)
    const deadline = Date.now() + WAIT_FOR_KILLED_MS
    // A process may start another while we kill it, so we look again until none is left.
    while (this.killThoseOf(owner) && Date.now() < deadline) {
      await pause(5)
      this.scan()
    }
    this.bySession.delete(pid ?? 0)
    if (!owner.isSpared) this.byNumber.delete(owner.variables[this.variable] ?? '')
  }

  /** Returns whether any was still there. */
  private killThoseOf(owner: Owner): boolean {
    const isOver = (each: Owner): boolean => !each.isSpared && !this.running.has(each)
    let isAnyLeft = false
    for (const [pid, all] of this.owners) {
      if (!all.includes(owner) || !all.every(isOver) || !readProcess(pid)?.isAlive) continue
      if (attempt(() => process.kill(pid, 'SIGKILL'))) isAnyLeft = true
    }
    return isAnyLeft
  }

  /** A large host has thousands of processes, so the tests that end together share one scan. */
  private nextScan(): Promise<void> {
    return (this.pendingScan ??= setImmediate().then(() => {
      this.pendingScan = undefined
      this.scan()
    }))
  }

  /** Only the processes that are new since the last scan are read. */
  private scan(): void {
    const known = this.owners
    this.owners = new Map()
    for (const pid of processIds()) {
      this.owners.set(pid, known.get(pid) ?? this.ownersOf(pid, known))
    }
  }

  private ownersOf(pid: number, known: ReadonlyMap<number, readonly Owner[]>): readonly Owner[] {
    const entry = readProcess(pid)
    const ofSession = entry && this.bySession.get(entry.session)
    if (ofSession) return [ofSession]
    if (!entry || entry.parent === process.pid) return []
    const ofParent = this.owners.get(entry.parent) ?? known.get(entry.parent) ?? []
    if (ofParent.length > 0) return ofParent
    // Reading the variables of a stranger that hangs in a driver could block us.
    const limit = fileLockLimitOf(pid)
    if (limit !== fileLockLimitOf(process.pid)) return []
    const named = this.byNumber.get(variableOf(pid, this.variable) ?? '')
    if (named) return [named]
    // A daemon that has cleared its variables can be of any test that runs now.
    const isOfHelper = readProcess(entry.session)?.parent === process.pid
    return limit === this.mark && !isOfHelper ? [...this.running] : []
  }
}
