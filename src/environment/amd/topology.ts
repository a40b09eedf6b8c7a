// Reads AMD's GPUs from the kernel's KFD topology, by the rules of ROCm's runtime.
import { counted, quoted } from '../../diagnostics/wording.js'
import type { Inspection } from '../inspection.js'
import type { Gpu } from '../vendor.js'

interface TopologyNode {
  /** Undefined for a processor. */
  readonly gpu: (Gpu & { readonly arch: string }) | undefined
  readonly canOpen: boolean
}

const TOPOLOGIES = [
  '/sys/class/kfd/kfd/topology/nodes',
  '/sys/devices/virtual/kfd/kfd/topology/nodes',
]
const OVERRIDE = 'HSA_OVERRIDE_GFX_VERSION'

/** Whether it is the graphics of a Ryzen processor. The topology has no mark for that. */
export function isIntegrated({ arch = '' }: Gpu): boolean {
  return /^gfx(?:90[29c]|103[356]|1103|115\d)$/.test(arch)
}

/** The major number is decimal and the other two are hexadecimal: 9.0.10 is gfx90a. */
function gfxName(major: number, minor: number, step: number): string {
  return `gfx${major}${minor.toString(16)}${step.toString(16)}`
}

function parseOverride(value: string | undefined): string | undefined {
  const [major, minor = 0, step = 0] =
    /^(\d+)\.(\d+)\.(\d+)$/
      .exec(value ?? '')
      ?.slice(1)
      .map(Number) ?? []
  return major === undefined ? undefined : gfxName(major, minor, step)
}

function readNode({ machine: { files } }: Inspection, folder: string): TopologyNode {
  const text = files.read(`${folder}/properties`)
  const property = (name: string): string =>
    new RegExp(`^${name} (\\d+)$`, 'm').exec(text ?? '')?.[1] ?? '0'
  const target = Number(property('gfx_target_version'))
  if (target === 0 || property('simd_count') === '0') {
    return { gpu: undefined, canOpen: text !== undefined }
  }
  const arch = gfxName(Math.floor(target / 10000), Math.floor(target / 100) % 100, target % 100)
  const id = BigInt(property('unique_id'))
  const memory = (name: string): number =>
    Number(
      files.read(
        `/sys/class/drm/renderD${property('drm_render_minor')}/device/mem_info_vram_${name}`,
      ),
    )
  return {
    gpu: {
      usedMemory: memory('used') / memory('total') || undefined,
      name: `AMD ${arch}`,
      arch,
      uuid: id === 0n ? undefined : `GPU-${id.toString(16).padStart(16, '0')}`,
    },
    canOpen:
      files.canOpen('/dev/kfd') && files.canOpen(`/dev/dri/renderD${property('drm_render_minor')}`),
  }
}

function explainNoAccess(inspection: Inspection, gpus: readonly Gpu[]): void {
  const message = `The kernel lists ${counted(gpus.length, 'AMD GPU')}, but this user can open none.`
  const hint = 'It needs /dev/kfd and /dev/dri/renderD*, usually through the render group.'
  // A container that was given no GPU still sees the topology, but has no /dev/kfd.
  const isMeantForUs = inspection.machine.files.exists('/dev/kfd') && !gpus.every(isIntegrated)
  if (isMeantForUs) inspection.driverFailed(`${message} ${hint}`)
  else inspection.warn(message, hint)
}

/** Undefined if the kernel lists no GPU. */
export function readTopology(inspection: Inspection): Gpu[] | undefined {
  const { files } = inspection.machine
  const folder = TOPOLOGIES.find((each) => files.isFolder(each))
  if (!folder) return undefined
  const nodes = files
    .list(folder)
    .filter((name) => /^\d+$/.test(name))
    .sort((a, b) => Number(a) - Number(b))
    .map((name) => readNode(inspection, `${folder}/${name}`))
  const listed = nodes.flatMap(({ gpu }) => gpu ?? [])
  if (listed.length === 0) return undefined
  // The runtime numbers only the nodes that it can open, and processors are among them.
  const usable = nodes
    .filter(({ canOpen }) => canOpen)
    .flatMap(({ gpu }, number) => {
      const override = inspection.variable(`${OVERRIDE}_${number}`) ?? inspection.variable(OVERRIDE)
      return gpu ? { ...gpu, arch: parseOverride(override) ?? gpu.arch } : []
    })
  if (usable.length === 0) explainNoAccess(inspection, listed)
  return usable
}

export function warnOfOverrides(inspection: Inspection, cards: readonly Gpu[]): void {
  for (const [name, value = ''] of Object.entries(inspection.machine.variables)) {
    if (!name.startsWith(OVERRIDE)) continue
    const arch = parseOverride(value)
    const card = cards.find((each) => each.arch === arch)
    if (!arch) {
      inspection.warn(
        `${name}=${quoted(value)} is not three numbers such as 9.0.10, so ROCm will not start.`,
      )
    } else if (card) {
      inspection.warn(
        `${name}=${value} makes ROCm treat ${card.name} as ${arch}, so that is what is built for.`,
      )
    }
  }
}
