// AMD's GPUs, as the two layers of masks leave them.
import { counted } from '../../diagnostics/wording.js'
import { pathsOf, which, type Machine } from '../../system/machine.js'
import type { Variables } from '../../system/variables.js'
import type { Inspection } from '../inspection.js'
import { meansNone } from '../masks.js'
import { archsOf, type Device, type Devices, type Gpu } from '../vendor.js'
import { hipMask, rocrMask } from './masks.js'
import { isIntegrated, readTopology, warnOfOverrides } from './topology.js'

const PCI_DEVICES = '/sys/bus/pci/devices'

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

/** Whether an Instinct card is on the bus. AMD's other display chips need not be meant for ROCm. */
function hasAccelerator({ files }: Machine): boolean {
  const read = (device: string, name: string): string =>
    files.read(`${PCI_DEVICES}/${device}/${name}`) ?? ''
  return files
    .list(PCI_DEVICES)
    .some(
      (device) =>
        read(device, 'vendor').startsWith('0x1002') &&
        /^0x(?:0380|1200)/.test(read(device, 'class')),
    )
}

async function askRocminfo(inspection: Inspection): Promise<Gpu[]> {
  const { machine } = inspection
  const roots = [inspection.variable('ROCM_HOME'), inspection.variable('ROCM_PATH'), '/opt/rocm']
  const program =
    which(machine, 'rocminfo') ??
    roots
      .flatMap((root) => (root ? pathsOf(machine).join(root, 'bin/rocminfo') : []))
      .find((file) => machine.files.isProgram(file))
  if (!program) return []
  // Unmasked, so that it lists what the topology does and one set of rules serves both.
  const answer = await machine.probe(program, [], {
    ...machine.variables,
    ROCR_VISIBLE_DEVICES: undefined,
  })
  if (answer.status === 0 && /^Agent \d/m.test(answer.stdout)) return parseAgents(answer.stdout)
  // It says this on any machine that only has ROCm installed.
  const hasNoCard = answer.stdout.includes('ROCk module is NOT loaded') && !hasAccelerator(machine)
  if (!hasNoCard) inspection.driverFailed(inspection.describeFailure('rocminfo', answer))
  return []
}

/** Slurm writes the node's numbers into both layers of masks, although the upper counts from 0. */
function correctedMasks(inspection: Inspection): Record<string, string> {
  const lower = inspection.variable('ROCR_VISIBLE_DEVICES') ?? ''
  if (!inspection.variable('SLURM_JOB_ID', 'SLURM_JOBID') || meansNone(lower)) return {}
  const fromZero = [...lower.split(',').keys()].join()
  const repeating = ['HIP_VISIBLE_DEVICES', 'CUDA_VISIBLE_DEVICES'].filter(
    (name) => inspection.variable(name) === lower && lower !== fromZero,
  )
  return Object.fromEntries(repeating.map((name) => [name, fromZero]))
}

function applyMasks(
  inspection: Inspection,
  variables: Variables,
  cards: readonly Device[],
): Device[] {
  const upperName =
    variables.HIP_VISIBLE_DEVICES === undefined ? 'CUDA_VISIBLE_DEVICES' : 'HIP_VISIBLE_DEVICES'
  const [lower, upper] = [variables.ROCR_VISIBLE_DEVICES, variables[upperName]]
  const remaining = lower === undefined ? [...cards] : rocrMask(lower, cards)
  const visible = upper === undefined ? remaining : hipMask(upper, remaining)
  if (visible.length === 0) {
    const [name, mask = ''] =
      remaining.length === 0 ? ['ROCR_VISIBLE_DEVICES', lower] : [upperName, upper]
    const message = `${name} hides all ${counted(cards.length, 'AMD GPU')}.`
    const layered = `${upperName} counts from 0 within what ROCR_VISIBLE_DEVICES leaves, so set only one of them.`
    if (meansNone(mask)) inspection.note(message)
    else inspection.warn(message, lower !== undefined && remaining.length > 0 ? layered : undefined)
  }
  return visible
}

export async function findDevices(
  inspection: Inspection,
  isWanted: () => Promise<boolean>,
): Promise<Devices | undefined> {
  const topology = readTopology(inspection)
  const cards = topology ?? (await askRocminfo(inspection))
  if (cards.length === 0) return undefined
  if (cards.every(isIntegrated) && !(await isWanted())) {
    const message = `The processor's graphics (${archsOf(cards).join(', ')}) are not used, as ROCm was not found.`
    inspection.warn(message, 'Set gpu-vendor to amd to use them, or to none.')
    return undefined
  }
  warnOfOverrides(inspection, cards)
  const masks = correctedMasks(inspection)
  const masked = applyMasks(
    inspection,
    { ...inspection.machine.variables, ...masks },
    cards.map((card, index) => ({ ...card, index, id: String(index) })),
  )
  // ROCm's libraries have no kernels for most of these, and a test would fail on them at random.
  const hasCard = !masked.every(isIntegrated)
  const obstacle = "it is the processor's graphics, and there is a card beside it"
  const visible = masked.map((device) =>
    hasCard && isIntegrated(device) ? { ...device, obstacle } : device,
  )
  return {
    visible,
    archs: archsOf(visible.filter((device) => !device.obstacle)),
    source: topology ? 'KFD topology' : 'rocminfo',
    masks,
  }
}
