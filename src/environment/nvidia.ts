import { counted, quoted } from '../diagnostics/wording.js'
import { memoized, unique } from '../collections/collections.js'
import { which } from '../system/machine.js'
import type { Finished } from '../system/programs.js'
import { archsOf, type Gpu, type Gpus } from './gpu.js'
import { byUuidPrefix, cudaMask, isByIndex, meansNone } from './masks.js'
import type { Survey } from './survey.js'

interface Card extends Gpu {
  driver: string | undefined
  /** Its MIG instances, if it is split. */
  instances: Gpu[]
}

/** WSL keeps it here, and a service's PATH often lacks the folder. */
const WSL_PROGRAM = '/usr/lib/wsl/lib/nvidia-smi'
/** The name comes last, since it may hold a comma. */
const FIELDS = ['index', 'uuid', 'compute_cap', 'driver_version', 'memory.total', 'name']
const EXIT = { badArgument: 2, noDevices: 6 }

function query(
  survey: Survey,
  program: string,
  fields: readonly string[],
): Promise<Finished<string>> {
  return survey.probe(program, `--query-gpu=${fields.join(',')}`, '--format=csv,noheader,nounits')
}

/** Any cell but the index may be `[N/A]` or `[Insufficient Permissions]`. */
function parseCards(output: string, fields: readonly string[]): Card[] {
  return output.split('\n').flatMap((line) => {
    const cells = line.split(',').map((cell) => cell.trim())
    const cell = (field: string, pattern: RegExp): string | undefined =>
      pattern.exec(cells[fields.indexOf(field)] ?? '')?.[0]
    if (cells.length < fields.length || !cell('index', /^\d+$/)) return []
    const memory = cell('memory.total', /^\d+/)
    return {
      id: cell('index', /^\d+$/),
      name: cells.slice(fields.length - 1).join(', '),
      uuid: cell('uuid', /^GPU-[\w-]+$/),
      arch: cell('compute_cap', /^\d{1,2}\.\d$/)?.replace('.', ''),
      memoryMiB: memory ? Number(memory) : undefined,
      driver: cell('driver_version', /^\d+(?:\.\d+)+$/),
      instances: [],
    }
  })
}

/** Only `-L` shows MIG instances, indented below their card. */
function addInstances(cards: readonly Card[], listing: string): void {
  let card: Card | undefined
  for (const line of listing.split('\n')) {
    const index = /^GPU (\d+):/.exec(line)?.[1]
    if (index) card = cards[Number(index)]
    const [, profile, uuid] = /^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/.exec(line) ?? []
    if (profile) {
      card?.instances.push({ name: `${card.name} MIG ${profile}`, arch: card.arch, uuid, id: uuid })
    }
  }
}

async function listCards(survey: Survey, program: string): Promise<Card[]> {
  const listing = survey.probe(program, '-L')
  let fields = FIELDS
  let answer = await query(survey, program, fields)
  if (answer.status === EXIT.badArgument) {
    // Drivers before 510 have no compute_cap, and fail the whole query for it.
    fields = FIELDS.filter((field) => field !== 'compute_cap')
    answer = await query(survey, program, fields)
  }
  const cards = parseCards(answer.stdout, fields)
  const saysNone =
    answer.status === EXIT.noDevices ||
    (answer.status === 0 && /^(?:No devices.*)?$/.test(answer.stdout.trim()))
  if (!saysNone && (answer.status !== 0 || cards.length === 0)) {
    survey.probeFailed('nvidia-smi', answer, 'The NVIDIA driver may be broken or not loaded.')
  }
  addInstances(cards, (await listing).stdout)
  return cards
}

function applyMask(cards: readonly Card[], mask: string | undefined): Gpu[] {
  if (mask === undefined) {
    return cards.flatMap((card) => (card.instances.length > 0 ? card.instances : card))
  }
  // Through its index or its own UUID, a split card shows only its first instance.
  const shown = (card: Card): Gpu => card.instances[0] ?? card
  const instances = cards.flatMap((card) => card.instances)
  return cudaMask(
    mask,
    cards.map(shown),
    memoized((uuid: string) => {
      // The older name of an instance is MIG-<card's UUID>/<instance>/<compute instance>.
      const parent = /^MIG-(GPU-[^/]+)\/\d+\/\d+$/.exec(uuid)?.[1]
      const card = byUuidPrefix(cards, parent ?? uuid)
      return (
        byUuidPrefix(instances, uuid) ?? (card && (parent ? { ...shown(card), uuid } : shown(card)))
      )
    }),
  )
}

export async function findNvidia(survey: Survey): Promise<Gpus | undefined> {
  const { machine } = survey
  const program =
    which(machine, 'nvidia-smi') ?? [WSL_PROGRAM].find((file) => machine.files.isProgram(file))
  const cards = program ? await listCards(survey, program) : []
  if (cards.length === 0) return undefined

  const mask = machine.variables.CUDA_VISIBLE_DEVICES
  const visible = applyMask(cards, mask)
  let archs = archsOf(visible)
  if (mask !== undefined && visible.length === 0) {
    const message = `CUDA_VISIBLE_DEVICES=${quoted(mask)} hides all ${counted(cards.length, 'NVIDIA GPU')}.`
    if (meansNone(mask)) survey.note(message)
    else {
      survey.doubt(
        message,
        'CUDA stops at the first entry that names no GPU, and sees none if an entry repeats.',
      )
    }
  } else if (mask !== undefined && isByIndex(mask) && visible.length < cards.length) {
    // CUDA counts from the fastest card and nvidia-smi by bus, so with mixed cards they disagree.
    const all = unique(archsOf(cards))
    if (all.length > 1 && machine.variables.CUDA_DEVICE_ORDER !== 'PCI_BUS_ID') {
      archs = all
      survey.doubt(
        `The GPUs differ, so CUDA_VISIBLE_DEVICES=${quoted(mask)} may mean any of them. All their architectures are built for.`,
        'Set CUDA_DEVICE_ORDER=PCI_BUS_ID, or name the GPUs by UUID.',
      )
    }
  }
  return {
    vendor: 'nvidia',
    visible: visible.map(({ name, arch, uuid, memoryMiB, id }, position) => ({
      name,
      arch,
      uuid,
      memoryMiB,
      // An entry of the inherited mask means the same GPU in any other mask.
      id: mask?.split(',')[position]?.trim() ?? id,
    })),
    archs,
    source: 'nvidia-smi',
    driver: cards[0]?.driver,
  }
}
