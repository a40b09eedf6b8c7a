// The loader path. Nothing is added to it unasked, since it can break every later program.
import { pathsOf, type Machine } from '../system/machine.js'
import type { EnvironmentSettings } from '../project/settings.js'
import { entriesOf, type Exports } from './exports.js'
import { compareVersions, isSystemFolder, newestFirst } from './folders.js'
import type { PythonPackages } from './python.js'
import type { Survey } from './survey.js'
import type { Toolkits } from './toolkits.js'

export type Library = EnvironmentSettings['library-path'][number]

const NOT_FOUND: Record<Library, string> = {
  toolkit: 'no CUDA or ROCm toolkit with shared libraries was found',
  openmp: 'libomptarget.so was not found',
  torch: 'that Python has no torch',
}

function loaderVariable({ platform }: Machine): string {
  return platform === 'win32'
    ? 'PATH'
    : platform === 'darwin'
      ? 'DYLD_LIBRARY_PATH'
      : 'LD_LIBRARY_PATH'
}

function openMpFolder(survey: Survey, { rocm }: Toolkits): string | undefined {
  const { machine } = survey
  const within = (root: string | undefined, ...folders: string[]): string[] =>
    root ? folders.map((folder) => pathsOf(machine).join(root, folder)) : []
  return [
    ...within(survey.value('ROCmVersion_DIR'), 'llvm/lib', 'lib'),
    ...[rocm?.root ?? survey.value('ROCM_PATH'), '/opt/rocm'].flatMap((root) =>
      within(root, 'llvm/lib', 'lib/llvm/lib'),
    ),
    ...newestFirst(machine, '/usr/lib', /^llvm-\d+$/).flatMap((root) => within(root, 'lib')),
  ].find((folder) => machine.files.isFile(`${folder}/libomptarget.so`))
}

export function exportLibraries(
  survey: Survey,
  exports: Exports,
  wanted: readonly Library[],
  toolkits: Toolkits,
  torch: PythonPackages['torch'],
): void {
  const foldersOf: Record<Library, () => (string | undefined)[]> = {
    toolkit: () => [toolkits.cuda?.libraries, toolkits.rocm?.libraries],
    openmp: () => [openMpFolder(survey, toolkits)],
    torch: () => [torch?.libraries],
  }
  for (const library of wanted.toReversed()) {
    const folders = foldersOf[library]().filter((folder) => folder !== undefined)
    if (folders.length === 0) {
      survey.doubt(`library-path has ${library}, but ${NOT_FOUND[library]}.`)
    }
    for (const folder of folders.filter((each) => !isSystemFolder(survey.machine, each))) {
      exports.prepend(loaderVariable(survey.machine), folder, `library-path: ${library}`)
    }
  }
}

/** Inherited entries that are known to break GPU programs. They are the job's, so they stay. */
export function warnOfLoaderPath(
  survey: Survey,
  exports: Exports,
  torch: PythonPackages['torch'],
): void {
  const remaining = entriesOf(exports.get('LD_LIBRARY_PATH'), ':')
  for (const entry of entriesOf(survey.value('LD_LIBRARY_PATH'), ':').filter((each) =>
    remaining.includes(each),
  )) {
    const version = /\/cuda-(\d+\.\d+)\//.exec(
      `${entry}/ ${survey.machine.files.realPath(entry)}/`,
    )?.[1]
    if (/\/stubs\/?$/.test(entry)) {
      survey.doubt(
        `LD_LIBRARY_PATH has ${entry}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,
        `Remove it with the edit LD_LIBRARY_PATH-=${entry}`,
      )
    } else if (version && torch?.cudaVersion && compareVersions(version, torch.cudaVersion) < 0) {
      survey.doubt(
        `LD_LIBRARY_PATH has ${entry}, which is older than torch's CUDA ${torch.cudaVersion} and can break "import torch".`,
        `Remove it with the edit LD_LIBRARY_PATH-=${entry}`,
      )
    }
  }
}
