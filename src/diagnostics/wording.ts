// Puts values, counts and lists into messages.
import { distance } from 'fastest-levenshtein'

const LONGEST_QUOTE = 200
/** Controls but tab and line feed, the no-break space, and marks that have no width or turn text round. */
const INVISIBLE = /[^\t\n -~\u00a1-\uffff]|[\u00ad\u200b-\u200f\u2028-\u202e\u2060-\u2069\ufeff]/g

export function shorten(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1)}…` : text
}

/** Spells out the characters that a terminal would hide or obey. Tabs and line feeds stay. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (character) => `\\u{${character.charCodeAt(0).toString(16)}}`)
}

/** The same, and line feeds are spelled out too. */
export function oneLine(text: string): string {
  return visible(text).replaceAll('\n', '\\n')
}

/** A user's value inside a message. */
export function quoted(value: string): string {
  return `"${oneLine(shorten(value, LONGEST_QUOTE))}"`
}

/** A cell or a field inside a message. */
export function quotedOrBlank(value: string): string {
  return value === '' ? 'blank' : quoted(value)
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** `0.25s`, `1m 30s` or `2h 5m` */
export function duration(seconds: number): string {
  const [whole, minutes] = [Math.round(seconds), Math.round(seconds / 60)]
  if (whole < 60) return `${Number(seconds.toFixed(seconds < 1 ? 2 : 1))}s`
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${whole % 60}s`
  return `${Math.floor(minutes / 60)}h ${minutes % 60}m`
}

/** `a, b, c and 2 more` */
export function listed(items: readonly string[], limit = 20): string {
  const rest = items.length - limit
  return items.slice(0, limit).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}

/** Two letters that have changed places are one slip, not two. */
function slips(a: string, b: string): number {
  const edits = distance(a, b)
  const letters = (word: string): string => Array.from(word).sort().join('')
  return edits === 2 && letters(a) === letters(b) ? 1 : edits
}

/** The candidate that `word` is a typo of, when exactly one stands out. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase()
  let nearest = Math.min(3, Math.max(1, Math.round(typed.length / 3)))
  let matches: string[] = []
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) > nearest) continue
    const edits = slips(typed, candidate.toLowerCase())
    if (edits < nearest) [nearest, matches] = [edits, []]
    if (edits === nearest) matches.push(candidate)
  }
  return matches.length === 1 ? matches[0] : undefined
}
