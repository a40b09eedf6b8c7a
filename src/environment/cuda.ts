// Finds the CUDA toolkit, in the installer's, conda's, pip's, Debian's and Windows' layouts.
import { quoted } from '../diagnostics/wording.js'
import { findProgram, pathsOf, programName, which } from '../system/machine.js'
import { archsOfOldToolkit } from './archs.js'
import { inheritedRoots, newestFirst, warnOfRivals, type Root } from './folders.js'
import type { Survey } from './survey.js'

export interface CudaToolkit extends Root {
  /** Undefined in an image that has only the runtime. */
  compiler: string | undefined
  version: string | undefined
  include: string | undefined
  /** Where its shared libraries are. */
  libraries: string | undefined
  /** The architectures that it can compile, if it says. */
  archs: readonly number[] | undefined
}

/** Debian's /usr/bin/nvcc runs the compiler here, but the headers and libraries are under /usr. */
const DEBIAN_PRIVATE = '/usr/lib/nvidia-cuda-toolkit'

/** nvcc finds its headers by its own path, so it must not be run through a link to the file. */
function realCompiler({ machine }: Survey, nvcc: string): string {
  const paths = pathsOf(machine)
  const real = machine.files.realPath(nvcc)
  const isOwnFile = paths.dirname(real) === machine.files.realPath(paths.dirname(nvcc))
  // A link to ccache has to keep the name that it is called by.
  return isOwnFile || paths.basename(real) !== paths.basename(nvcc) ? nvcc : real
}

function compilerIn(survey: Survey, root: string): string | undefined {
  const { machine } = survey
  const nvcc = pathsOf(machine).join(root, 'bin', programName(machine, 'nvcc'))
  return machine.files.isProgram(nvcc) ? realCompiler(survey, nvcc) : undefined
}

/** A wrapper script hides the root, but nvcc tells it before it fails on a file that is not there. */
async function rootOf(survey: Survey, found: string): Promise<string> {
  const paths = pathsOf(survey.machine)
  const nvcc = realCompiler(survey, found)
  const { stdout, stderr } = await survey.probe(nvcc, '-v', '__cmake_rig__')
  const top = /^#\$ TOP=(.+?)\r?$/m.exec(`${stdout}\n${stderr}`)?.[1]
  // Under conda, TOP is <prefix>/targets/<platform>, where nvcc is only a link.
  const told = top && paths.resolve(top).replace(/[/\\]targets[/\\][^/\\]+$/, '')
  const isUsable = told && !told.startsWith(DEBIAN_PRIVATE) && compilerIn(survey, told)
  return isUsable ? told : paths.resolve(nvcc, '..', '..')
}

async function fromVariables(survey: Survey): Promise<Root | undefined> {
  const roots = inheritedRoots(survey, ['CUDA_HOME', 'CUDAToolkit_ROOT'])
  const typed = survey.value('CUDACXX')
  if (typed) {
    // CMake lets flags follow the compiler, and the compiler may be clang.
    const compiler =
      findProgram(survey.machine, typed) ??
      findProgram(survey.machine, typed.split(' -', 1).join(''))
    if (!compiler) {
      survey.fail(
        `CUDACXX=${quoted(typed)} is not a program that exists.`,
        'Correct it, or unset it.',
      )
    } else if (/nvcc(?:\.exe)?$/i.test(compiler)) {
      roots.push({ root: await rootOf(survey, compiler), source: 'CUDACXX' })
    }
  }
  warnOfRivals(survey, roots)
  // Installers set CUDA_PATH for the whole machine, and both CMake and PyTorch rank it last.
  return [...roots, ...inheritedRoots(survey, ['CUDA_PATH'])][0]
}

async function discover(
  survey: Survey,
  wheels: () => Promise<readonly string[]>,
): Promise<Root | undefined> {
  const { machine } = survey
  const paths = pathsOf(machine)
  const onPath = which(machine, 'nvcc')
  if (onPath) return { root: await rootOf(survey, onPath), source: 'nvcc on PATH' }
  const conda = survey.value('CONDA_PREFIX')
  const programFiles = survey.value('PROGRAMFILES') ?? 'C:\\Program Files'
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
    ...(await wheels())
      .flatMap((nvidia) => newestFirst(machine, nvidia, /^cu\d+$/))
      .map((root) => ({ root, source: 'pip' })),
    ...usual.map((root) => ({ root, source: 'its usual folder' })),
  ].find(({ root }) => compilerIn(survey, root))
}

function versionFromFiles({ machine }: Survey, root: string): string | undefined {
  const read = (name: string): string => machine.files.read(pathsOf(machine).join(root, name)) ?? ''
  return (
    /"cuda"\s*:\s*\{[^}]*"version"\s*:\s*"([\d.]+)"/.exec(read('version.json'))?.[1] ??
    /CUDA Version ([\d.]+)/.exec(read('version.txt'))?.[1]
  )
}

async function askCompiler(
  survey: Survey,
  compiler: string,
): Promise<Pick<CudaToolkit, 'version' | 'archs'>> {
  const [about, list] = await Promise.all([
    survey.probe(compiler, '--version'),
    survey.probe(compiler, '--list-gpu-arch'),
  ])
  const version = /\bV(\d+\.\d+[\d.]*)/.exec(about.stdout)?.[1]
  if (!version) survey.probeFailed(compiler, about)
  const listed = list.stdout.match(/(?<=^compute_)\d+/gm)?.map(Number)
  return { version, archs: listed ?? archsOfOldToolkit(version ?? '') }
}

function layoutOf({ machine }: Survey, root: string): Pick<CudaToolkit, 'include' | 'libraries'> {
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

/** `wheels` gives the `nvidia` folders of a Python's packages. */
export async function findCuda(
  survey: Survey,
  wheels: () => Promise<readonly string[]>,
): Promise<CudaToolkit | undefined> {
  let found = (await fromVariables(survey)) ?? (await discover(survey, wheels))
  // CMake would find the nvcc on PATH by itself, and fail once it is told a root that has none.
  if (found && !compilerIn(survey, found.root) && which(survey.machine, 'nvcc')) {
    survey.doubt(
      `${found.source} names ${found.root}, which has no nvcc. The one on PATH is used for what the job leaves unset.`,
    )
    found = await discover(survey, wheels)
  }
  if (!found) return undefined
  const compiler = compilerIn(survey, found.root)
  const answers = compiler ? await askCompiler(survey, compiler) : undefined
  const version = answers?.version ?? versionFromFiles(survey, found.root)
  return { ...found, compiler, version, archs: answers?.archs, ...layoutOf(survey, found.root) }
}
