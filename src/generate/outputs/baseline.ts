// `only-new`: tells which changes and problems the base has too.
// Each is known by its test and its facts, and never by its line or its message.
import { countBy } from '../../collections/collections.js'
import type { Diagnostic } from '../../diagnostics/diagnostic.js'
import { tokensOf } from './blocks.js'
import { ofKind, type Change } from './change.js'
import { contentOfItem, SupportBlock } from './codec.js'
import type { Pair } from './pair.js'

/** A manifest may be one long line. */
const LONGEST_FACT = 200

function factsOf(change: Change): unknown {
  const { source, output } = change.pair
  const { codec } = source
  switch (change.kind) {
    case 'header':
      return [output.state, source.items.map((item) => contentOfItem(codec, item))]
    case 'conflict':
      return output.before
    case 'field':
      return [codec.keyOf(change.entry), change.field, change.from, change.to]
    case 'missing':
    case 'outdated': {
      const { item } = change
      return [contentOfItem(codec, item), item instanceof SupportBlock && item.details.neededBy?.()]
    }
    case 'extra':
    case 'hand-written':
    case 'file-gone':
      return tokensOf(output, change.block)
    case 'also-kept':
      return contentOfItem(codec, change.entry)
    case 'order':
      return [change.among, source.file]
    case 'port':
      return portFacts(change.entries[0]?.name, change.from, change.width)
  }
}

function portFacts(name: string | undefined, port: number | undefined, width: number): unknown {
  return [name, port, width]
}

export function baselineKey(change: Change): string {
  return JSON.stringify([change.kind, factsOf(change)])
}

function problemKey({
  code,
  test,
  facts,
  excerpt,
  column = 1,
  endColumn = 1,
  file,
}: Diagnostic): string {
  const marked = excerpt?.slice(column - 1, Math.min(endColumn - 1, column + LONGEST_FACT))
  return JSON.stringify([code, test, facts ?? marked ?? file])
}

/** Tells for each key whether the base has it. One there covers only one here. */
function counter(keys: readonly string[]): (key: string) => boolean {
  const counts = countBy(keys)
  return (key) => {
    const count = counts.get(key) ?? 0
    if (count > 0) counts.set(key, count - 1)
    return count > 0
  }
}

export function markOldChanges(
  changes: readonly Change[],
  atBase: readonly Change[],
  hasOldOrder: (pair: Pair) => boolean,
): Change[] {
  const isKnown = counter(atBase.map(baselineKey))
  // Which of two tests is told to move depends on their order, so an overlap is known by both.
  const inTheWay = new Set(
    ofKind(atBase, 'port').flatMap(({ clash }) =>
      clash?.kind === 'overlap'
        ? JSON.stringify(portFacts(clash.name, clash.port, clash.width))
        : [],
    ),
  )
  const marked = changes.map((change): Change => {
    // New neighbours change who is out of place, so the order is compared as a whole.
    if (change.kind === 'order' && change.among === 'entries') {
      return { ...change, isOld: hasOldOrder(change.pair) }
    }
    const wasInTheWay = change.kind === 'port' && inTheWay.has(JSON.stringify(factsOf(change)))
    return { ...change, isOld: isKnown(baselineKey(change)) || wasInTheWay }
  })
  // An edit to a row has no effect while a hand-written block stands in its place.
  const editedInVain = new Set(
    ofKind(marked, 'missing').map(({ isOld, replaces }) => (isOld ? undefined : replaces)),
  )
  return marked.map((change) =>
    change.kind === 'hand-written' && editedInVain.has(change.block)
      ? { ...change, isOld: false }
      : change,
  )
}

/** The problems, with the old ones as notices. */
export function markOldProblems(
  problems: readonly Diagnostic[],
  atBase: readonly Diagnostic[],
): Diagnostic[] {
  const isKnown = counter(atBase.map(problemKey))
  return problems.map((problem) =>
    isKnown(problemKey(problem)) ? { ...problem, severity: 'notice' } : problem,
  )
}
