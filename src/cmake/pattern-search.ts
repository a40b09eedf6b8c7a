// Looks for a pattern in a text that comes piece by piece. It takes one step for each byte and keeps
// none of the text, so neither a huge text nor an unlucky pattern can slow it down.
//
// The pattern becomes a graph of steps. A `Search` stands for all the steps that the text so far can
// have reached, and remembers which `Search` each byte leads to.
import type { Pattern } from './pattern.js'

interface Step {
  readonly id: number
  /** What it takes to go on: a byte, the start or the end of the text, or nothing. */
  readonly needs: ((byte: number) => boolean) | 'start' | 'end' | undefined
  readonly next: Step[]
}

/** Beyond this many searches of one pattern, they are forgotten and worked out again. */
const MOST_REMEMBERED = 2000

class Graph {
  private count = 0
  private readonly known = new Map<string, Search>()
  readonly goal = this.step(undefined, [])
  readonly first: Step

  constructor(pattern: Pattern) {
    this.first = this.stepsFor(pattern, this.goal)
  }

  /** The search that is at these steps, after at least one byte. A match may also begin here. */
  searchAt(steps: readonly Step[]): Search {
    const reached = reachable([...steps, this.first], [])
    const key = reached
      .map(({ id }) => id)
      .sort()
      .join()
    let search = this.known.get(key)
    if (!search) {
      if (this.known.size >= MOST_REMEMBERED) this.forgetAll()
      this.known.set(key, (search = new Search(this, reached, ['end'])))
    }
    return search
  }

  private forgetAll(): void {
    for (const search of this.known.values()) search.following.length = 0
    this.known.clear()
  }

  private step(needs: Step['needs'], next: Step[]): Step {
    return { id: this.count++, needs, next }
  }

  /** The first step of `pattern`. Its last steps lead to `then`. */
  private stepsFor(pattern: Pattern, then: Step): Step {
    switch (pattern.kind) {
      case 'byte':
        return this.step(pattern.accepts, [then])
      case 'start':
      case 'end':
        return this.step(pattern.kind, [then])
      case 'sequence':
        return pattern.parts.reduceRight((next, part) => this.stepsFor(part, next), then)
      case 'choice':
        return this.step(
          undefined,
          pattern.parts.map((part) => this.stepsFor(part, then)),
        )
      case '?':
        return this.step(undefined, [this.stepsFor(pattern.part, then), then])
      case '*':
      case '+': {
        const loop = this.step(undefined, [then])
        const body = this.stepsFor(pattern.part, loop)
        loop.next.push(body)
        return pattern.kind === '*' ? loop : body
      }
    }
  }
}

type Anchor = 'start' | 'end'

/** These steps, and all that follow from them without a byte. `anchors` are those that hold here. */
function reachable(steps: readonly Step[], anchors: readonly Anchor[]): Step[] {
  const reached = new Set(steps)
  for (const { needs, next } of reached) {
    const isOpen = needs === undefined || (typeof needs === 'string' && anchors.includes(needs))
    if (isOpen) for (const step of next) reached.add(step)
  }
  return [...reached]
}

/** How far the search for a pattern has come. It never changes, so one can go back to it. */
export class Search {
  /** By byte. */
  readonly following: (Search | undefined)[] = []
  /** Whether the pattern matches, if the text ends here. */
  readonly isFound: boolean
  /** Whether it matches, whatever follows. */
  private readonly isSettled: boolean

  constructor(
    private readonly graph: Graph,
    private readonly steps: readonly Step[],
    anchorsAtEnd: readonly Anchor[],
  ) {
    this.isSettled = steps.includes(graph.goal)
    this.isFound = reachable(steps, anchorsAtEnd).includes(graph.goal)
  }

  /** The search at the start of a text. */
  static of(pattern: Pattern): Search {
    const graph = new Graph(pattern)
    return new Search(graph, reachable([graph.first], ['start']), ['start', 'end'])
  }

  /** The search after these bytes. */
  after(bytes: Uint8Array, from = 0, to = bytes.length): Search {
    let search = this as Search
    for (let index = from; index < to && !search.isSettled; index++) {
      const byte = bytes[index] ?? 0
      search = search.following[byte] ??= search.afterByte(byte)
    }
    return search
  }

  private afterByte(byte: number): Search {
    const accepting = this.steps.filter(({ needs }) => typeof needs === 'function' && needs(byte))
    return this.graph.searchAt(accepting.flatMap(({ next }) => next))
  }
}
