// All that tests compete for: GPUs, cores, locks and the resources of a spec. Each kind is a pool of
// units, and each unit has a number of slots.

export interface Pool {
  /** Of each unit. */
  readonly slots: readonly number[]
  /** Whether to fill a unit before the next one is begun. Otherwise the emptiest unit is taken. */
  readonly isPacked?: boolean
}

export interface ResourceRequest {
  readonly pool: string
  /** Each amount of slots has to come from one unit. */
  readonly amounts: readonly number[]
  /** Only the first so many units will do. */
  readonly among?: number
  /** Only these units will do, even if they are set aside. */
  readonly only?: readonly number[]
  /** Whether it is for every unit, so that it gets fewer when some are set aside. */
  readonly isForAll?: boolean
}

/** The units of a pool that cannot be given out now. */
export interface Restriction {
  /** Others have them, and a request waits for them. */
  readonly taken: ReadonlySet<number>
  /** Requests do without them. */
  readonly setAside: ReadonlySet<number>
}

/** For each request, the unit that gives each of its amounts. */
export type Allocation = readonly (readonly number[])[]

/** A quick test that spares a long search. It is exact when all amounts are equal. */
function mayFit(free: readonly number[], amounts: readonly number[]): boolean {
  return [...new Set(amounts)].every((size) => {
    const room = free.reduce((sum, slots) => sum + Math.floor(slots / size), 0)
    return size === 0 ? free.length > 0 : room >= amounts.filter((amount) => amount >= size).length
  })
}

/** A unit for each amount, or undefined if they do not fit. */
function findUnits(
  free: readonly number[],
  amounts: readonly number[],
  isPacked: boolean,
): number[] | undefined {
  if (!mayFit(free, amounts)) return undefined
  const freeOf = (unit: number): number => free[unit] ?? 0
  const largest = amounts.reduce(
    (best, amount, index) => (amount > (amounts[best] ?? 0) ? index : best),
    0,
  )
  const amount = amounts[largest]
  if (amount === undefined) return []
  const candidates = [...free.keys()]
    .filter((unit) => freeOf(unit) >= amount)
    .sort((a, b) => (freeOf(a) - freeOf(b)) * (isPacked ? 1 : -1))
  const tried = new Set<number>()
  for (const unit of candidates) {
    // Units with equally many free slots are equally good.
    if (tried.has(freeOf(unit))) continue
    tried.add(freeOf(unit))
    const rest = findUnits(
      free.with(unit, freeOf(unit) - amount),
      amounts.toSpliced(largest, 1),
      isPacked,
    )
    if (rest) return rest.toSpliced(largest, 0, unit)
  }
  return undefined
}

export class Resources {
  private readonly pools = new Map<string, Pool & { readonly free: number[] }>()
  private readonly restrictions = new Map<string, Restriction>()

  add(name: string, pool: Pool): void {
    this.pools.set(name, { ...pool, free: [...pool.slots] })
  }

  restrict(name: string, restriction: Restriction): void {
    this.restrictions.set(name, restriction)
  }

  /** A request that could not be met even if nothing else were running. */
  impossibleOf(requests: readonly ResourceRequest[]): ResourceRequest | undefined {
    return requests.find((request) => !this.unitsFor(request, 'slots'))
  }

  /** Takes all of the requests, or none. Each has to be for another pool. */
  take(requests: readonly ResourceRequest[]): Allocation | undefined {
    const allocation: number[][] = []
    for (const request of requests) {
      const units = this.unitsFor(request, 'free')
      if (!units) return undefined
      allocation.push(units)
    }
    this.change(requests, allocation, -1)
    return allocation
  }

  giveBack(requests: readonly ResourceRequest[], allocation: Allocation): void {
    this.change(requests, allocation, 1)
  }

  private unitsFor(request: ResourceRequest, of: 'slots' | 'free'): number[] | undefined {
    const { amounts, among, only, isForAll } = request
    const pool = this.pools.get(request.pool)
    const { taken, setAside } =
      (of === 'free' ? this.restrictions.get(request.pool) : undefined) ?? {}
    const isOpen = (unit: number): boolean =>
      !taken?.has(unit) && (only?.includes(unit) ?? !setAside?.has(unit))
    const free = pool?.[of].slice(0, among).map((slots, unit) => (isOpen(unit) ? slots : 0))
    return (
      free && findUnits(free, amounts.slice(isForAll ? setAside?.size : 0), pool?.isPacked ?? false)
    )
  }

  private change(requests: readonly ResourceRequest[], allocation: Allocation, sign: 1 | -1): void {
    requests.forEach(({ pool, amounts }, index) => {
      const free = this.pools.get(pool)?.free ?? []
      allocation[index]?.forEach((unit, at) => {
        free[unit] = (free[unit] ?? 0) + sign * (amounts[at] ?? 0)
      })
    })
  }
}
