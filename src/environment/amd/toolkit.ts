// Finds ROCm, in the same order as PyTorch does.
import { pathsOf, which } from '../../system/machine.js'
import type { Exports } from '../exports.js'
import { inheritedRoots, newestFirst, warnIfRootsDiffer, type Root } from '../folders.js'
import type { Inspection } from '../inspection.js'
import type { Python } from '../python.js'
import type { Toolkit } from '../vendor.js'

/** Of ROCm from pip, the most complete first. */
export const PIP_PACKAGES = ['_rocm_sdk_devel', '_rocm_sdk_core']
const FROM_PIP = 'pip'

function rootVariables({ machine }: Inspection): string[] {
  return ['ROCM_HOME', 'ROCM_PATH', ...(machine.platform === 'win32' ? ['HIP_PATH'] : [])]
}

function versionOf({ machine }: Inspection, root: string): string | undefined {
  const read = (name: string): string | undefined =>
    machine.files.read(pathsOf(machine).join(root, '.info', name))
  return /^\d+(?:\.\d+)+/.exec(read('version-rocm') ?? read('version') ?? '')?.[0]
}

/** The hipcc of pip is only a script in the virtual environment, which is no root of ROCm. */
function rootOfHipcc({ machine }: Inspection, hipcc: string): Root | undefined {
  const paths = pathsOf(machine)
  const parent = paths.resolve(machine.files.realPath(hipcc), '..', '..')
  if (!machine.files.read(hipcc)?.includes('rocm_sdk')) {
    // Older releases keep it in <root>/hip/bin.
    return { root: parent.replace(/[/\\]hip$/, ''), source: 'hipcc on PATH' }
  }
  const libraries = [
    ...newestFirst(machine, paths.join(parent, 'lib'), /^python\d/),
    paths.join(parent, 'Lib'),
  ]
  const root = PIP_PACKAGES.flatMap((name) =>
    libraries.flatMap((folder) =>
      ['site-packages', 'dist-packages'].map((site) => paths.join(folder, site, name)),
    ),
  ).find((folder) => machine.files.isFolder(folder))
  return root ? { root, source: FROM_PIP } : undefined
}

function inUsualFolder(inspection: Inspection): Root | undefined {
  const { machine } = inspection
  const paths = pathsOf(machine)
  const programFiles = inspection.variable('PROGRAMFILES') ?? 'C:\\Program Files'
  // /opt/rocm may be no more than the parent of /opt/rocm/core-X.Y.
  const usual =
    machine.platform === 'win32'
      ? newestFirst(machine, paths.join(programFiles, 'AMD', 'ROCm'), /^\d/)
      : [
          '/opt/rocm',
          '/opt/rocm/core',
          ...newestFirst(machine, '/opt/rocm', /^core-\d/),
          ...newestFirst(machine, '/opt', /^rocm-\d/),
        ]
  const hasHipcc = (root: string): boolean =>
    machine.files.list(paths.join(root, 'bin')).some((name) => name.startsWith('hipcc'))
  const root = usual.find((each) => versionOf(inspection, each) ?? hasHipcc(each))
  return root ? { root, source: 'its usual folder' } : undefined
}

async function discover(inspection: Inspection, python: Python): Promise<Root | undefined> {
  const [root] = await python.foldersOf(...PIP_PACKAGES)
  if (root) return { root, source: FROM_PIP }
  const hipcc = which(inspection.machine, 'hipcc')
  return hipcc ? rootOfHipcc(inspection, hipcc) : inUsualFolder(inspection)
}

export async function findToolkit(
  inspection: Inspection,
  python: Python,
): Promise<Toolkit | undefined> {
  const { machine } = inspection
  const inherited = inheritedRoots(inspection, rootVariables(inspection))
  warnIfRootsDiffer(inspection, inherited)
  const found = inherited[0] ?? (await discover(inspection, python))
  if (!found) return undefined
  const libraries = pathsOf(machine).join(found.root, machine.platform === 'win32' ? 'bin' : 'lib')
  return {
    ...found,
    version: versionOf(inspection, found.root),
    libraries: machine.files.isFolder(libraries) ? libraries : undefined,
  }
}

export function exportToolkit(
  inspection: Inspection,
  exports: Exports,
  { root, source }: Toolkit,
): void {
  const { machine } = inspection
  for (const name of rootVariables(inspection)) exports.setDetected(name, root, source)
  // The script of pip sets up what its hipcc needs.
  if (source !== FROM_PIP || !which(machine, 'hipcc')) {
    exports.putOnPath(pathsOf(machine).join(root, 'bin'), 'hipcc')
  }
}

export function openMpFolders(inspection: Inspection, toolkit: Toolkit | undefined): string[] {
  const within = (root: string | undefined, ...folders: string[]): string[] =>
    root ? folders.map((folder) => pathsOf(inspection.machine).join(root, folder)) : []
  return [
    ...within(inspection.variable('ROCmVersion_DIR'), 'llvm/lib', 'lib'),
    ...[toolkit?.root ?? inspection.variable('ROCM_PATH'), '/opt/rocm'].flatMap((root) =>
      within(root, 'llvm/lib', 'lib/llvm/lib'),
    ),
  ]
}
