// Marks the blocks that no row can stand for.
import { posix } from 'node:path'
import { child, type Tree } from '../../system/tree.js'
import { keysOfBlock, type Block } from '../../reconcile/blocks.js'
import type { Rewrite } from '../../reconcile/compose.js'
import { Frame, keyOfItem } from '../../reconcile/format.js'
import { headerFor, KEEP_COMMENT } from '../../reconcile/markers.js'
import type { Output } from '../../reconcile/output.js'
import type { Source } from '../../reconcile/source.js'
import { PADDLE_OUTPUT } from '../../project/search.js'
import { subdirectoryFrame } from '../paddle.js'
import type { Test } from '../test.js'

/** The keys of the sub-folders that CMake can add. */
function existingFolders(tree: Tree, folder: string): Set<string> {
  const names = [...tree.list(folder)].filter(
    ([name, kind]) => kind === 'folder' && tree.list(child(folder, name)).has(PADDLE_OUTPUT),
  )
  return new Set(names.map(([name]) => subdirectoryFrame(name).key))
}

/** Hand-written blocks, the tests of these names, and the frames that CTest would miss. */
function blocksToKeep(
  tree: Tree,
  source: Source<Test>,
  { blocks }: Output<Test>,
  names: ReadonlySet<string>,
): Block<Test>[] {
  const hasNoRow = ({ item }: Block<Test>): boolean =>
    !item || (!(item instanceof Frame) && names.has(item.name))
  const existing = existingFolders(tree, posix.dirname(source.file))
  const wanted = new Set(source.items.map((item) => keyOfItem(source.format, item)))
  const lastCode = blocks.findLastIndex(({ item }) => !item)
  // Generate would drop an excluded folder, and move any other past code that may set what it reads.
  const isAtRisk = ({ key }: Frame, index: number): boolean =>
    existing.has(key) && !source.isHeld(key) && (!wanted.has(key) || index < lastCode)
  return blocks.filter((block, index) =>
    block.item instanceof Frame ? isAtRisk(block.item, index) : !block.kept && hasNoRow(block),
  )
}

/** The output with a keep comment above each such block, and with a header if it has none. */
export function markToKeep(
  tree: Tree,
  source: Source<Test>,
  output: Output<Test>,
  names: ReadonlySet<string>,
): Rewrite {
  const { file, text, start, lineEnd } = output.source
  const parts = [text.slice(0, start)]
  const edits: string[] = []
  if (output.state === 'foreign') {
    parts.push(headerFor(posix.basename(source.file), lineEnd), lineEnd)
    edits.push('added the header')
  }
  let position = start
  for (const block of blocksToKeep(tree, source, output, names)) {
    const indent = /(?<![ \t])[ \t]*$/.exec(block.lead)?.[0] ?? ''
    parts.push(text.slice(position, block.start), KEEP_COMMENT, lineEnd, indent)
    edits.push(`marked ${keysOfBlock(source.format, block)[0] ?? 'a block'} to be kept`)
    position = block.start
  }
  return { path: file, before: text, after: parts.join('') + text.slice(position), edits }
}
