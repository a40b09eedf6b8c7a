// Where a Python has its packages. None is imported, as importing torch takes over a second.
import { lazy } from '../collections/collections.js'
import { pathsOf, which } from '../system/machine.js'
import type { Finished } from '../system/programs.js'
import type { Inspection } from './inspection.js'

export interface Torch {
  readonly libraries: string
  readonly cudaVersion: string | undefined
}

// `python -c` searches the working directory first, where a checkout may have a torch/ of its own.
const SCRIPT = `import sys
sys.path[:] = [entry for entry in sys.path if entry]
import importlib.util
for name in sys.argv[1:]:
    spec = importlib.util.find_spec(name)
    for folder in spec and spec.submodule_search_locations or ():
        print("cmake-rig", name, folder)
print("cmake-rig done")`

export function isPython(program: string): boolean {
  return /(?:^|[/\\])(?:python|pypy)[\d.]*[a-z]?(?:\.exe)?$/i.test(program)
}

function foldersIn(answer: string, name: string): string[] {
  return answer.match(new RegExp(`(?<=^cmake-rig ${name} ).+`, 'gm')) ?? []
}

/** The interpreter that the user has named. If there is none, it has no packages. */
export class Python {
  private readonly answer = lazy(async () => {
    if (this.program === undefined) return ''
    const answer = await this.ask(this.program)
    if (!/^cmake-rig done\r?$/m.test(answer.stdout)) {
      this.inspection.probeFailed(this.program, answer)
    }
    return answer.stdout
  })

  /**
   * The source of the module with which PyTorch compiles extensions, or an empty text. Without a named
   * Python it is that of the one on PATH, which later steps are likely to use.
   */
  readonly torchExtensionCode = lazy(async (): Promise<string> => {
    const { machine } = this.inspection
    const usual =
      this.program === undefined
        ? (which(machine, 'python3') ?? which(machine, 'python'))
        : undefined
    const [torch] = foldersIn(usual ? (await this.ask(usual)).stdout : await this.answer(), 'torch')
    const file = torch && pathsOf(machine).join(torch, 'utils', 'cpp_extension.py')
    return (file && machine.files.read(file)) ?? ''
  })

  /** `packages` are all that may be asked for, beside torch. */
  constructor(
    private readonly inspection: Inspection,
    private readonly program: string | undefined,
    private readonly packages: readonly string[],
  ) {}

  async foldersOf(...names: string[]): Promise<string[]> {
    const answer = await this.answer()
    return names.flatMap((name) => foldersIn(answer, name))
  }

  async torch(): Promise<Torch | undefined> {
    const { machine } = this.inspection
    const paths = pathsOf(machine)
    const folder = (await this.foldersOf('torch')).find((each) =>
      machine.files.isFolder(paths.join(each, 'lib')),
    )
    if (!folder) return undefined
    const about = machine.files.read(paths.join(folder, 'version.py')) ?? ''
    return {
      libraries: paths.join(folder, 'lib'),
      cudaVersion: /^cuda\b.*= *['"]([\d.]+)/m.exec(about)?.[1],
    }
  }

  private ask(program: string): Promise<Finished<string>> {
    const { machine } = this.inspection
    const paths = pathsOf(machine)
    // An empty or relative entry would bring the working directory back.
    const trusted = this.inspection
      .variable('PYTHONPATH')
      ?.split(paths.delimiter)
      .filter((entry) => paths.isAbsolute(entry))
    const variables = {
      ...machine.variables,
      PYTHONPATH: trusted?.join(paths.delimiter),
      PYTHONIOENCODING: 'utf-8',
    }
    return machine.probe(program, ['-c', SCRIPT, 'torch', ...this.packages], variables)
  }
}
