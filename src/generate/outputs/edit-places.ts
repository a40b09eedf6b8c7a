// Where in an output an edit was made.
import { tokenize } from '../../cmake/lexer.js'
import type { Place } from '../../diagnostics/diagnostic.js'
import { codeOf, type Block } from './blocks.js'
import { asEntry, type Entry, type Item } from './codec.js'
import type { Pair } from './pair.js'

/** Quotes and the case of commands make no difference here. */
function bare(token = ''): string {
  return token.replaceAll('"', '').toLowerCase()
}

/** The first token of the block that the entry does not have, or else the first that is out of step. */
export function placeOfEdit({ source, output }: Pair, block: Block, entry: Entry): Place {
  const calls = source.codec.callsOf({ ...entry, port: asEntry(block.item)?.port })
  let wanted: string[] = []
  for (const { name, args } of calls) wanted = wanted.concat(name, '(', args, ')')
  const outOfStep = tokenize(codeOf(output, block)).filter(
    ({ text }, index) => text !== wanted[index] && bare(text) !== bare(wanted[index]),
  )
  // Most edits change one token, and then there is nothing to choose.
  const known = new Set(outOfStep.length > 1 ? wanted.map(bare) : [])
  const token = outOfStep.find(({ text }) => !known.has(bare(text))) ?? outOfStep[0]
  const start = block.start + (token?.start ?? 0)
  return output.text.place(start, token && start + token.text.length)
}

/** For each item that has no block, the line at which its block would stand. */
export function placesOfGaps({ source, output, blockOf }: Pair): Map<Item, Place> {
  const places = new Map<Item, Place>()
  const lastOffset = Math.max(0, output.text.text.length - 1)
  let offset = output.head.length
  source.items.forEach((item, index) => {
    const block = blockOf[index]
    if (block) offset = block.stop
    else {
      places.set(item, {
        file: source.outputFile,
        line: output.text.place(Math.min(offset, lastOffset)).line,
      })
    }
  })
  return places
}
