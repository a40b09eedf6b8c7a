// The `variables` input. Any line of it may be part of a secret, so no message shows any of its text.
import { Failure } from '../diagnostics/failure.js'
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
const FORMS =
  'write A=x, A^=x, A+=x, A-=x or A?=x, with any delimiter as in A[,]+=x. A value of several lines goes between A<<END and END'
const RESERVED =
  'NODE_OPTIONS and names that start with GITHUB_, RUNNER_ or ACTIONS_ belong to the runner, and cannot be set'

function checked(edit: Edit): Edit | Failure {
  if (!VARIABLE_NAME.test(edit.name)) {
    return new Failure(`it does not start with a variable name; ${FORMS}`)
  }
  if (isReserved(edit.name)) return new Failure(RESERVED)
  return edit.value.includes('\0') ? new Failure('the value has a NUL character') : edit
}

export function parseEdit(line: string): Edit | Failure {
  const match = /^([^=[]*?)(?:\[(.[^\]]*)\])?([\^+?-]?)=/.exec(line)
  if (!match) return new Failure(`it is not an edit; ${FORMS}`)
  const [head, name = '', delimiter, operator] = match
  return checked({
    name,
    operator: operator as Operator,
    delimiter,
    value: line.slice(head.length),
  })
}

/** The last line of a key in Base64 would pass for an edit, and cut the value before it short. */
function looksLikeBase64(line: string): boolean {
  return (
    /^[A-Za-z\d+/]+==?$/.test(line) &&
    /[a-z]/.test(line) &&
    /[A-Z\d]/.test(line) &&
    (line.length % 4 === 0 || line.length > 16)
  )
}

/** Each edit, or what is wrong with it, with the number of its first line. */
export function parseEdits(text: string): { line: number; edit: Edit | Failure }[] {
  const lines = text.split(/\r?\n/)
  const edits: { line: number; edit: Edit | Failure }[] = []
  for (let index = 0; index < lines.length; index++) {
    const [typed, line] = [lines[index]?.trim() ?? '', index + 1]
    const [, name, marker] = /^([^=<]*)<< *(\S+)$/.exec(typed) ?? []
    if (name !== undefined) {
      do index++
      while (index < lines.length && lines[index]?.trim() !== marker)
      const value = lines.slice(line, index).join('\n')
      const unclosed = new Failure(
        'it starts a value of several lines, but no later line has just the word that follows <<',
      )
      edits.push({
        line,
        edit:
          index < lines.length
            ? checked({ name, operator: '', delimiter: undefined, value })
            : unclosed,
      })
    } else if (edits.length > 0 && looksLikeBase64(typed)) {
      edits.push({
        line,
        edit: new Failure(`it looks like the rest of the value above it; ${FORMS}`),
      })
    } else if (typed) edits.push({ line, edit: parseEdit(typed) })
  }
  return edits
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
