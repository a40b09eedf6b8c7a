// Edits after which CMake cannot configure. Import must not keep them, as check would then pass.
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import type { Block } from '../outputs/blocks.js'
import { ofKind, type Change } from '../outputs/change.js'
import { asEntry } from '../outputs/codec.js'
import { haveSameConditions } from '../tables/names.js'
import type { TablePair } from '../tables/source.js'
import type { Test } from '../tables/test.js'

/** `kept` has the names of the tests whose blocks import would keep. */
export function brokenEdits(
  { output }: TablePair,
  changes: readonly Change<Test>[],
  kept: ReadonlyMap<string, string>,
): Diagnostic[] {
  const at = (block: Block, test: string, message: string, hint: string): Diagnostic =>
    error('bad-cmake', message, { ...output.text.place(block.start), test, hint })

  const gone = new Set(
    ofKind(changes, 'missing').flatMap(({ item, replaces }) => (replaces ? [] : item.name)),
  )
  const withoutTest = output.blocks.flatMap((block) =>
    (block.handWritten?.uses ?? [])
      .filter((name) => gone.has(name))
      .map((name) =>
        at(
          block,
          name,
          `This sets properties of ${name}, but that test is no longer added.`,
          'Remove or rename it here too, and import again.',
        ),
      ),
  )
  const addedTwice = ofKind(changes, 'extra').flatMap(({ item, block, side, isRepeat }) => {
    const test = isRepeat && side === 'output' && kept.has(item.name) ? asEntry(item) : undefined
    if (!test) return []
    const others = output.blocks.flatMap((other) =>
      other === block ? [] : (asEntry(other.item) ?? []),
    )
    return others.some((other) => other.name === test.name && haveSameConditions(other, test))
      ? at(
          block,
          test.name,
          `${test.name} is added twice for the same builds.`,
          'Remove or rename one of the two, and import again.',
        )
      : []
  })
  return [...withoutTest, ...addedTwice]
}
