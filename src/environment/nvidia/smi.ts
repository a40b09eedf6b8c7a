// Asks nvidia-smi for the cards, and for every state in which a listed card cannot be used.
import type { Finished } from '../../system/programs.js'
import type { Inspection } from '../inspection.js'
import type { Device } from '../vendor.js'

export interface Card extends Device {
  readonly driver?: string
  /** Its MIG instances, if it is split. */
  readonly instances: readonly Device[]
}

type CardFields = ReadonlyMap<string, string>

interface QueryResult {
  readonly rows: readonly CardFields[]
  readonly answer: Finished<string>
}

const NEEDS_RESET = 'it needs a reset'
/** A field, the values of it that keep a process from using the card, and the reason in words. */
const OBSTACLES: [field: string, values: RegExp, reason: string][] = [
  ['pstate', /is lost|Unknown Error/i, 'the driver cannot reach it'],
  ['pstate', /requires reset/i, NEEDS_RESET],
  ['gpu_recovery_action', /reset|reboot/i, NEEDS_RESET],
  ['reset_status.reset_required', /^Yes$/i, NEEDS_RESET],
  ['fabric.state', /In Progress$/i, 'the fabric manager has not finished setting it up'],
  ['compute_mode', /^Prohibited$/i, 'its compute mode is Prohibited'],
]
/** The name comes last, since it may hold a comma. */
export const FIELDS = [
  'index',
  'uuid',
  'compute_cap',
  'driver_version',
  'memory.total',
  'memory.used',
  'mig.mode.current',
  ...new Set(OBSTACLES.map(([field]) => field)),
  'name',
]
const EXIT = { badArgument: 2, noDevices: 6 }

/** A driver fails the whole query for a field that it does not have, so that field is dropped. */
async function query(
  inspection: Inspection,
  program: string,
  fields: readonly string[],
  selection: readonly string[],
): Promise<QueryResult> {
  const answer = await inspection.ask(
    program,
    `--query-gpu=${fields.join(',')}`,
    '--format=csv,noheader,nounits',
    ...selection,
  )
  const unknown =
    /Field "(.+?)" is not a valid field/.exec(answer.stdout + answer.stderr)?.[1] ?? ''
  if (answer.status === EXIT.badArgument && fields.includes(unknown)) {
    return query(
      inspection,
      program,
      fields.filter((field) => field !== unknown),
      selection,
    )
  }
  const rows = answer.stdout.split('\n').flatMap((line): CardFields | [] => {
    const cells = line.split(',').map((cell) => cell.trim())
    if (cells.length < fields.length || !/^\d{1,4}$/.test(cells[0] ?? '')) return []
    return new Map(
      fields.map((field, at) => [
        field,
        cells.slice(at, field === 'name' ? undefined : at + 1).join(', '),
      ]),
    )
  })
  return { rows, answer }
}

/** Only `-L` shows MIG instances, indented below their card. They are returned by the card's index. */
function parseInstances(listing: string): Map<string, { profile: string; uuid: string }[]> {
  return new Map(
    listing
      .split(/^(?=\S)/m)
      .map((section) => [
        /^GPU (\d+):/.exec(section)?.[1] ?? '',
        [...section.matchAll(/^\s+MIG (\S+).*\(UUID: (MIG-[^)]+)\)/gm)].map(
          ([, profile = '', uuid = '']) => ({ profile, uuid }),
        ),
      ]),
  )
}

/** Any cell but the index may be `[N/A]` or `[Insufficient Permissions]`. */
function toCard(row: CardFields, split: readonly { profile: string; uuid: string }[]): Card {
  const cell = (field: string, pattern: RegExp): string | undefined =>
    pattern.exec(row.get(field) ?? '')?.[0]
  // A lost card can say so in any cell.
  const isLost = [...row.values()].some((text) => /GPU is lost/i.test(text))
  const memory = cell('memory.total', /^\d+/)
  const used = cell('memory.used', /^\d+/)
  const card = {
    id: row.get('index') ?? '',
    name: row.get('name') ?? '',
    arch: cell('compute_cap', /^\d{1,2}\.\d$/)?.replace('.', ''),
    obstacle: isLost
      ? 'the driver cannot reach it'
      : OBSTACLES.find(([field, values]) => cell(field, values))?.[2],
    isExclusive: cell('compute_mode', /^Exclusive/i) !== undefined,
  }
  const lacksInstances = split.length === 0 && cell('mig.mode.current', /^Enabled$/i)
  return {
    ...card,
    obstacle:
      card.obstacle ?? (lacksInstances ? 'it is in MIG mode and has no instance' : undefined),
    uuid: cell('uuid', /^GPU-[\w-]+$/),
    memoryMiB: memory ? Number(memory) : undefined,
    index: Number(card.id),
    usedMemory: memory && used ? Number(used) / Number(memory) : undefined,
    driver: cell('driver_version', /^\d+(?:\.\d+)+$/),
    instances: split.map(({ profile, uuid }) => ({
      ...card,
      name: `${card.name} MIG ${profile}`,
      uuid,
      id: uuid,
      isSolitary: true,
    })),
  }
}

/** A card that has fallen off the bus has an error line in place of its row. It keeps its index. */
function withLostCards(cards: readonly Card[], errors: readonly string[]): Card[] {
  const count = Math.max(cards.length + errors.length, ...cards.map(({ id }) => Number(id) + 1))
  const waiting = errors.toReversed()
  return Array.from({ length: count }, (_, index) => {
    const id = String(index)
    const lost = (): Card => ({
      id,
      name: 'unknown card',
      arch: undefined,
      uuid: undefined,
      instances: [],
      obstacle: `the driver cannot reach it (${waiting.pop()?.trim() ?? 'it is not listed'})`,
    })
    return cards.find((card) => card.id === id) ?? lost()
  })
}

/** Where the driver cannot reach a card, it says so in place of the card. */
function lostCardLines({ stdout, stderr }: Finished<string>): string[] {
  const lines = `${stdout}\n${stderr}`.match(/^Unable to determine the device handle for .*/gim)
  // To CUDA, a card that we may not open does not exist.
  return (lines ?? []).filter((line) => !line.includes('Insufficient Permissions'))
}

/** The cards by their index. */
export async function listCards(inspection: Inspection, program: string): Promise<Card[]> {
  const [ofAll, listing] = await Promise.all([
    query(inspection, program, FIELDS, []),
    inspection.ask(program, '-L'),
  ])
  const instances = parseInstances(listing.stdout)
  // One lost card can fail the query for all of them. The others still answer when they are named.
  const listed = [...instances.keys()].filter(Boolean)
  const needsNames =
    ofAll.rows.length === 0 && listed.length > 0 && lostCardLines(listing).length > 0
  const { rows, answer } = needsNames
    ? await query(inspection, program, FIELDS, ['-i', listed.join()])
    : ofAll

  const cards = rows.map((row) => toCard(row, instances.get(row.get('index') ?? '') ?? []))
  const errors = lostCardLines(needsNames ? listing : answer)
  const saysNone =
    errors.length === 0 &&
    (answer.status === EXIT.noDevices ||
      (answer.status === 0 && /^(?:No devices.*)?$/.test(answer.stdout.trim())))
  if (cards.length === 0) {
    if (!saysNone) inspection.driverFailed(inspection.describeFailure('nvidia-smi', answer))
    return []
  }
  if (answer.status !== 0 && errors.length === 0) {
    inspection.probeFailed('nvidia-smi', {
      ...answer,
      stdout: answer.stdout.replace(/^\d+,.*\n?/gm, ''),
    })
  }
  return errors.length > 0 ? withLostCards(cards, errors) : cards
}
