// Values as CMake arguments. `${VAR}` and `$<...>` stay live; everything else stays text.
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'

const ESCAPES: Record<string, string> = { '\\': '\\\\', '"': '\\"', '\n': '\\n', '\r': '\\r' }
const UNESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '\n': '', ';': '\\;' }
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

/** The value of an argument in quotes, in brackets or in neither. Variables are not expanded. */
export function unquote(argument: string): string {
  if (argument.startsWith('[')) {
    const bracketed = /^\[(=*)\[\n?(.*)\]\1\]$/s.exec(argument)?.[2]
    if (bracketed !== undefined) return bracketed
  }
  const inner = argument.startsWith('"') ? argument.slice(1, -1) : argument
  return inner.includes('\\')
    ? inner.replace(/\\(.)/gs, (_, next: string) => UNESCAPES[next] ?? next)
    : inner
}

/** Whether the argument has a `${` that is plain text. Its value would read as a variable. */
export function hasEscapedVariable(argument: string): boolean {
  if (!argument.includes('$')) return false
  return /^\[=*\[/.test(argument)
    ? /\$\w*\{/.test(argument)
    : /\\\$\w*\{|\$\w*\\\{/.test(argument.replaceAll('\\\\', ''))
}

/** Whether the text is one `${...}` and nothing else. */
export function isVariable(text: string): boolean {
  if (!/^\$(?:ENV|CACHE)?\{/.test(text)) return false
  let depth = 0
  for (const { 0: brace, index } of text.matchAll(/[{}]/g)) {
    depth += brace === '{' ? 1 : -1
    if (depth === 0) return index === text.length - 1
  }
  return false
}

/** In a CMake list, and in a cell of a table, `\;` is a semicolon inside an item. */
export function splitItems(list: string): string[] {
  return list.split(/(?<!\\);/).map((item) => item.replaceAll('\\;', ';'))
}

export function joinItems(items: readonly string[]): string {
  return items.map((item) => item.replaceAll(';', '\\;')).join(';')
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
