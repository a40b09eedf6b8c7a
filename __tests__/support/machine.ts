import path from 'node:path'
import { resolveEnvironment } from '../../src/environment/resolve.js'
import { readOptions } from '../../src/options/model.js'
import { DEFAULT_CONFIG } from '../../src/project/config.js'
import { describeEnvironment } from '../../src/report/environment.js'
import { ENVIRONMENT_OPTIONS } from '../../src/project/settings.js'

/**
 * A machine made of data. A file is its text, `{ link }`, `{ denied }`, or a program: a function
 * from arguments and variables to its output or to `{ status, stdout, stderr }`.
 */
export function machineWith(entries = {}, variables = {}, platform = 'linux') {
  const paths = platform === 'win32' ? path.win32 : path.posix
  const realPath = (file) => {
    const parent = paths.dirname(file)
    if (parent === file) return file
    const real = paths.join(realPath(parent), paths.basename(file))
    return typeof entries[real]?.link === 'string' ? realPath(entries[real].link) : real
  }
  const entry = (file) => entries[realPath(file)]
  const list = (folder) => {
    const prefix = paths.join(realPath(folder), paths.sep)
    const below = Object.keys(entries).filter((file) => file.startsWith(prefix))
    return [...new Set(below.map((file) => file.slice(prefix.length).split(paths.sep)[0]))]
  }
  const files = {
    realPath,
    list,
    exists: (file) => entry(file) !== undefined || list(file).length > 0,
    isFile: (file) => entry(file) !== undefined,
    isFolder: (file) => list(file).length > 0,
    isProgram: (file) => typeof entry(file) === 'function',
    canOpen: (file) => typeof entry(file) === 'string',
    read: (file) => (typeof entry(file) === 'string' ? entry(file) : entry(file)?.text),
  }
  const probe = async (program, args, given) => {
    const answer = entry(program)(args, given, program)
    return {
      status: 0,
      stdout: '',
      stderr: '',
      ...(typeof answer === 'string' ? { stdout: answer } : answer),
    }
  }
  return {
    platform,
    cwd: paths.resolve('/checkout'),
    variables: { PATH: '/usr/bin', ...variables },
    files,
    probe,
  }
}

export async function resolveOn(machine, inputs = {}, extras = {}) {
  const { values: settings, problems } = readOptions(
    ENVIRONMENT_OPTIONS,
    (name) => inputs[name],
    String,
  )
  if (problems.length > 0) throw new Error(problems[0].message)
  let files
  const { environment, diagnostics } = await resolveEnvironment(
    machine,
    { settings, config: DEFAULT_CONFIG, ...extras },
    (stored) => {
      files = stored
      return '/scratch'
    },
  )
  const said = (severity) =>
    diagnostics
      .filter((each) => each.severity === severity)
      .map(({ message, hint = '' }) => `${message} ${hint}`)
  const exported = Object.fromEntries(
    (environment?.exports ?? []).map(({ name, value }) => [name, value]),
  )
  return {
    ...environment,
    ...(environment && describeEnvironment(environment)),
    files,
    environment: said('error').length > 0 ? undefined : environment,
    exported,
    errors: said('error'),
    warnings: said('warning'),
  }
}

export const uuidOf = (index) => `GPU-${index}0c7e1d2-5a3b-4c8f-9e21-0123456789ab`

/** nvidia-smi for cards of these compute capabilities. */
export function nvidiaSmi(
  capabilities,
  { driver = '580.95.05', memory = '81559', instances = '', states = {} } = {},
) {
  const cards = capabilities.map((compute_cap, index) => ({
    index,
    uuid: uuidOf(index),
    compute_cap,
    driver_version: driver,
    'memory.total': memory,
    name: 'NVIDIA Card, rev. 2',
    ...states[index],
  }))
  return ([flag]) => {
    if (flag === '-L')
      return cards
        .map(
          ({ index, name, uuid }) =>
            `GPU ${index}: ${name} (UUID: ${uuid})\n${index === 0 ? instances : ''}`,
        )
        .join('')
    const fields = flag.split('=')[1].split(',')
    const lacking =
      parseInt(driver) < 510 ? /^(?:compute_cap|fabric|gpu_recovery|reset_status)/ : /^reset_status/
    const unknown = fields.find((field) => lacking.test(field))
    if (unknown) return { status: 2, stdout: `Field "${unknown}" is not a valid field to query.\n` }
    return cards
      .map((card) => `${fields.map((field) => card[field] ?? '[N/A]').join(', ')}\n`)
      .join('')
  }
}

/** nvcc, which tells its TOP only when it is run as `own`, or by a wrapper. */
export function nvcc(version, archs, top, own) {
  return ([flag], _, calledAs) => {
    if (flag === '--version') return `Cuda compilation tools, release ${version}, V${version}.89\n`
    if (flag === '--list-gpu-arch')
      return archs
        ? archs.map((arch) => `compute_${arch}\n`).join('')
        : { status: 1, stderr: 'Unknown option' }
    return {
      status: 1,
      stderr:
        top && (!own || own === calledAs) ? `#$ TOP=${top}\nnvcc fatal : unknown suffix\n` : '',
    }
  }
}

/** A toolkit as NVIDIA's installer lays it out. */
export const installedCuda = (root, version = '12.8', archs = [75, 80, 86, 89, 90, 100, 120]) => ({
  [`${root}/bin/nvcc`]: nvcc(version, archs, `${root}/bin/..`),
  [`${root}/include/cuda_runtime.h`]: '',
  [`${root}/lib64/libcudart.so.12`]: '',
  [`${root}/lib64/stubs/libcuda.so`]: '',
})

/** A KFD topology: a processor, and then a node for each `gfx_target_version`. */
export function kfd(targets) {
  const node = (number, target) => [
    `/sys/class/kfd/kfd/topology/nodes/${number}/properties`,
    `simd_count ${target ? 440 : 0}\ngfx_target_version ${target}\ndrm_render_minor ${127 + number}\nunique_id ${target ? 2n ** 63n + BigInt(number) : 0}\n`,
  ]
  const devices = targets.map((_, index) => [`/dev/dri/renderD${128 + index}`, ''])
  return Object.fromEntries([
    ['/dev/kfd', ''],
    ...devices,
    ...[0, ...targets].map((target, number) => node(number, target)),
  ])
}
