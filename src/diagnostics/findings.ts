import type { Diagnostic } from './diagnostic.js'

function identity({ code, file, test, message, extent }: Diagnostic): string {
  return JSON.stringify([code, file, test, message, extent])
}

/** Collects findings. Those that an earlier run also had are kept as notices. */
export class Findings {
  readonly all: Diagnostic[] = []
  private readonly known = new Map<string, number>()

  constructor(earlier: readonly Diagnostic[] = []) {
    for (const key of earlier.map(identity)) this.known.set(key, (this.known.get(key) ?? 0) + 1)
  }

  /** Returns whether the finding is new, and so whether generate should act on it. */
  add(finding: Diagnostic): boolean {
    const isOld = this.known.size > 0 && this.takeKnown(identity(finding))
    this.all.push(isOld ? { ...finding, severity: 'notice', repairable: false } : finding)
    return !isOld
  }

  private takeKnown(key: string): boolean {
    const count = this.known.get(key) ?? 0
    if (count > 0) this.known.set(key, count - 1)
    return count > 0
  }
}
