// The blocks around the tests of a Paddle table: two `set`s before them, and the sub-folders after.
import { quoteIfNeeded, unquote } from '../../../cmake/arguments.js'
import { areSameCalls, type Call } from '../../../cmake/call.js'
import { compareText } from '../../../collections/collections.js'
import { isSearched, PADDLE_OUTPUT } from '../../sources/search.js'
import { SupportBlock } from '../../outputs/codec.js'
import { child } from '../../../system/tree.js'
import type { TableContext } from '../kind.js'
import { ANY_ARCH, ANY_OS } from './columns.js'

const OPENING = [ANY_ARCH, ANY_OS].map(
  (variable) =>
    new SupportBlock(`set(${variable})`, [{ name: 'set', args: [variable, 'ON'] }], {
      reference: variable,
    }),
)

export function subdirectoryBlock(folder: string, testsToCome?: readonly string[]): SupportBlock {
  const args = [quoteIfNeeded(folder).replace(/\$(?=\w*\{)/g, '\\$&')]
  const details = {
    folder,
    isToBeCreated: testsToCome !== undefined,
    neededBy: () => testsToCome ?? [],
  }
  return new SupportBlock(
    `add_subdirectory(${folder})`,
    [{ name: 'add_subdirectory', args }],
    details,
  )
}

export function supportFor(
  _: unknown,
  context: TableContext,
): Record<'before' | 'after', SupportBlock[]> {
  const { tree, folder } = context
  const names: string[] = []
  tree.list(folder).forEach((kind, name) => {
    if (kind === 'folder' && isSearched(tree, folder, name)) names.push(name)
  })
  const after = names.sort(compareText).flatMap((name) => {
    const path = child(folder, name)
    if (context.isExcluded(path)) return []
    if (tree.list(path).has(PADDLE_OUTPUT)) return subdirectoryBlock(name)
    // Adding a folder that has no CMakeLists.txt would make CMake fail.
    const testsToCome = context.testsCreatedIn(path)
    return testsToCome ? subdirectoryBlock(name, testsToCome) : []
  })
  return { before: OPENING, after }
}

/** The support blocks that these calls would be, were they written plainly. */
function supportBlocksIn(calls: readonly Call[]): SupportBlock[] {
  const folders = calls
    .filter(({ name }) => name === 'add_subdirectory')
    .map(({ args: [first = ''] }) =>
      unquote(first).replace(/^(?:\.|\$\{CMAKE_CURRENT_(?:SOURCE|LIST)_DIR\})\/|\/$/g, ''),
    )
  // A folder that is a variable is most likely among the block's own words, as in a foreach().
  const isVariable = calls.length > 1 && folders.some((folder) => folder.includes('${'))
  const names = isVariable ? calls.flatMap(({ args }) => args.map(unquote)) : folders
  const sets =
    calls.length === 1
      ? OPENING.filter(({ name }) => name === `${calls[0]?.name ?? ''}(${calls[0]?.args[0] ?? ''})`)
      : []
  return [
    ...sets,
    ...names
      .filter((name) => !/^\.{0,2}$|\/|\$\{/.test(name))
      .map((name) => subdirectoryBlock(name)),
  ]
}

export function readSupport(calls: readonly Call[]): SupportBlock | undefined {
  if (calls.length > 1) return undefined
  return supportBlocksIn(calls).find((block) => areSameCalls(block.calls, calls))
}

export function supportNamesIn(calls: readonly Call[]): string[] {
  return supportBlocksIn(calls).map(({ name }) => name)
}
