// From a machine and the user's inputs to the environment, as data.
import { unique } from '../collections/collections.js'
import { error, isError, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { pathsOf, type Machine } from '../system/machine.js'
import { looksSecret, type Variables } from '../system/variables.js'
import { findCluster, type Cluster } from './cluster.js'
import { CACHE_FILE, initialCache, resourceSpec, SPEC_FILE } from './cmake-files.js'
import { detect, type Detection } from './detection.js'
import { applyEdit, LARGEST_VARIABLE } from './edits.js'
import { canonicalName } from '../system/variables.js'
import { EDITED, Exports, withoutDetected, type Export } from './exports.js'
import { checkFlyDsl, resolveArch } from './flydsl.js'
import { Inspection } from './inspection.js'
import { exportLibraries, warnOfLoaderPath } from './libraries.js'
import { Python } from './python.js'
import { exportRendezvous } from './rendezvous.js'
import { readRequest, type EnvironmentInputs, type EnvironmentRequest } from './request.js'
import { builtArchsOf, chooseGpus, plannedBuild, type Target } from './target.js'
import { VENDORS } from './vendors.js'

export interface Environment {
  target: Target
  toolkits: Detection['toolkits']
  cluster: Cluster
  exports: Export[]
  /** Variables that an earlier run detected, and that no longer hold. */
  outdated: string[]
}

export interface Resolution {
  /** Undefined if the inputs are wrong. After any other error, it exports nothing. */
  environment: Environment | undefined
  /** Where its files are. Undefined after any error. */
  folder?: string
  diagnostics: Diagnostic[]
}

/** Writes files, given by name, into some folder and returns that folder. */
export type Store = (files: Record<string, string>) => string | Failure

function applyEdits(exports: Exports, machine: Machine, edits: EnvironmentRequest['edits']): void {
  for (const edit of edits) {
    const value = applyEdit(edit, exports.get(edit.name), pathsOf(machine).delimiter)
    if (value !== undefined) exports.set(edit.name, value, EDITED, undefined)
  }
}

/** The machine as later steps will see it: with masks, architectures and toolkit roots as they are edited. */
function asEdited(machine: Machine, { edits, settings }: EnvironmentRequest): Machine {
  const exports = new Exports(machine, machine.variables, settings.preserve)
  applyEdits(exports, machine, edits)
  const names = VENDORS.flatMap((vendor) => [...vendor.deviceVariables, vendor.archVariable])
  const edited = names.map((name) => [name, exports.get(name)])
  // A root that a later step is yet to install is no error, and no guide either.
  const roots = edits
    .filter(
      ({ name, operator }) =>
        operator === '' && VENDORS.some(({ rootVariables }) => rootVariables.includes(name)),
    )
    .map(({ name }) => [
      canonicalName(machine, name),
      [exports.get(name)].find((root) => root && machine.files.isFolder(root)),
    ])
  return {
    ...machine,
    variables: {
      ...machine.variables,
      ...(Object.fromEntries([...edited, ...roots]) as Variables),
    },
  }
}

function exportOptions(
  inspection: Inspection,
  exports: Exports,
  { options }: EnvironmentRequest,
  archs: readonly string[],
): void {
  for (const { option, value: typed } of options) {
    const value = option.path === 'flydsl.compile.arch' ? resolveArch(typed, archs) : typed
    const source = `options: ${option.path}`
    if (value instanceof Failure) {
      inspection.fail(value.about(source), 'Name it, or give gpu-archs.')
    } else {
      exports.set(option.variable, value, source, looksSecret(option.variable) ? undefined : value)
    }
  }
}

function tooLarge(exports: readonly Export[]): Diagnostic[] {
  return exports
    .filter(({ name, value }) => Buffer.byteLength(`${name}=${value}`) > LARGEST_VARIABLE)
    .map(({ name, source }) => {
      const subject = source === EDITED ? 'variables: a value' : name
      return error(
        'bad-usage',
        `${subject} would be larger than 128 KiB, and no later program could start.`,
      )
    })
}

function exportFiles(machine: Machine, exports: Exports, folder: string): void {
  for (const [name, file] of Object.entries({
    CMAKE_RIG_CACHE: CACHE_FILE,
    CMAKE_RIG_GPUS: SPEC_FILE,
  })) {
    const path = pathsOf(machine).join(folder, file)
    if (!exports.isEdited(name)) exports.set(name, path, 'cmake-rig', path)
  }
}

export async function resolveEnvironment(
  host: Machine,
  inputs: EnvironmentInputs,
  store: Store,
): Promise<Resolution> {
  const machine = { ...host, variables: withoutDetected(host) }
  const request = readRequest(machine, inputs)
  if (Array.isArray(request)) return { environment: undefined, diagnostics: request }
  const { settings, config, edits } = request
  const inspection = new Inspection(machine)
  const python = new Python(
    inspection,
    request.python,
    VENDORS.flatMap(({ pythonPackages }) => pythonPackages),
  )
  const [detection, torch] = await Promise.all([
    detect(inspection, asEdited(machine, request), request, python),
    python.torch(),
  ])
  const { vendor, devices, toolkits } = detection
  const cluster = findCluster(
    inspection,
    settings,
    edits.map(({ name }) => name),
  )

  // Later exports win over earlier ones.
  const exports = new Exports(machine, host.variables, settings.preserve)
  for (const [owner, toolkit] of toolkits) owner.exportToolkit(inspection, exports, toolkit)
  for (const [name, mask] of Object.entries(devices?.masks ?? {})) {
    exports.set(name, mask, 'Slurm', mask)
  }
  const build = plannedBuild(detection, request, python)
  const compilable = (await vendor?.exportArchs(inspection, exports, build)) ?? []
  const libraries = unique([
    ...(request.runsPython && torch ? (['torch'] as const) : []),
    ...settings['library-path'],
  ])
  exportLibraries(inspection, exports, libraries, toolkits, torch)
  // A rendezvous that an earlier run was asked for still holds, with this node's values.
  if (
    settings.rendezvous ||
    ['MASTER_ADDR', 'MASTER_PORT'].some((name) => exports.outdated().includes(name))
  ) {
    const isForOneProcess = request.command !== undefined
    exportRendezvous(inspection, exports, cluster, {
      isForOneProcess,
      pool: config.ports,
      gpus: devices?.visible.length ?? 0,
    })
  }
  exportOptions(inspection, exports, request, build.archs)
  applyEdits(exports, machine, edits)

  const target = chooseGpus(
    inspection,
    detection,
    build,
    vendor ? builtArchsOf(vendor, exports, request, compilable) : [],
    request,
  )
  await vendor?.checkExports?.(inspection, exports, build)
  warnOfLoaderPath(inspection, exports, torch)
  if (request.options.some(({ option }) => option.path.startsWith('flydsl.'))) {
    checkFlyDsl(inspection, exports)
  }
  const { diagnostics } = inspection
  diagnostics.push(...tooLarge(exports.list()))
  const found = { target, toolkits, cluster, outdated: exports.outdated() }
  const failed = { environment: { ...found, exports: [] }, diagnostics }
  if (diagnostics.some(isError)) return failed

  const folder = store({
    [CACHE_FILE]: initialCache(target, exports, config),
    [SPEC_FILE]: resourceSpec(target, devices?.visible.map(({ id }) => id) ?? []),
  })
  if (folder instanceof Failure) {
    diagnostics.push(error('write-failed', folder.about('The temporary folder cannot be written')))
    return failed
  }
  exportFiles(machine, exports, folder)
  return { environment: { ...found, exports: exports.list() }, folder, diagnostics }
}
