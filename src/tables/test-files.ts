// The files that a Paddle row needs.
import { posix } from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { closest, quoted } from '../diagnostics/wording.js'
import { memoized } from '../collections/collections.js'
import { child, type Tree } from '../system/tree.js'
import type { CellFault } from './row.js'
import type { Test } from './test.js'

/** Each guess reads the whole folder, so a table gets only so many. */
const MOST_GUESSES = 50

export type FileCheck = (test: Test) => CellFault[]

export function fileCheck(tree: Tree, folder: string): FileCheck {
  const entries = tree.list(folder)
  let guesses = 0

  // The listing decides, so that a wrong capital fails on Windows and macOS as it does on Linux.
  const has = (name: string): boolean => {
    const kind = entries.get(name)
    return kind === 'file' || (kind === 'link' && tree.hasFile(child(folder, name)))
  }
  const guess = (name: string, suffix: string): string | undefined => {
    if (++guesses > MOST_GUESSES) return undefined
    return closest(
      name,
      [...entries.keys()].filter((each) => each.endsWith(suffix)),
    )
  }
  const hasLauncher = memoized((launcher: string): boolean => {
    if (launcher.includes('$') || posix.isAbsolute(launcher)) return true
    return launcher.includes('/') ? tree.hasFile(posix.join(folder, launcher)) : has(launcher)
  })

  return ({ name, launcher }) => {
    const faults: CellFault[] = []
    if (!has(`${name}.py`) && !(launcher && has(`${name}.sh`))) {
      const wanted = launcher ? `${name}.py or ${name}.sh` : `${name}.py`
      const suggestion = guess(`${name}.py`, '.py')?.slice(0, -'.py'.length)
      faults.push({
        column: 'name',
        invalid: new Failure(`there is no ${wanted} beside the table`, suggestion),
      })
    }
    if (launcher && !hasLauncher(launcher)) {
      const invalid = new Failure(`there is no script ${quoted(launcher)}`, guess(launcher, '.sh'))
      faults.push({ column: 'launcher', invalid })
    }
    return faults
  }
}
