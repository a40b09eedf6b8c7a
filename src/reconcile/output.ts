import { posix } from 'node:path'
import { catchSyntaxError, CMakeSyntaxError } from '../cmake/lexer.js'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { SourceText } from '../diagnostics/source-text.js'
import { isListed, readSource, type Tree } from '../system/tree.js'
import { readBlocks, type Blocks } from './blocks.js'
import { findConflict, mergeSides, sideOf } from './conflict.js'
import type { Entry, Format, Item } from './format.js'
import { namesGenerator } from './markers.js'

/** A generated file as it is now. */
export interface Output<E extends Entry> extends Blocks<E> {
  source: SourceText
  exists: boolean
  /** `empty` includes missing. A `foreign` file does not say that it is generated. */
  state: 'generated' | 'empty' | 'foreign'
  hasConflict: boolean
}

function badCMake(source: SourceText, { message, offset }: CMakeSyntaxError): Diagnostic {
  return error('bad-cmake', `${posix.basename(source.file)} is not valid CMake: ${message}.`, {
    ...source.place(offset),
    hint: 'Mend it, or restore it from git.',
  })
}

export function readOutput<E extends Entry>(
  tree: Tree,
  file: string,
  format: Format<E>,
  expected: readonly Item<E>[],
  /** Sees the text before the blocks are read. */
  preview?: (text: string) => void,
): Output<E> | Diagnostic {
  const source = readSource(tree, file, LIMITS.outputBytes, 'bad-cmake')
  if (!(source instanceof SourceText)) return source
  preview?.(source.text)
  const hasConflict = findConflict(source.text) >= 0
  let side = source
  const blocks = catchSyntaxError(() => {
    if (!hasConflict) return readBlocks(source, format, expected)
    const [oursText, theirsText] = [sideOf(source, 'ours'), sideOf(source, 'theirs')]
    const theirs = readBlocks((side = theirsText), format, expected)
    const ours = readBlocks((side = oursText), format, expected)
    return mergeSides(format, ours, theirs, source.lineEnd)
  })
  if (blocks instanceof CMakeSyntaxError) return badCMake(side, blocks)
  const exists = isListed(tree, file)
  const state = !/\S/.test(source.text) ? 'empty' : namesGenerator(side) ? 'generated' : 'foreign'
  return { ...blocks, source, exists, state, hasConflict }
}
