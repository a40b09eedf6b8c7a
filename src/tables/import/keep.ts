// Marks the blocks that no row can stand for.
import { posix } from 'node:path'
import { child, type Tree } from '../../host/tree.js'
import { keysOfBlock, textOf, type Block } from '../../outputs/blocks.js'
import type { Rewrite } from '../../outputs/compose.js'
import { Frame, keyOfItem } from '../../outputs/format.js'
import { headerFor, KEEP_COMMENT } from '../../outputs/markers.js'
import type { Output } from '../../outputs/output.js'
import type { Source } from '../../outputs/revision.js'
import { PADDLE_OUTPUT } from '../../project/search.js'
import { LAUNCHER_FRAME, LAUNCHER_VARIABLE } from '../gpu-launcher.js'
import { subdirectoryFrame } from '../paddle.js'
import type { Test } from '../test.js'

/** The keys of sub-folders that exist, and that generate would stop adding. */
function unwantedFolders(tree: Tree, source: Source<Test>): string[] {
  const folder = posix.dirname(source.file)
  const wanted = new Set(source.items.map((item) => keyOfItem(source.format, item)))
  return [...tree.list(folder)]
    .filter(
      ([name, kind]) => kind === 'folder' && tree.list(child(folder, name)).has(PADDLE_OUTPUT),
    )
    .map(([name]) => subdirectoryFrame(name).key)
    .filter((key) => !wanted.has(key) && !source.isHeld(key))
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
  // A kept test may need the launcher after the last row that does is gone.
  const needsLauncher = blocks.some(
    (block) => hasNoRow(block) && textOf(block).includes(LAUNCHER_VARIABLE),
  )
  const frames = new Set([
    ...unwantedFolders(tree, source),
    ...(needsLauncher ? [LAUNCHER_FRAME.key] : []),
  ])
  return blocks.filter((block) =>
    block.item instanceof Frame ? frames.has(block.item.key) : !block.kept && hasNoRow(block),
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
