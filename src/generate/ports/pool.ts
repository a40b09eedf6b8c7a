// Hands out free ports.
import type { PortRange } from '../../project/config.js'

/** The ports of the range, each used or free. */
export class PortPool {
  private readonly used: Uint8Array
  /** The index after the highest port in use. */
  private top = 0
  private narrowestRefused = Infinity

  constructor(private readonly range: PortRange) {
    this.used = new Uint8Array(range.last - range.first + 1)
  }

  hold(port: number, width: number): void {
    const start = Math.max(0, port - this.range.first)
    const end = Math.min(this.used.length, port - this.range.first + width)
    if (start >= end) return
    this.used.fill(1, start, end)
    this.top = Math.max(this.top, end)
  }

  isFree(port: number, width: number): boolean {
    const start = port - this.range.first
    const fits = start >= 0 && start + width <= this.used.length
    return fits && !this.used.subarray(start, start + width).includes(1)
  }

  /** The range after the highest in use, or the first gap once that no longer fits. */
  take(width: number): number | undefined {
    const start = this.top + width <= this.used.length ? this.top : this.firstGap(width)
    if (start === undefined) return undefined
    this.hold(this.range.first + start, width)
    return this.range.first + start
  }

  private firstGap(width: number): number | undefined {
    if (width >= this.narrowestRefused) return undefined
    for (let start = this.used.indexOf(0); start >= 0;) {
      const next = this.used.indexOf(1, start)
      const end = next < 0 ? this.used.length : next
      if (end - start >= width) return start
      start = this.used.indexOf(0, end)
    }
    this.narrowestRefused = width
    return undefined
  }
}
