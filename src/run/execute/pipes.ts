// The pipe through which a test prints. Node's own pipes are sockets, which a test cannot open as
// /dev/stderr, and which cannot carry both streams in their true order. A FIFO can do both.
import fs from 'node:fs'
import { Socket } from 'node:net'
import path from 'node:path'
import type { Readable } from 'node:stream'
import { Failure } from '../../diagnostics/failure.js'
import { HAS_GROUPS, type Child } from '../../system/child.js'
import { catchSystemError } from '../../system/files.js'
import type { Supervisor } from '../../system/supervisor.js'

const MADE_AT_ONCE = 16

export interface Pipe {
  /** For both standard output and standard error. */
  readonly target: number | 'pipe'
  /** Call this once the test has been started. */
  readersOf(child: Child): Readable[]
}

export class Pipes {
  private readonly unused: string[] = []
  private count = 0
  private making: Promise<Failure | undefined> | undefined

  constructor(
    private readonly folder: string,
    private readonly supervisor: Supervisor,
  ) {}

  async open(): Promise<Pipe | Failure> {
    if (!HAS_GROUPS) return { target: 'pipe', readersOf: (child) => child.outputs }
    for (;;) {
      const file = this.unused.pop()
      if (file !== undefined) return catchSystemError(() => this.openFifo(file))
      const failure = await (this.making ??= this.makeMore())
      if (failure) return failure
    }
  }

  private openFifo(file: string): Pipe {
    const fd = fs.openSync(file, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK)
    const target = fs.openSync(file, fs.constants.O_WRONLY)
    const readersOf = (): Readable[] => {
      fs.closeSync(target)
      const reader = new Socket({ fd, readable: true, writable: false })
      // Only a FIFO that has been read to its end is sure to have no writer left.
      reader.on('end', () => this.unused.push(file))
      return [reader]
    }
    return { target, readersOf }
  }

  private async makeMore(): Promise<Failure | undefined> {
    const made = Array.from({ length: MADE_AT_ONCE }, () =>
      path.join(this.folder, `pipe-${this.count++}`),
    )
    // A test may change to another user, and then open /dev/stderr. Our folder keeps strangers out.
    const { status, stderr } = await this.supervisor.runSystemProgram('mkfifo', [
      '-m',
      '666',
      ...made,
    ])
    this.making = undefined
    if (status !== 0) return new Failure(stderr.trim().split('\n', 1).join(''))
    this.unused.push(...made)
    return undefined
  }
}
