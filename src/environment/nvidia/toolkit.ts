// Finds the CUDA toolkit, in the installer's, conda's, pip's, Debian's and Windows' layouts.
import { quoted } from '../../diagnostics/wording.js'
import { findProgram, pathsOf, programName, which } from '../../system/machine.js'
import { archsOfOldToolkit } from './archs.js'
import { inheritedRoots, newestFirst, warnIfRootsDiffer, type Root } from '../folders.js'
import type { Inspection } from '../inspection.js'
import type { Python } from '../python.js'
import type { Toolkit } from '../vendor.js'

/** Debian's /usr/bin/nvcc runs the compiler here, but the headers and libraries are under /usr. */
const DEBIAN_PRIVATE = '/usr/lib/nvidia-cuda-toolkit'

/** nvcc finds its headers by its own path, so it must not be run through a link to the file. */
function realCompiler({ machine }: Inspection, nvcc: string): string {
  const paths = pathsOf(machine)
  const real = machine.files.realPath(nvcc)
  const isOwnFile = paths.dirname(real) === machine.files.realPath(paths.dirname(nvcc))
  // A link to ccache has to keep the name that it is called by.
  return isOwnFile || paths.basename(real) !== paths.basename(nvcc) ? nvcc : real
}

function compilerIn(inspection: Inspection, root: string): string | undefined {
  const { machine } = inspection
  const nvcc = pathsOf(machine).join(root, 'bin', programName(machine, 'nvcc'))
  return machine.files.isProgram(nvcc) ? realCompiler(inspection, nvcc) : undefined
}

/** A wrapper script hides the root, but nvcc tells it before it fails on a file that is not there. */
async function rootOf(inspection: Inspection, found: string): Promise<string> {
  const paths = pathsOf(inspection.machine)
  const nvcc = realCompiler(inspection, found)
  const { stdout, stderr } = await inspection.ask(nvcc, '-v', '__cmake_rig__')
  const top = /^#\$ TOP=(.+?)\r?$/m.exec(`${stdout}\n${stderr}`)?.[1]
  // Under conda, TOP is <prefix>/targets/<platform>, where nvcc is only a link.
  const told = top && paths.resolve(top).replace(/[/\\]targets[/\\][^/\\]+$/, '')
  const isUsable = told && !told.startsWith(DEBIAN_PRIVATE) && compilerIn(inspection, told)
  return isUsable ? told : paths.resolve(nvcc, '..', '..')
}

async function fromVariables(inspection: Inspection): Promise<Root | undefined> {
  const roots = inheritedRoots(inspection, ['CUDA_HOME', 'CUDAToolkit_ROOT'])
  const typed = inspection.variable('CUDACXX')
  if (typed) {
    // CMake lets flags follow the compiler, and the compiler may be clang.
    const compiler =
      findProgram(inspection.machine, typed) ??
      findProgram(inspection.machine, typed.split(' -', 1).join(''))
    if (!compiler) {
      inspection.fail(
        `CUDACXX=${quoted(typed)} is not a program that exists.`,
        'Correct it, or unset it.',
      )
    } else if (/nvcc(?:\.exe)?$/i.test(compiler)) {
      roots.push({ root: await rootOf(inspection, compiler), source: 'CUDACXX' })
    }
  }
  warnIfRootsDiffer(inspection, roots)
  // Installers set CUDA_PATH for the whole machine, and both CMake and PyTorch rank it last.
  return [...roots, ...inheritedRoots(inspection, ['CUDA_PATH'])][0]
}

async function discover(inspection: Inspection, python: Python): Promise<Root | undefined> {
  const { machine } = inspection
  const paths = pathsOf(machine)
  const onPath = which(machine, 'nvcc')
  if (onPath) return { root: await rootOf(inspection, onPath), source: 'nvcc on PATH' }
  const conda = inspection.variable('CONDA_PREFIX')
  const programFiles = inspection.variable('PROGRAMFILES') ?? 'C:\\Program Files'
  const usual =
    machine.platform === 'win32'
      ? newestFirst(
          machine,
          paths.join(programFiles, 'NVIDIA GPU Computing Toolkit', 'CUDA'),
          /^v\d/,
        )
      : ['/usr/local/cuda', ...newestFirst(machine, '/usr/local', /^cuda-\d/), '/opt/cuda']
  return [
    ...(conda ? [conda, paths.join(conda, 'Library')] : []).map((root) => ({
      root,
      source: 'CONDA_PREFIX',
    })),
    ...(await python.foldersOf('nvidia'))
      .flatMap((nvidia) => newestFirst(machine, nvidia, /^cu\d+$/))
      .map((root) => ({ root, source: 'pip' })),
    ...usual.map((root) => ({ root, source: 'its usual folder' })),
  ].find(({ root }) => compilerIn(inspection, root))
}

function versionFromFiles({ machine }: Inspection, root: string): string | undefined {
  const read = (name: string): string => machine.files.read(pathsOf(machine).join(root, name)) ?? ''
  return (
    /"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(read('version.json'))?.[1] ??
    /CUDA Version ([\d.]+)/.exec(read('version.txt'))?.[1]
  )
}

async function askCompiler(
  inspection: Inspection,
  compiler: string,
): Promise<Pick<Toolkit, 'version' | 'archs'>> {
  const [about, list] = await Promise.all([
    inspection.ask(compiler, '--version'),
    inspection.ask(compiler, '--list-gpu-arch'),
  ])
  const version = /\bV(\d+\.\d+[\d.]*)/.exec(about.stdout)?.[1]
  if (!version) inspection.probeFailed(compiler, about)
  const listed = list.stdout.match(/(?<=^compute_)\d+/gm)?.map(Number)
  return { version, archs: listed ?? archsOfOldToolkit(version ?? '') }
}

function layoutOf({ machine }: Inspection, root: string): Pick<Toolkit, 'include' | 'libraries'> {
  const { files } = machine
  const paths = pathsOf(machine)
  const bases = [root, ...newestFirst(machine, paths.join(root, 'targets'), /-linux$/)]
  const within = (folders: readonly string[], names: readonly string[]): string[] =>
    folders.flatMap((folder) => names.map((name) => paths.join(folder, name)))
  // Conda's own lib has a link to the runtime too, among a whole second set of system libraries.
  const libraryFolders =
    machine.platform === 'win32'
      ? within([root], ['bin/x64', 'bin'])
      : [...within([root], ['lib64']), ...within(bases.toReversed(), ['lib'])]
  return {
    include: within(bases, ['include']).find((folder) =>
      files.isFile(paths.join(folder, 'cuda_runtime.h')),
    ),
    libraries: libraryFolders.find((folder) =>
      files.list(folder).some((name) => /^(?:libcudart\.so|cudart64_)/.test(name)),
    ),
  }
}

/** The HPC SDK keeps cuBLAS and others in math_libs/<version>, beside cuda/<version>. */
function mathLibraries({ machine }: Inspection, root: string): string[] {
  const [, sdk, version = ''] = /^(.+)\/cuda(\/[\d.]+)?$/.exec(root) ?? []
  return [`${sdk ?? ''}/math_libs${version}/lib64`].filter(
    (folder) => sdk && machine.files.isFolder(folder),
  )
}

export async function findToolkit(
  inspection: Inspection,
  python: Python,
): Promise<Toolkit | undefined> {
  // With a driver here, the architectures will need this. Python is slow to start, so it starts now.
  if (which(inspection.machine, 'nvidia-smi')) void python.torchExtensionCode()
  let found = (await fromVariables(inspection)) ?? (await discover(inspection, python))
  // CMake would find the nvcc on PATH by itself, and fail once it is told a root that has none.
  if (found && !compilerIn(inspection, found.root) && which(inspection.machine, 'nvcc')) {
    inspection.warn(
      `${found.source} names ${found.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`,
    )
    found = await discover(inspection, python)
  }
  if (!found) return undefined
  const compiler = compilerIn(inspection, found.root)
  const answers = compiler ? await askCompiler(inspection, compiler) : undefined
  const version = answers?.version ?? versionFromFiles(inspection, found.root)
  return {
    ...found,
    compiler,
    version,
    archs: answers?.archs,
    ...layoutOf(inspection, found.root),
    moreLibraries: mathLibraries(inspection, found.root),
  }
}
