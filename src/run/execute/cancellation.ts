// Ends a run early: after a signal, or when something has happened that makes it useless to go on.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { listenFor } from '../../system/child.js'

export class Cancellation {
  /** The first reason that was given. */
  reason: Diagnostic | undefined
  private readonly controller = new AbortController()
  private readonly listeners = new Set<() => void>()

  get signal(): AbortSignal {
    return this.controller.signal
  }

  cancel(reason: Diagnostic): void {
    this.reason ??= reason
    this.controller.abort('the run was cancelled')
    for (const listener of this.listeners) listener()
  }

  /** Until the returned function is called, the signals that ask us to end cancel the run instead. */
  catchSignals(): () => void {
    return listenFor(['SIGINT', 'SIGTERM', 'SIGHUP'], () => {
      this.cancel(error('tests-lost', 'The run was cancelled.'))
    })
  }

  /** Waits for `work`, unless the run is cancelled first. */
  cutShort(work: Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      void this.during(work, resolve).then(resolve)
    })
  }

  /** Calls `listener` if the run is cancelled before `work` is done. */
  async during<T>(work: Promise<T>, listener: () => void): Promise<T> {
    if (this.reason) listener()
    this.listeners.add(listener)
    const result = await work
    this.listeners.delete(listener)
    return result
  }
}
