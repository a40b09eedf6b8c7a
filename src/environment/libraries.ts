// The loader path. Nothing is added to it unasked, since it can break every later program.
import type { Machine } from '../system/machine.js'
import type { EnvironmentSettings } from '../project/settings.js'
import { entriesOf, type Exports } from './exports.js'
import { compareVersions, isSystemFolder, newestFirst } from './folders.js'
import type { Torch } from './python.js'
import type { Inspection } from './inspection.js'
import type { Detection } from './detection.js'
import { VENDORS } from './vendors.js'

export type Library = EnvironmentSettings['library-path'][number]

const NOT_FOUND: Record<Library, string> = {
  toolkit: 'no GPU toolkit with shared libraries was found',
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

function openMpFolder(inspection: Inspection, toolkits: Detection['toolkits']): string | undefined {
  const { machine } = inspection
  return [
    ...VENDORS.flatMap((vendor) => vendor.openMpFolders(inspection, toolkits.get(vendor))),
    ...newestFirst(machine, '/usr/lib', /^llvm-\d+$/).map((root) => `${root}/lib`),
  ].find((folder) => machine.files.isFile(`${folder}/libomptarget.so`))
}

export function exportLibraries(
  inspection: Inspection,
  exports: Exports,
  wanted: readonly Library[],
  toolkits: Detection['toolkits'],
  torch: Torch | undefined,
): void {
  const foldersOf: Record<Library, () => (string | undefined)[]> = {
    toolkit: () =>
      [...toolkits.values()].flatMap(({ libraries, moreLibraries = [] }) => [
        ...moreLibraries,
        libraries,
      ]),
    openmp: () => [openMpFolder(inspection, toolkits)],
    torch: () => [torch?.libraries],
  }
  for (const library of wanted.toReversed()) {
    const folders = foldersOf[library]().filter((folder) => folder !== undefined)
    if (folders.length === 0) {
      inspection.warn(`library-path has ${library}, but ${NOT_FOUND[library]}.`)
    }
    for (const folder of folders.filter((each) => !isSystemFolder(inspection.machine, each))) {
      exports.prepend(loaderVariable(inspection.machine), folder, `library-path: ${library}`)
    }
  }
}

/** Inherited entries that are known to break GPU programs. They are the job's, so they stay. */
export function warnOfLoaderPath(
  inspection: Inspection,
  exports: Exports,
  torch: Torch | undefined,
): void {
  const remaining = entriesOf(exports.get('LD_LIBRARY_PATH'), ':')
  for (const entry of entriesOf(inspection.variable('LD_LIBRARY_PATH'), ':').filter((each) =>
    remaining.includes(each),
  )) {
    const version = /\/cuda-(\d+\.\d+)\//.exec(
      `${entry}/ ${inspection.machine.files.realPath(entry)}/`,
    )?.[1]
    if (/\/stubs\/?$/.test(entry)) {
      inspection.warn(
        `LD_LIBRARY_PATH has ${entry}, whose stub libraries can be loaded in place of the driver (CUDA error 34).`,
        `Remove it with the edit LD_LIBRARY_PATH-=${entry}`,
      )
    } else if (version && torch?.cudaVersion && compareVersions(version, torch.cudaVersion) < 0) {
      inspection.warn(
        `LD_LIBRARY_PATH has ${entry}, which is older than torch's CUDA ${torch.cudaVersion} and can break "import torch".`,
        `Remove it with the edit LD_LIBRARY_PATH-=${entry}`,
      )
    }
  }
}
