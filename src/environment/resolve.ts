// From a machine and the user's inputs to the environment, as data. Nothing is changed here.
import { error, isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { unique } from '../collections/collections.js'
import { pathsOf, type Machine } from '../system/machine.js'
import { looksSecret, type Variables } from '../system/variables.js'
import { exportRendezvous, findCluster, type Cluster } from './cluster.js'
import { CACHE_FILE, initialCache, resourceSpec, SPEC_FILE } from './cmake-files.js'
import { findCuda } from './cuda.js'
import { applyEdit, LARGEST_VARIABLE } from './edits.js'
import { canonicalName, Exports, withoutDetected, type Export } from './exports.js'
import { checkFlyDsl, resolveArch } from './flydsl.js'
import { exportLibraries, warnOfLoaderPath } from './libraries.js'
import { MASK_VARIABLES } from './masks.js'
import { findPackages, type PythonPackages } from './python.js'
import { readRequest, type Inputs, type Request } from './request.js'
import { findRocm } from './rocm.js'
import { Survey } from './survey.js'
import { findTarget, type Target } from './target.js'
import { exportArchs, exportToolkits, type Toolkits } from './toolkits.js'

export interface Environment extends Toolkits {
  target: Target
  cluster: Cluster
  exports: Export[]
  /** Variables that an earlier run detected, and that no longer hold. */
  outdated: string[]
  /** To be written into the folder that was given, by name. */
  files: Record<string, string>
}

export interface Resolution {
  /** Undefined if the inputs are wrong. After any other error, it exports nothing. */
  environment: Environment | undefined
  diagnostics: Diagnostic[]
}

interface Findings extends Toolkits {
  target: Target
  packages: PythonPackages | undefined
}

const ROOT_VARIABLE = /^(?:(?:CUDA|ROCM)_(?:HOME|PATH)|CUDAToolkit_ROOT)$/

function applyEdits(exports: Exports, machine: Machine, edits: Request['edits']): void {
  for (const edit of edits) {
    const value = applyEdit(edit, exports.get(edit.name), pathsOf(machine).delimiter)
    if (value !== undefined) exports.set(edit.name, value, 'variables', undefined)
  }
}

/** The machine as later steps will see it: with the masks and toolkit roots as they are edited. */
function asEdited(machine: Machine, { edits, settings }: Request): Machine {
  const exports = new Exports(machine, machine.variables, settings.preserve)
  applyEdits(exports, machine, edits)
  const masks = [...MASK_VARIABLES, 'CUDA_DEVICE_ORDER'].map((name) => [name, exports.get(name)])
  // A root that a later step is yet to install is no error, and no guide either.
  const roots = edits
    .filter(({ name, operator }) => operator === '' && ROOT_VARIABLE.test(name))
    .map(({ name }) => [
      canonicalName(machine, name),
      [exports.get(name)].find((root) => root && machine.files.isFolder(root)),
    ])
  return {
    ...machine,
    variables: { ...machine.variables, ...(Object.fromEntries([...masks, ...roots]) as Variables) },
  }
}

/** Runs the probes side by side. Only the toolkit of the vendor that is chosen counts. */
async function look(survey: Survey, request: Request): Promise<Findings> {
  const machine = asEdited(survey.machine, request)
  const [forGpus, forCuda, forRocm] = [
    new Survey(machine),
    new Survey(machine),
    new Survey(machine),
  ]
  const allows = (vendor: string): boolean => request.vendor === 'auto' || request.vendor === vendor
  const python = request.python ? findPackages(survey, request.python) : undefined
  const [target, cuda, packages] = await Promise.all([
    findTarget(forGpus, request),
    allows('nvidia') ? findCuda(forCuda, async () => (await python)?.nvidia ?? []) : undefined,
    python,
  ])
  const rocm = allows('amd') && target.vendor !== 'nvidia' ? findRocm(forRocm) : undefined
  const usesCuda = target.vendor !== 'amd'
  survey.diagnostics.push(
    ...forGpus.diagnostics,
    ...(usesCuda ? forCuda.diagnostics : []),
    ...forRocm.diagnostics,
  )
  return { target, cuda: usesCuda ? cuda : undefined, rocm, packages }
}

function exportOptions(
  survey: Survey,
  exports: Exports,
  { options }: Request,
  target: Target,
): void {
  for (const { option, value: typed } of options) {
    const amdArchs = target.vendor === 'amd' ? target.archs : []
    const value = option.path === 'flydsl.compile.arch' ? resolveArch(typed, amdArchs) : typed
    if (value instanceof Failure) {
      survey.fail(value.about(`options: ${option.path}`), 'Name it, or give gpu-archs.')
    } else {
      exports.set(
        option.variable,
        value,
        `options: ${option.path}`,
        looksSecret(option.variable) ? undefined : value,
      )
    }
  }
}

function tooLarge(exports: readonly Export[]): Diagnostic[] {
  return exports
    .filter(({ name, value }) => Buffer.byteLength(`${name}=${value}`) > LARGEST_VARIABLE)
    .map(({ name }) =>
      error('bad-usage', `${name} would be larger than 128 KiB, and no later program could start.`),
    )
}

/** `folder` is where the caller will write the environment's files. */
export async function resolveEnvironment(
  host: Machine,
  inputs: Inputs,
  folder: string,
): Promise<Resolution> {
  const machine = { ...host, variables: withoutDetected(host) }
  const request = readRequest(machine, inputs)
  if (Array.isArray(request)) return { environment: undefined, diagnostics: request }
  const { settings, edits } = request
  const survey = new Survey(machine)
  const { target, packages, ...toolkits } = await look(survey, request)
  const cluster = findCluster(
    survey,
    settings,
    edits.map(({ name }) => name),
  )

  const exports = new Exports(machine, host.variables, settings.preserve)
  exportToolkits(survey, exports, toolkits)
  exportArchs(survey, exports, target, toolkits)
  for (const [name, file] of Object.entries({
    CMAKE_RIG_CACHE: CACHE_FILE,
    CMAKE_RIG_GPUS: SPEC_FILE,
  })) {
    const path = pathsOf(machine).join(folder, file)
    exports.set(name, path, 'cmake-rig', path)
  }
  const torch = packages?.torch
  const libraries = unique([
    ...(request.runsPython && torch ? (['torch'] as const) : []),
    ...settings['library-path'],
  ])
  exportLibraries(survey, exports, libraries, toolkits, torch)
  // A rendezvous that an earlier run was asked for still holds, with this node's values.
  if (
    settings.rendezvous ||
    ['MASTER_ADDR', 'MASTER_PORT'].some((name) => exports.outdated().includes(name))
  ) {
    exportRendezvous(survey, exports, cluster, request.command !== undefined)
  }
  exportOptions(survey, exports, request, target)
  applyEdits(exports, machine, edits)

  warnOfLoaderPath(survey, exports, torch)
  if (request.options.some(({ option }) => option.path.startsWith('flydsl.'))) {
    checkFlyDsl(survey, exports)
  }
  const list = exports.list()
  const diagnostics = [...survey.diagnostics, ...tooLarge(list)]
  const files = {
    [CACHE_FILE]: initialCache(target, exports, request.config),
    [SPEC_FILE]: resourceSpec(target),
  }
  const exported = diagnostics.some(isError) ? [] : list
  return {
    environment: {
      target,
      ...toolkits,
      cluster,
      exports: exported,
      outdated: exports.outdated(),
      files,
    },
    diagnostics,
  }
}
