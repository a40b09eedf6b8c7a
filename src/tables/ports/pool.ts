import type { PortRange } from '../../project/config.js'

export interface Claim {
  /** Who holds it, for messages. */
  owner: string
  /** The first port. Undefined for a test that has none yet. */
  port: number | undefined
  width: number
  /** A literal port cannot move, so whatever meets it must. */
  isFixed: boolean
}

export type Clash =
  { kind: 'outside' } | { kind: 'same-start' | 'runs-into' | 'starts-inside'; other: Claim }

/** The claims that have to move. Of two that start at one port, it is the later in `claims`. */
export function findClashes(claims: readonly Claim[], range: PortRange): Map<Claim, Clash> {
  const placed = claims
    .flatMap((claim) => (claim.port === undefined ? [] : { claim, port: claim.port }))
    .sort((a, b) => a.port - b.port || Number(b.claim.isFixed) - Number(a.claim.isFixed))
  const firstAt = new Map(placed.toReversed().map(({ claim, port }) => [port, claim]))
  const starts = [...firstAt.keys()].reverse()
  const nextStart = new Map(starts.map((port, index) => [port, starts[index + 1] ?? Infinity]))

  const clashes = new Map<Claim, Clash>()
  let reach: { end: number; claim: Claim } | undefined
  for (const { claim, port } of placed) {
    const end = port + claim.width
    if (claim.isFixed) {
      if (!reach || end > reach.end) reach = { end, claim }
      continue
    }
    const first = firstAt.get(port) ?? claim
    const next = nextStart.get(port) ?? Infinity
    if (port < range.first || end - 1 > range.last) clashes.set(claim, { kind: 'outside' })
    else if (first !== claim) clashes.set(claim, { kind: 'same-start', other: first })
    else if (next < end) {
      clashes.set(claim, { kind: 'runs-into', other: firstAt.get(next) ?? claim })
    } else if (reach && port < reach.end) {
      clashes.set(claim, { kind: 'starts-inside', other: reach.claim })
    }
  }
  return clashes
}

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
