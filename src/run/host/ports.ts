// With `rendezvous`, each test gets a MASTER_PORT that no other test on the host has at that time.
import type { PortRange } from '../../project/config.js'
import type { Turns } from './turns.js'

const FIRST_PORT = 20000
const LAST_PORT = 65535
/** More than the tests that a host can run at once. */
const MOST_TRIES = 10_000

export class Ports {
  private readonly inUse = new Set<number>()
  private last: number

  constructor(
    private readonly turns: Turns,
    /** The job's own MASTER_PORT. */
    private readonly own: number,
    /** The ports that tables give out. */
    private readonly pool: PortRange,
    private readonly isParallel: boolean,
  ) {
    this.last = own
  }

  /** Tests that run one at a time keep the job's port, on which other nodes may count. */
  take(): number | undefined {
    if (!this.isParallel && this.tries(this.own)) return this.own
    // A port that was just closed cannot be opened again at once, so we count on.
    for (let count = 0; count < MOST_TRIES; count++) {
      this.last = this.last < LAST_PORT ? this.last + 1 : FIRST_PORT
      if (this.last >= this.pool.first && this.last <= this.pool.last) this.last = this.pool.last
      else if (this.tries(this.last)) return this.last
    }
    return undefined
  }

  giveBack(port: number): void {
    this.inUse.delete(port)
    this.turns.giveBackPort(port)
  }

  private tries(port: number): boolean {
    if (this.inUse.has(port) || !this.turns.takePort(port)) return false
    this.inUse.add(port)
    return true
  }
}
