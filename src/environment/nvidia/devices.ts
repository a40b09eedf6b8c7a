// NVIDIA's GPUs, as CUDA_VISIBLE_DEVICES leaves them.
import { memoized, unique } from '../../collections/collections.js'
import { counted } from '../../diagnostics/wording.js'
import { which } from '../../system/machine.js'
import type { Inspection } from '../inspection.js'
import { byUuidPrefix, meansNone } from '../masks.js'
import { archsOf, type Device, type Devices } from '../vendor.js'
import { findJetson } from './jetson.js'
import { cudaMask, isByIndex } from './masks.js'
import { listCards, type Card } from './smi.js'

/** WSL keeps it here, and a service's PATH often lacks the folder. */
const WSL_PROGRAM = '/usr/lib/wsl/lib/nvidia-smi'

function applyMask(cards: readonly Card[], mask: string | undefined): Device[] {
  if (mask === undefined) {
    return cards.flatMap((card) => (card.instances.length > 0 ? card.instances : card))
  }
  // Through its index or its own UUID, a split card shows only its first instance.
  const shown = (card: Card): Device => card.instances[0] ?? card
  const instances = cards.flatMap((card) => card.instances)
  const findByUuid = memoized((uuid: string) => {
    // The older name of an instance is MIG-<card's UUID>/<instance>/<compute instance>.
    const parent = /^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(uuid)?.[1]
    const card = byUuidPrefix(cards, parent ?? uuid)
    return (
      byUuidPrefix(instances, uuid) ?? (card && (parent ? { ...shown(card), uuid } : shown(card)))
    )
  })
  return cudaMask(mask, cards.map(shown), findByUuid)
}

function explainEmptyMask(inspection: Inspection, mask: string, cards: number): void {
  const message = `CUDA_VISIBLE_DEVICES hides all ${counted(cards, 'NVIDIA GPU')}.`
  if (meansNone(mask)) inspection.note(message)
  else {
    inspection.warn(
      message,
      'CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.',
    )
  }
}

export async function findDevices(inspection: Inspection): Promise<Devices | undefined> {
  const { machine } = inspection
  const program =
    which(machine, 'nvidia-smi') ?? [WSL_PROGRAM].find((file) => machine.files.isProgram(file))
  const cards = program ? await listCards(inspection, program) : findJetson(inspection)
  if (cards.length === 0) return undefined
  const found = {
    source: program ? 'nvidia-smi' : 'Jetson',
    driver: cards.find(({ driver }) => driver)?.driver,
  }

  const mask = machine.variables.CUDA_VISIBLE_DEVICES
  const visible = applyMask(cards, mask)
  if (mask !== undefined && visible.length === 0) explainEmptyMask(inspection, mask, cards.length)

  // CUDA counts from the fastest card and nvidia-smi by bus, so with mixed cards they disagree.
  const isOrderUnknown =
    machine.variables.CUDA_DEVICE_ORDER !== 'PCI_BUS_ID' &&
    unique(cards.map(({ name, arch }) => `${name} ${arch ?? ''}`)).length > 1
  const allArchs = unique(archsOf(cards))
  if (
    mask !== undefined &&
    isByIndex(mask) &&
    isOrderUnknown &&
    visible.length > 0 &&
    visible.length < cards.length
  ) {
    // Only the entries of the mask are sure to mean the GPUs that this job was given.
    const ids = mask.split(',').map((entry) => entry.trim())
    const isMixed = allArchs.length > 1
    if (isMixed) {
      inspection.warn(
        `The GPUs differ, so the indexes in CUDA_VISIBLE_DEVICES may mean any of them. All their architectures are built for.`,
        'Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.',
      )
    }
    const named = visible.map((device, at) => ({
      ...device,
      id: ids[at] ?? device.id,
      arch: isMixed ? undefined : device.arch,
    }))
    return { ...found, visible: named, archs: allArchs }
  }
  // Some tools take only indexes, so UUIDs are used only where an index could mean another card.
  const needsUuids =
    isOrderUnknown ||
    !isByIndex(mask ?? '') ||
    cards.some(({ id }, position) => id !== String(position)) ||
    cards.some(({ obstacle, instances }) => obstacle ?? instances.length > 0)
  return {
    ...found,
    visible: visible.map((device) => ({
      ...device,
      id: (needsUuids ? device.uuid : undefined) ?? device.id,
    })),
    archs: archsOf(visible),
  }
}
