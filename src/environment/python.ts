// Where a Python has torch and NVIDIA's wheels. Importing torch would take over a second.
import { pathsOf } from '../system/machine.js'
import type { Survey } from './survey.js'

export interface PythonPackages {
  torch: { libraries: string; cudaVersion: string | undefined } | undefined
  /** The folders of the `nvidia` namespace. */
  nvidia: string[]
}

// `python -c` searches the working directory first, where a checkout may have a torch/ of its own.
const SCRIPT = `import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in ("torch", "nvidia"):
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`

export function isPython(program: string): boolean {
  return /(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(program)
}

export async function findPackages(
  survey: Survey,
  python: string,
): Promise<PythonPackages | undefined> {
  const { machine } = survey
  const paths = pathsOf(machine)
  // An empty or relative entry would bring the working directory back.
  const trusted = survey
    .value('PYTHONPATH')
    ?.split(paths.delimiter)
    .filter((entry) => paths.isAbsolute(entry))
  const variables = {
    ...machine.variables,
    PYTHONPATH: trusted?.join(paths.delimiter),
    PYTHONIOENCODING: 'utf-8',
  }
  const answer = await machine.probe(python, ['-c', SCRIPT], variables)
  if (!/^cmake-rig done\r?$/m.test(answer.stdout)) {
    survey.probeFailed(python, answer)
    return undefined
  }
  const foldersOf = (name: string): string[] =>
    answer.stdout.match(new RegExp(`(?<=^cmake-rig ${name} ).+`, 'gm')) ?? []
  const torch = foldersOf('torch').find((folder) =>
    machine.files.isFolder(paths.join(folder, 'lib')),
  )
  const about = torch ? (machine.files.read(paths.join(torch, 'version.py')) ?? '') : ''
  const cudaVersion = /^cuda\b.*= *['"]([\d.]+)/m.exec(about)?.[1]
  return {
    torch: torch ? { libraries: paths.join(torch, 'lib'), cudaVersion } : undefined,
    nvidia: foldersOf('nvidia'),
  }
}
