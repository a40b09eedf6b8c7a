// Values as CMake arguments. `${VAR}` and `$<...>` stay live; everything else stays text.
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'

const ESCAPES: Record<string, string> = { '\\': '\\\\', '"': '\\"', '\n': '\\n', '\r': '\\r' }
const UNESCAPES: Record<string, string> = { n: '\n', r: '\r' }
const NEEDS_ESCAPE = /[\\"\n\r]/g
const SAFE_UNQUOTED = /^[^\s()#"\\;[\]]+$/
const REFERENCE_PART = /\$[\w/.+-]*\{|[^\w/.+-]/g

export function quote(value: string): string {
  return `"${value.replace(NEEDS_ESCAPE, (character) => ESCAPES[character] ?? character)}"`
}

/** In quotes, with nothing left for CMake to expand. */
export function quoteLiteral(value: string): string {
  return quote(value).replaceAll('$', '\\$')
}

export function quoteIfNeeded(value: string): string {
  return SAFE_UNQUOTED.test(value) ? value : quote(value)
}

/** The inverse of `quote` and `quoteIfNeeded`. */
export function unquote(argument: string): string {
  if (!argument.startsWith('"')) return argument
  const inner = argument.slice(1, -1)
  return !inner.includes('\\')
    ? inner
    : inner.replace(/\\(.)/gs, (_, next: string) => UNESCAPES[next] ?? next)
}

/** What makes CMake reject the value even in quotes: a malformed `${...}`. */
export function checkValue(value: string): string | Failure {
  if (!value.includes('$')) return value
  let depth = 0
  for (const [part] of value.matchAll(REFERENCE_PART)) {
    if (/^\$(?:ENV|CACHE)?\{$/.test(part)) depth++
    else if (part.length > 1) {
      return new Failure(`${quoted(value)} has ${part}, but CMake knows only \${ and $ENV{`)
    } else if (depth > 0 && part === '}') depth--
    else if (depth > 0 && part !== '$') {
      return new Failure(`${quoted(value)} has ${quoted(part)} inside \${...}, which CMake rejects`)
    }
  }
  return depth === 0 ? value : new Failure(`${quoted(value)} has a \${ that is never closed`)
}

/** As `checkValue`, and what would join the item to its neighbour in a CMake list. */
export function checkListItem(item: string): string | Failure {
  if (item.endsWith('\\')) {
    return new Failure(`${quoted(item)} ends with a backslash, which a CMake list cannot carry`)
  }
  if (item.split('[').length !== item.split(']').length) {
    return new Failure(`${quoted(item)} has an unbalanced bracket, which a CMake list cannot carry`)
  }
  return checkValue(item)
}
