import { pathsOf, which } from '../system/machine.js'
import { inheritedRoots, newestFirst, warnOfRivals, type Root } from './folders.js'
import type { Survey } from './survey.js'

export interface RocmToolkit extends Root {
  version: string | undefined
  libraries: string | undefined
}

function versionOf({ machine }: Survey, root: string): string | undefined {
  const read = (name: string): string | undefined =>
    machine.files.read(pathsOf(machine).join(root, '.info', name))
  return /^\d+(?:\.\d+)+/.exec(read('version-rocm') ?? read('version') ?? '')?.[0]
}

function discover(survey: Survey): Root | undefined {
  const { machine } = survey
  const paths = pathsOf(machine)
  const hipcc = which(machine, 'hipcc')
  if (hipcc) {
    // Older releases keep it in <root>/hip/bin.
    const root = paths.resolve(machine.files.realPath(hipcc), '..', '..').replace(/[/\\]hip$/, '')
    return { root, source: 'hipcc on PATH' }
  }
  const programFiles = survey.value('PROGRAMFILES') ?? 'C:\\Program Files'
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
  const root = usual.find((each) => versionOf(survey, each) ?? hasHipcc(each))
  return root ? { root, source: 'its usual folder' } : undefined
}

export function findRocm(survey: Survey): RocmToolkit | undefined {
  const { machine } = survey
  const isWindows = machine.platform === 'win32'
  const inherited = inheritedRoots(survey, [
    'ROCM_HOME',
    'ROCM_PATH',
    ...(isWindows ? ['HIP_PATH'] : []),
  ])
  warnOfRivals(survey, inherited)
  const found = inherited[0] ?? discover(survey)
  if (!found) return undefined
  const libraries = pathsOf(machine).join(found.root, isWindows ? 'bin' : 'lib')
  return {
    ...found,
    version: versionOf(survey, found.root),
    libraries: machine.files.isFolder(libraries) ? libraries : undefined,
  }
}
