import { counted, quoted } from '../diagnostics/wording.js'
import { pathsOf, which } from '../system/machine.js'
import { archsOf, type Gpu, type Gpus } from './gpu.js'
import { hipMask, meansNone, rocrMask } from './masks.js'
import type { Survey } from './survey.js'

const TOPOLOGIES = [
  '/sys/class/kfd/kfd/topology/nodes',
  '/sys/devices/virtual/kfd/kfd/topology/nodes',
]
const OVERRIDE = 'HSA_OVERRIDE_GFX_VERSION'

/** The major number is decimal and the other two are hexadecimal: 9.0.10 is gfx90a. */
function gfxName(major: number, minor: number, step: number): string {
  return `gfx${major}${minor.toString(16)}${step.toString(16)}`
}

/** The architecture that the runtime is told to pretend for a node. */
function overrideFor(survey: Survey, node: string): string | undefined {
  const value = survey.value(`${OVERRIDE}_${node}`) ?? survey.value(OVERRIDE)
  const [major, minor = 0, step = 0] =
    /^(\d+)\.(\d+)\.(\d+)$/
      .exec(value ?? '')
      ?.slice(1)
      .map(Number) ?? []
  return major === undefined ? undefined : gfxName(major, minor, step)
}

function readNode(
  survey: Survey,
  folder: string,
  node: string,
): (Gpu & { device: string }) | undefined {
  const text = survey.machine.files.read(`${folder}/${node}/properties`) ?? ''
  const property = (name: string): string =>
    new RegExp(`^${name} (\\d+)$`, 'm').exec(text)?.[1] ?? '0'
  const target = Number(property('gfx_target_version'))
  if (target === 0 || property('simd_count') === '0') return undefined
  const physical = gfxName(Math.floor(target / 10000), Math.floor(target / 100) % 100, target % 100)
  const id = BigInt(property('unique_id'))
  return {
    name: `AMD ${physical}`,
    arch: overrideFor(survey, node) ?? physical,
    uuid: id === 0n ? undefined : `GPU-${id.toString(16).padStart(16, '0')}`,
    device: `/dev/dri/renderD${property('drm_render_minor')}`,
  }
}

/** Like the runtime, this takes nodes in numeric order and skips those that it may not use. */
function fromTopology(survey: Survey): Gpu[] | undefined {
  const { files } = survey.machine
  const folder = TOPOLOGIES.find((each) => files.isFolder(each))
  if (!folder) return undefined
  const nodes = files
    .list(folder)
    .filter((name) => /^\d+$/.test(name))
    .sort((a, b) => Number(a) - Number(b))
    .flatMap((node) => readNode(survey, folder, node) ?? [])
  if (nodes.length === 0) return undefined
  const usable = files.canOpen('/dev/kfd')
    ? nodes.filter(({ device }) => files.canOpen(device))
    : []
  if (usable.length === 0) {
    survey.doubt(
      `The kernel lists ${counted(nodes.length, 'AMD GPU')}, but this user can open none.`,
      'It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.',
    )
  }
  return usable.map(({ name, arch, uuid }) => ({ name, arch, uuid }))
}

/** Only an agent's own name counts. The ISA lines below it add names such as gfx11-generic. */
function parseAgents(output: string): Gpu[] {
  return output.split(/^Agent \d+/m).flatMap((agent) => {
    const field = (name: string): string | undefined =>
      new RegExp(`^ *${name}: +(\\S.*)$`, 'm').exec(agent)?.[1]?.trim()
    const arch = /^gfx[\da-f]+$/.exec(field('Name') ?? '')?.[0]
    const uuid = /^GPU-[\da-f]+$/.exec(field('Uuid') ?? '')?.[0]
    return arch && arch !== 'gfx000'
      ? { name: field('Marketing Name') ?? `AMD ${arch}`, arch, uuid }
      : []
  })
}

async function fromRocminfo(survey: Survey): Promise<Gpu[] | undefined> {
  const { machine } = survey
  const roots = [survey.value('ROCM_HOME'), survey.value('ROCM_PATH'), '/opt/rocm']
  const program =
    which(machine, 'rocminfo') ??
    roots
      .flatMap((root) => (root ? pathsOf(machine).join(root, 'bin/rocminfo') : []))
      .find((file) => machine.files.isProgram(file))
  if (!program) return undefined
  // Unmasked, so that it lists what the topology does and one set of rules serves both.
  const answer = await machine.probe(program, [], {
    ...machine.variables,
    ROCR_VISIBLE_DEVICES: undefined,
  })
  if (answer.status === 0 && /^Agent \d/m.test(answer.stdout)) return parseAgents(answer.stdout)
  survey.probeFailed('rocminfo', answer, 'The AMD driver may be broken or not loaded.')
  return undefined
}

function applyMasks(survey: Survey, cards: readonly Gpu[]): Gpu[] {
  const { variables } = survey.machine
  const upperName =
    variables.HIP_VISIBLE_DEVICES === undefined ? 'CUDA_VISIBLE_DEVICES' : 'HIP_VISIBLE_DEVICES'
  const [lower, upper] = [variables.ROCR_VISIBLE_DEVICES, variables[upperName]]
  const remaining = lower === undefined ? [...cards] : rocrMask(lower, cards)
  const visible = upper === undefined ? remaining : hipMask(upper, remaining)
  if (visible.length === 0) {
    const [name, mask = ''] =
      remaining.length === 0 ? ['ROCR_VISIBLE_DEVICES', lower] : [upperName, upper]
    const message = `${name}=${quoted(mask)} hides all ${counted(cards.length, 'AMD GPU')}.`
    const layered = `${upperName} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`
    if (meansNone(mask)) survey.note(message)
    else survey.doubt(message, lower !== undefined && remaining.length > 0 ? layered : undefined)
  }
  return visible
}

function warnOfOverrides(survey: Survey, cards: readonly Gpu[]): void {
  for (const [name, value = ''] of Object.entries(survey.machine.variables)) {
    if (!name.startsWith(OVERRIDE)) continue
    const arch = overrideFor(survey, name.slice(OVERRIDE.length + 1))
    if (!arch) {
      survey.doubt(
        `${name}=${quoted(value)} is not three numbers such as 9.0.10, so ROCm will not start.`,
      )
    } else {
      survey.doubt(
        `${name}=${value} makes ROCm treat ${cards[0]?.name ?? 'a GPU'} as ${arch}, so that is what is built for.`,
      )
    }
  }
}

export async function findAmd(survey: Survey): Promise<Gpus | undefined> {
  const topology = fromTopology(survey)
  const cards = topology ?? (await fromRocminfo(survey)) ?? []
  if (cards.length === 0) return undefined
  warnOfOverrides(survey, cards)
  const visible = applyMasks(
    survey,
    cards.map((card, index) => ({ ...card, id: String(index) })),
  )
  return {
    vendor: 'amd',
    visible,
    archs: archsOf(visible),
    source: topology ? 'KFD topology' : 'rocminfo',
  }
}
