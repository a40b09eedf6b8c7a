// What import writes into an output: the keep comments, the header, and the second half of an edit.
import { posix } from 'node:path'
import { guarded } from '../../cmake/call.js'
import { SourceText } from '../../diagnostics/source-text.js'
import { PADDLE_OUTPUT } from '../sources/search.js'
import { codeOf, keysOfBlock, leadOf, type Block } from '../outputs/blocks.js'
import { ofKind, type Change } from '../outputs/change.js'
import { asEntry, folderOf, SupportBlock } from '../outputs/codec.js'
import { headerFor, KEEP_COMMENT, replacePaddleHeader } from '../outputs/markers.js'
import { rewriteCode, type Rewrite } from '../outputs/render.js'
import { child, type Tree } from '../../system/tree.js'
import type { TablePair } from '../tables/source.js'
import type { Test } from '../tables/test.js'

export interface OutputOptions {
  tree: Tree
  /** The changes to import. */
  changes: readonly Change<Test>[]
  /** The tests whose blocks are kept, each with the reason. */
  kept: ReadonlyMap<string, string>
  /** False to import just the edits since the base. */
  adopts: boolean
}

/** The blocks to keep, each with the reason. */
function blocksToKeep(
  { source, output }: TablePair,
  { tree, changes, kept, adopts }: OutputOptions,
): Map<Block, string> {
  const reasons = new Map<Block, string>()
  for (const { block } of ofKind(changes, 'hand-written')) {
    reasons.set(block, block.handWritten?.reason ?? '')
  }
  for (const block of output.blocks) {
    const reason = kept.get(asEntry(block.item)?.name ?? '')
    if (reason !== undefined) reasons.set(block, reason)
  }

  const canBeAdded = ({ item }: Block): boolean => {
    const folder = folderOf(item)
    return folder !== undefined && tree.list(child(source.table.folder, folder)).has(PADDLE_OUTPUT)
  }
  const lastCode = output.blocks.findLast(
    (block) => block.handWritten && (adopts || reasons.has(block)),
  )
  for (const block of output.blocks.filter(canBeAdded)) {
    if (block.start < (lastCode?.start ?? 0)) {
      reasons.set(block, 'generate would move it past hand-written code')
    }
  }
  for (const { block } of ofKind(changes, 'extra')) {
    if (canBeAdded(block)) reasons.set(block, 'generate does not add that folder')
  }
  return reasons
}

/** Undefined if the output stays as it is. */
export function rewriteOutput(pair: TablePair, options: OutputOptions): Rewrite | undefined {
  const { source, output } = pair
  const { text, start, lineEnd } = output.text
  const header = headerFor(posix.basename(source.file), lineEnd)
  const parts = [text.slice(0, start)]
  const edits: string[] = []
  if (output.state === 'foreign') {
    parts.push(header, lineEnd)
    edits.push('added the header')
  }

  const reasons = blocksToKeep(pair, options)
  let position = start
  const halfEdited = new Map(
    ofKind(options.changes, 'field').flatMap(({ block, found, field }) =>
      found.isHalfEdited && field === 'timeout' ? [[block, found] as const] : [],
    ),
  )
  for (const block of output.blocks) {
    if (!reasons.has(block)) {
      const test = halfEdited.get(block)
      if (!test) continue
      parts.push(
        text.slice(position, block.start),
        rewriteCode(codeOf(output, block), source.codec.callsOf(test), source.codec, lineEnd),
      )
      edits.push(`gave ${test.name} its new timeout in both places`)
      position = block.end
      continue
    }
    const indent = /(?<![ \t])[ \t]*$/.exec(leadOf(output, block))?.[0] ?? ''
    parts.push(text.slice(position, block.start), KEEP_COMMENT, lineEnd, indent)
    const name =
      keysOfBlock(source.codec, block)[0] ??
      `the block on line ${output.text.place(block.start).line}`
    edits.push(`kept ${name}: ${reasons.get(block) ?? ''}`)
    position = block.start
  }
  parts.push(text.slice(position))

  // Generate does not add a folder that a kept block names.
  for (const { item, side } of ofKind(options.changes, 'missing')) {
    if (side !== 'output' || !(item instanceof SupportBlock) || folderOf(item) === undefined) {
      continue
    }
    const code = `${KEEP_COMMENT}\n${source.codec.print(guarded(['FALSE'], item.calls))}\n`
    parts.push(parts.at(-1)?.endsWith('\n') ? '' : lineEnd, code.replaceAll('\n', lineEnd))
    edits.push(`kept ${item.name} switched off`)
  }

  const marked = parts.join('')
  const adopted = options.adopts
    ? replacePaddleHeader(new SourceText(source.outputFile, marked), header)
    : undefined
  if (adopted !== undefined) edits.push("replaced the header of Paddle's script")
  return edits.length > 0
    ? { path: source.outputFile, before: output.before, after: adopted ?? marked, edits }
    : undefined
}
