// The folder through which the runs of one host tell each other what they hold and wait for.
//
// A run listens on a socket there for as long as it lives, and says all else in the names of empty
// files. No file of another run is ever opened, and the files of a run that has died count for nothing.
import fs from 'node:fs'
import net from 'node:net'
import os from 'node:os'
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { digestOf } from '../../system/digest.js'
import { attempt, catchSystemError, files, modifiedAt } from '../../system/files.js'
import { removeFile } from '../../system/scratch.js'

export const LOCKS_VARIABLE = 'CMAKE_RIG_LOCKS'

/** A file of another run. */
export interface LockEntry {
  readonly run: string
  /** What that run says, without spaces. */
  readonly text: string
}

const IS_WINDOWS = process.platform === 'win32'
/** Everyone may add files, and remove only their own. */
const SHARED_FOLDER = 0o1777
/** When a run is killed, its watchdog needs a moment to end its tests. */
const AFTER_DEATH_MS = 300
/** A socket refuses for an instant after it has been made. */
const NEW_SOCKET_MS = 60_000
/** Strangers must not use up our file descriptors. A run that is turned away tries again. */
const MOST_WATCHERS = 256
/** For a file system that does not report changes, and for waits that grow old. */
const POLL_MS = 250

export function lockFolderName(): string {
  const named = process.env[LOCKS_VARIABLE]
  if (named) return path.resolve(named)
  return path.join(
    IS_WINDOWS ? (process.env.ProgramData ?? os.tmpdir()) : '/tmp',
    'cmake-rig-locks',
  )
}

/** The same in all containers of a host. It keeps hosts apart that share the folder over a network. */
function hostId(): string {
  return digestOf(files.read('/proc/sys/kernel/random/boot_id') ?? os.hostname(), 8)
}

export class LockFolder {
  private readonly host = hostId()
  private readonly own = new Set<string>()
  /** The other runs that have been seen, each with our connection to it. That closes when the run ends. */
  private readonly others = new Map<string, net.Socket | 'dead'>()
  private readonly server = net.createServer((socket) =>
    socket
      .on('error', () => undefined)
      .unref()
      .resume(),
  )

  private constructor(
    private readonly folder: string,
    readonly run: string,
    private readonly descriptor: number | undefined,
  ) {}

  static async open(run: string): Promise<LockFolder | Failure> {
    const name = lockFolderName()
    const locks = catchSystemError(() => {
      if (fs.mkdirSync(name, { recursive: true })) fs.chmodSync(name, SHARED_FOLDER)
      if (!files.isFolder('/proc/self/fd')) return new LockFolder(name, run, undefined)
      // The path of a socket has to be short. This one also stays true if someone swaps the folder.
      const descriptor = fs.openSync(name, 'r')
      return new LockFolder(`/proc/self/fd/${descriptor}`, run, descriptor)
    })
    return locks instanceof Failure ? locks : ((await locks.listen()) ?? locks)
  }

  /** What the other runs say. One whose end has not been noticed yet is among them. */
  entries(): LockEntry[] {
    return files.list(this.folder).flatMap((name) => {
      const [host, run = '', text] = name.split(' ')
      if (host !== this.host || run === this.run || !/^\d+$/.test(run)) return []
      const file = path.join(this.folder, name)
      if (text === undefined && Date.now() - (modifiedAt(file) ?? Infinity) < NEW_SOCKET_MS) {
        return []
      }
      if (!this.others.has(run)) this.watch(run)
      if (this.others.get(run) !== 'dead') return text === undefined ? [] : { run, text }
      // If it is another user's, it stays.
      removeFile(file)
      return []
    })
  }

  add(text: string): Failure | undefined {
    return catchSystemError(() => {
      // If someone else has made a file of that name, it says the same.
      const file = this.fileFor(text)
      if (!fs.lstatSync(file, { throwIfNoEntry: false })) fs.closeSync(fs.openSync(file, 'wx'))
      this.own.add(text)
      return undefined
    })
  }

  remove(text: string): void {
    if (this.own.delete(text)) removeFile(this.fileFor(text))
  }

  /** Calls `listener` when something may have changed, until the returned function is called. */
  onChange(listener: () => void): () => void {
    const timer = setInterval(listener, POLL_MS)
    const watcher = attempt(() =>
      fs.watch(this.folder, (_, name) => {
        if (name?.split(' ')[1] !== this.run) listener()
      }),
    )?.on('error', () => undefined)
    return () => {
      clearInterval(timer)
      watcher?.close()
    }
  }

  close(): void {
    for (const text of this.own) this.remove(text)
    for (const other of this.others.values()) if (other !== 'dead') other.destroy()
    this.server.close()
    if (this.descriptor !== undefined) fs.closeSync(this.descriptor)
  }

  private fileFor(text: string): string {
    return path.join(this.folder, `${this.host} ${this.run} ${text}`)
  }

  private socketOf(run: string): string {
    return path.join(IS_WINDOWS ? String.raw`\\.\pipe` : this.folder, `${this.host} ${run}`)
  }

  private listen(): Promise<Failure | undefined> {
    this.server.maxConnections = MOST_WATCHERS
    return new Promise((resolve) => {
      this.server.unref().on('error', ({ code, message }: NodeJS.ErrnoException) => {
        resolve(new Failure(`no socket can be made there (${code ?? message})`))
      })
      this.server.listen(
        { path: this.socketOf(this.run), readableAll: true, writableAll: true },
        () => {
          resolve(undefined)
        },
      )
    })
  }

  private watch(run: string): void {
    const address = this.socketOf(run)
    // A link could lead us to some other program's socket.
    if (!IS_WINDOWS && !attempt(() => fs.lstatSync(address))?.isSocket()) {
      this.others.set(run, 'dead')
      return
    }
    let isGone = false
    const socket = net.connect(address).unref().resume()
    this.others.set(run, socket)
    socket.on(
      'error',
      ({ code }: NodeJS.ErrnoException) => (isGone = code === 'ECONNREFUSED' || code === 'ENOENT'),
    )
    // After any other end of the connection, the next look at the folder connects again.
    socket.on('close', () => {
      setTimeout(
        () => (isGone ? this.others.set(run, 'dead') : this.others.delete(run)),
        isGone ? AFTER_DEATH_MS : 0,
      ).unref()
    })
  }
}
