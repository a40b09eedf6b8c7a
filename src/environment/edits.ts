// The `variables` input. Its values may be secret, so no message shows one.
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { unique } from '../collections/collections.js'
import { isReserved, VARIABLE_NAME } from '../system/variables.js'
import { entriesOf } from './exports.js'

type Operator = '' | '^' | '+' | '-' | '?'

export interface Edit {
  name: string
  operator: Operator
  /** Undefined for the platform's. */
  delimiter: string | undefined
  value: string
}

/** Linux cannot start a program that has a larger variable. */
export const LARGEST_VARIABLE = 128 * 1024 - 1
const FORMS = 'write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x'

export function parseEdit(line: string): Edit | Failure {
  const match = /^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(line)
  if (!match) return new Failure(`it is not an edit; ${FORMS}`)
  const [head, name = '', delimiter, operator] = match
  const value = line.slice(head.length)
  if (!VARIABLE_NAME.test(name)) {
    // On a mistyped line, what stands before the first = may be part of the value.
    const shown = /^[\w .-]{1,40}$/.test(name) ? quoted(name) : 'what stands before the ='
    return new Failure(`${shown} is not a variable name; ${FORMS}`)
  }
  if (isReserved(name)) return new Failure(`${name} belongs to the runner, and cannot be set`)
  if (value.includes('\0')) return new Failure(`the value of ${name} has a NUL character`)
  return { name, operator: operator as Operator, delimiter, value }
}

/** The new value. Undefined leaves the variable as it is. */
export function applyEdit(
  edit: Edit,
  current: string | undefined,
  platformDelimiter: string,
): string | undefined {
  const { operator, value, delimiter = platformDelimiter } = edit
  if (operator === '') return value
  if (operator === '?') return current === undefined ? value : undefined
  const [old, given] = [entriesOf(current, delimiter), entriesOf(value, delimiter)]
  if (current === undefined && (operator === '-' || given.length === 0)) return undefined
  if (operator === '^') return unique([...given, ...old]).join(delimiter)
  if (operator === '+') return unique([...old, ...given]).join(delimiter)
  const removed = new Set(given)
  return old.filter((entry) => !removed.has(entry)).join(delimiter)
}
