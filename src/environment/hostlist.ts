// Slurm's host lists, such as `gpu[01-04,07],login`.
import { Failure, parseAll } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { quoted } from '../diagnostics/wording.js'

interface NumberRange {
  first: number
  count: number
  /** The digits of the lower bound, which set the padding. */
  width: number
}

/** A host pattern: plain text and bracket groups. */
type HostPart = string | NumberRange[]

const TOO_MANY = new Failure(`it names more than the limit of ${LIMITS.hosts} hosts`)
const LONGEST_NAME = 1024

function parseRange(text: string): NumberRange | Failure {
  const [, low, high = low] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(text) ?? []
  const count = Number(high) - Number(low) + 1
  return low && count > 0
    ? { first: Number(low), count, width: low.length }
    : new Failure(`${quoted(text)} is not a number or a rising range`)
}

function parsePattern(pattern: string): HostPart[] | Failure {
  if (pattern.replace(/\[[^\]]*\]/g, '0').length > LONGEST_NAME) {
    return new Failure(`a name is longer than ${LONGEST_NAME} characters`)
  }
  return parseAll<string, HostPart>(pattern.match(/\[[^\]]*\]|[^[]+/g) ?? [], (part) =>
    part.startsWith('[') ? parseAll(part.slice(1, -1).split(','), parseRange) : part,
  )
}

function sizeOf(part: HostPart): number {
  return typeof part === 'string' ? 1 : part.reduce((sum, { count }) => sum + count, 0)
}

function choicesOf(part: HostPart): string[] {
  if (typeof part === 'string') return [part]
  return part.flatMap(({ first, count, width }) =>
    Array.from({ length: count }, (_, index) => String(first + index).padStart(width, '0')),
  )
}

/** In Slurm's order: the last group changes fastest, and among the others the first does. */
function expand(parts: readonly HostPart[]): string[] {
  const last = parts.findLastIndex((part) => typeof part !== 'string')
  return parts
    .map(choicesOf)
    .reduce(
      (hosts, choices, index) =>
        index === last
          ? hosts.flatMap((host) => choices.map((choice) => host + choice))
          : choices.flatMap((choice) => hosts.map((host) => host + choice)),
      [''],
    )
}

export function expandHostlist(list: string): string[] | Failure {
  if (/[[\]]/.test(list.replace(/\[[^[\]]*\]/g, ''))) {
    return new Failure('its brackets are not in pairs, or are nested')
  }
  const patterns = parseAll(list.match(/(?:[^\s,[]+|\[[^\]]*\])+/g) ?? [], parsePattern)
  if (patterns instanceof Failure) return patterns
  const count = patterns.reduce(
    (sum, parts) => sum + parts.reduce<number>((size, part) => size * sizeOf(part), 1),
    0,
  )
  return count > LIMITS.hosts ? TOO_MANY : patterns.flatMap(expand)
}
