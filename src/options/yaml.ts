// YAML as a tree that keeps positions, and keeps scalars as they were typed.
import { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from 'js-yaml'
import type { Event } from 'js-yaml'
import { catchSyntaxError, ParseError, SyntaxFailure } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { quoted } from '../diagnostics/wording.js'

export interface ScalarNode {
  kind: 'scalar'
  offset: number
  end: number
  text: string
  /** Nothing was written, or `~` or `null` without quotes. */
  isNull: boolean
}

export interface ListNode {
  kind: 'list'
  offset: number
  items: Node[]
}

export interface MapNode {
  kind: 'map'
  offset: number
  entries: { key: ScalarNode; value: Node }[]
}

export type Node = ScalarNode | ListNode | MapNode

class TreeBuilder {
  private index = 0
  private offset = 0
  /** What the nodes so far come to with every alias expanded. */
  private size = 0
  private readonly anchors = new Map<string, { node: Node; size: number }>()

  constructor(
    private readonly text: string,
    private readonly events: Event[],
  ) {}

  document(): Node | undefined {
    if (this.events[this.index++]?.type !== EVENT_ID.DOCUMENT) return undefined
    const root = this.next()
    this.index++
    const second = this.document()
    if (second && !(second.kind === 'scalar' && second.isNull)) {
      throw new ParseError(
        'a second YAML document starts here, and only one is read',
        second.offset,
      )
    }
    return root
  }

  /** The next node, or undefined at the end of a list or map. */
  private next(): Node | undefined {
    const event = this.events[this.index++]
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) return undefined
    const anchor = event.anchorStart < 0 ? '' : this.text.slice(event.anchorStart, event.anchorEnd)
    if (event.type === EVENT_ID.ALIAS) return this.alias(anchor, event.anchorStart)
    if (event.tagStart >= 0 && !this.text.startsWith('!!', event.tagStart)) {
      throw new ParseError('! starts a YAML tag here; put the value in quotes', event.tagStart)
    }
    const sizeBefore = this.size
    let node: Node
    if (event.type === EVENT_ID.SCALAR) {
      const text = getScalarValue(this.text, event)
      const isNull = event.style === SCALAR_STYLE.PLAIN && /^(?:~|null)?$/.test(text)
      if (event.valueStart >= 0) this.offset = event.valueStart
      node = { kind: 'scalar', offset: this.offset, end: event.valueEnd, text, isNull }
      this.grow(1 + (text.length >> 5), this.offset)
    } else {
      this.offset = event.start
      this.grow(1, event.start)
      node = event.type === EVENT_ID.SEQUENCE ? this.list(event.start) : this.map(event.start)
    }
    if (anchor) this.anchors.set(anchor, { node, size: this.size - sizeBefore })
    return node
  }

  private alias(name: string, offset: number): Node {
    const target = this.anchors.get(name)
    if (!target) throw new ParseError(`no anchor ${quoted(name)} is complete before here`, offset)
    this.grow(target.size, offset)
    return target.node
  }

  private grow(size: number, offset: number): void {
    this.size += size
    if (this.size <= LIMITS.yamlNodes) return
    const message = `with its aliases expanded, the file passes the limit of ${LIMITS.yamlNodes} values`
    throw new ParseError(message, offset)
  }

  private list(offset: number): ListNode {
    const items: Node[] = []
    for (let item = this.next(); item; item = this.next()) items.push(item)
    return { kind: 'list', offset, items }
  }

  private map(offset: number): MapNode {
    const own = new Map<string, MapNode['entries'][number]>()
    const merged: Node[] = []
    for (let key = this.next(); key; key = this.next()) {
      const value = this.next() ?? key
      if (key.kind !== 'scalar') throw new ParseError('a key must be plain text', key.offset)
      if (own.has(key.text)) throw new ParseError(`${quoted(key.text)} is given twice`, key.offset)
      if (key.text !== '<<') own.set(key.text, { key, value })
      else merged.push(value)
    }
    for (const source of merged.flatMap((each) => (each.kind === 'list' ? each.items : each))) {
      if (source.kind !== 'map') throw new ParseError('<< can only merge a map', source.offset)
      for (const entry of source.entries) {
        if (!own.has(entry.key.text)) own.set(entry.key.text, entry)
      }
    }
    return { kind: 'map', offset, entries: [...own.values()] }
  }
}

function explain(failure: YAMLException, text: string): SyntaxFailure {
  const offset = failure.mark?.position ?? 0
  const lineBefore = text.slice(text.lastIndexOf('\n', offset) + 1, offset + 1)
  if (lineBefore.endsWith('${')) {
    return new SyntaxFailure(
      'inside { } or [ ], YAML needs quotes around a value with ${...}',
      offset - 1,
    )
  }
  const hardSpace = /[\n :-]\u00a0/.exec(text)?.index
  if (hardSpace !== undefined) {
    return new SyntaxFailure(
      'this is a no-break space, which YAML does not take for a space',
      hardSpace + 1,
    )
  }
  return new SyntaxFailure(failure.reason, offset)
}

/** The file's one document, or undefined if it has none. */
export function parseYaml(text: string): Node | SyntaxFailure | undefined {
  try {
    const events = parseEvents(text, { maxDepth: LIMITS.yamlNesting })
    return catchSyntaxError(() => new TreeBuilder(text, events).document())
  } catch (thrown) {
    if (thrown instanceof YAMLException) return explain(thrown, text)
    throw thrown
  }
}
