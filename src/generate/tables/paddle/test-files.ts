// The files that a Paddle test needs.
import { posix } from 'node:path'
import { unquote } from '../../../cmake/arguments.js'
import type { Call } from '../../../cmake/call.js'
import { memoized } from '../../../collections/collections.js'
import { Failure } from '../../../diagnostics/failure.js'
import { closest, quoted } from '../../../diagnostics/wording.js'
import { child, type Tree } from '../../../system/tree.js'
import type { CellFault } from '../column.js'
import type { TestFiles } from '../kind.js'
import type { Test } from '../test.js'
import { PYTHON_COMMAND, SHELL_COMMAND } from './columns.js'

/** Each guess reads the whole folder, so a table gets only so many. */
const MOST_GUESSES = 50

export function testFilesIn(tree: Tree, folder: string): TestFiles {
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
  const hasScript = memoized((script: string): boolean => {
    if (script.includes('$') || posix.isAbsolute(script)) return true
    return script.includes('/') ? tree.hasFile(posix.join(folder, script)) : has(script)
  })
  const hasOwnFile = (name: string, script: string | undefined): boolean =>
    has(`${name}.py`) || (script !== undefined && has(`${name}.sh`))

  function faultsOf({ name, cells }: Test): CellFault[] {
    const script = cells.launcher?.items[0]
    const faults: CellFault[] = []
    if (!hasOwnFile(name, script)) {
      const wanted = script ? `${name}.py or ${name}.sh` : `${name}.py`
      const suggestion = guess(`${name}.py`, '.py')?.slice(0, -'.py'.length)
      faults.push({
        column: 'name',
        failure: new Failure(`there is no ${wanted} beside the table`, suggestion),
      })
    }
    if (script && !hasScript(script)) {
      faults.push({
        column: 'launcher',
        failure: new Failure(`there is no script ${quoted(script)}`, guess(script, '.sh')),
      })
    }
    return faults
  }

  /** A hand-written block may run a file of another name, or one that Python finds elsewhere. */
  function goneFileOf({ name: command, args }: Call): string | undefined {
    if (command !== PYTHON_COMMAND && command !== SHELL_COMMAND) return undefined
    const words = args.map(unquote)
    const script = command === SHELL_COMMAND ? words[words.indexOf('START_BASH') + 1] : undefined
    if (script && posix.basename(script).startsWith('test_')) {
      return hasScript(script) ? undefined : script
    }
    const name = words[words.indexOf('MODULES') + 1] ?? ''
    if (!/^test_[\w+-]+$/.test(name) || hasOwnFile(name, script)) return undefined
    const pythonPath = words.flatMap(
      (word) => /(?:^|;)PYTHONPATH=([^;]*)/.exec(word)?.[1]?.split(':') ?? [],
    )
    const others = pythonPath.filter((each) => each !== '${PADDLE_BINARY_DIR}/python')
    return others.some((each) => hasScript(`${each || '.'}/${name}.py`)) ? undefined : `${name}.py`
  }

  return { faultsOf, goneFileOf }
}
