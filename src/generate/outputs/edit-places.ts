// Where in an output an edit was made.
import { tokenize } from '../../cmake/lexer.js'
import type { Place } from '../../diagnostics/diagnostic.js'
import { codeOf, type Block } from './blocks.js'
import { asEntry, type Entry, type Item } from './codec.js'
import type { Pair } from './pair.js'

/** The first token of the block that the entry does not have, or else the first that is out of step. */
export function placeOfEdit({ source, output }: Pair, block: Block, entry: Entry): Place {
  const calls = source.codec.callsOf({ ...entry, port: asEntry(block.item)?.port })
  const wanted = calls.flatMap(({ name, args }) => [name, '(', ...args, ')'])
  // Quotes and the case of commands make no difference here.
  const bare = (token: string | undefined): string => token?.replaceAll('"', '').toLowerCase() ?? ''
  const known = new Set(wanted.map(bare))
  let end = block.start
  const tokens = tokenize(codeOf(output, block)).map(({ gap, text }) => {
    end += gap.length + text.length
    return { text: bare(text), start: end - text.length, end }
  })
  const token =
    tokens.find(({ text }) => !known.has(text)) ??
    tokens.find(({ text }, index) => text !== bare(wanted[index]))
  return output.text.place(token?.start ?? block.start, token?.end)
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
