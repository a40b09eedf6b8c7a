// All that tests compete for: GPUs, cores, locks and the resources of a spec. Each kind is a pool of
// units, and each unit has a number of slots.

export interface Pool {
  /** Of each unit. */
  readonly slots: readonly number[]
  /** Whether to fill a unit before the next one is begun. Otherwise the emptiest unit is taken. */
  readonly isPacked?: boolean
}

export interface Request {
  readonly pool: string
  /** Each amount of slots has to come from one unit. */
  readonly amounts: readonly number[]
  /** Only the first so many units will do. */
  readonly among?: number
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

  add(name: string, pool: Pool): void {
    this.pools.set(name, { ...pool, free: [...pool.slots] })
  }

  /** A request that could not be met even if nothing else were running. */
  impossibleOf(requests: readonly Request[]): Request | undefined {
    return requests.find((request) => !this.unitsFor(request, 'slots'))
  }

  /** Takes all of the requests, or none. Each has to be for another pool. */
  take(requests: readonly Request[]): Allocation | undefined {
    const allocation: number[][] = []
    for (const request of requests) {
      const units = this.unitsFor(request, 'free')
      if (!units) return undefined
      allocation.push(units)
    }
    this.change(requests, allocation, -1)
    return allocation
  }

  giveBack(requests: readonly Request[], allocation: Allocation): void {
    this.change(requests, allocation, 1)
  }

  private unitsFor(
    { pool: name, amounts, among }: Request,
    of: 'slots' | 'free',
  ): number[] | undefined {
    const pool = this.pools.get(name)
    return pool && findUnits(pool[of].slice(0, among), amounts, pool.isPacked ?? false)
  }

  private change(requests: readonly Request[], allocation: Allocation, sign: 1 | -1): void {
    requests.forEach(({ pool, amounts }, index) => {
      const free = this.pools.get(pool)?.free ?? []
      allocation[index]?.forEach((unit, at) => {
        free[unit] = (free[unit] ?? 0) + sign * (amounts[at] ?? 0)
      })
    })
  }
}
