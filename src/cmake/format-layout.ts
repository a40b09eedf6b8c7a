// Prints the commands of a Paddle block as cmake-format 0.6.13 does with Paddle's settings, so
// that Paddle's formatting hook leaves a new block alone. Only white space is chosen here.
import { memoized } from '../collections/collections.js'
import type { Call } from './call.js'
import { INDENT, printTokens } from './printer.js'

const WIDTH = 80
/** Text that fills its lines may take this many. Longer text gets one item on each line. */
const MOST_FILLED_LINES = 3
/** Each level of parentheses multiplies the layouts to try, so deeper ones stay on one line. */
const MOST_NESTING = 3

/** Printed text, with its number of lines and the column where it ends. */
interface Box {
  text: string
  lines: number
  end: number
}

/** The loosest layout that is allowed. Only `forced` accepts lines that are too long. */
type Looseness = 'filled' | 'stacked' | 'forced'

/**
 * Prints some arguments from a column on, or gives nothing if they do not fit. The last arguments
 * of a command have a `margin` of one column, for its closing parenthesis.
 */
type Layout = (column: number, style: Looseness, margin: number) => Box | undefined

const emptyAt = (column: number): Box => ({ text: '', lines: 1, end: column })

function beside(left: Box, gap: string, { text, lines, end }: Box): Box {
  return { text: left.text + gap + text, lines: left.lines + lines - 1, end }
}

function below(top: Box, column: number, { text, lines, end }: Box): Box {
  return { text: `${top.text}\n${' '.repeat(column)}${text}`, lines: top.lines + lines, end }
}

/** cmake-format counts a character once, also where JavaScript needs two units for it. */
function wordAt(column: number, text: string): Box {
  return { text, lines: 1, end: column + text.replace(/[\udc00-\udfff]/g, '').length }
}

/** Adds `)` to the last line if there is room, and else puts it on a new line at the column. */
function closed(box: Box, column: number, hasRoom: boolean): Box {
  return hasRoom ? beside(box, '', wordAt(box.end, ')')) : below(box, column, wordAt(column, ')'))
}

const word =
  (text: string): Layout =>
  (column, style) => {
    const box = wordAt(column, text)
    return box.end <= WIDTH || style === 'forced' ? box : undefined
  }

/** Up to `most` items may share lines. One that takes over `tallest` lines starts a new line. */
function list(items: readonly Layout[], most: number, tallest: number): Layout {
  const arrange = (column: number, style: Looseness, margin: number): Box | undefined => {
    let box: Box | undefined
    for (const [index, item] of items.entries()) {
      const itemMargin = index === items.length - 1 ? margin : 0
      const near = box && style === 'filled' && item(box.end + 1, style, itemMargin)
      if (box && near && near.lines <= tallest && near.end + margin <= WIDTH) {
        box = beside(box, ' ', near)
      } else {
        const next = item(column, style, itemMargin)
        if (!next) return undefined
        box = box ? below(box, column, next) : next
      }
    }
    return box ?? emptyAt(column)
  }
  return (column, style, margin) => {
    const filled = items.length <= most && arrange(column, 'filled', margin)
    if (filled && filled.lines <= MOST_FILLED_LINES) return filled
    if (style === 'filled') return undefined
    const stacked = arrange(column, 'stacked', margin)
    return stacked ?? (style === 'forced' ? arrange(column, style, margin) : undefined)
  }
}

const words = (items: readonly Layout[]): Layout => list(items, 6, MOST_FILLED_LINES)
const groups = (items: readonly Layout[]): Layout => list(items, 2, 2)

/** The values follow the keyword. As a last resort they go below it, unless it is AND or OR. */
const keyword =
  (name: string, values: Layout): Layout =>
  (column, style, margin) => {
    const head = wordAt(column, name)
    const mayGoBelow = style === 'forced' && name === 'PROPERTIES'
    const near = values(head.end + 1, mayGoBelow ? 'stacked' : style, margin)
    if (near) return beside(head, ' ', near)
    const under = mayGoBelow && values(column + INDENT.length, style, margin)
    return under ? below(head, column + INDENT.length, under) : undefined
  }

/** Around long content, `)` gets a line of its own, but not after a word, as in `NOT (...)`. */
const parentheses =
  (content: Layout, followsWord: boolean): Layout =>
  (column, style, margin) => {
    const opening = wordAt(column, '(')
    const attempt = (inner: Looseness): Box | undefined => {
      const near = content(column + 1, inner, 0)
      const under = near ? undefined : content(column, inner, 0)
      const box = near ? beside(opening, '', near) : under && below(opening, column, under)
      const mayShareLine = inner !== 'forced' || followsWord
      const whole = box && closed(box, column, mayShareLine && box.end + margin < WIDTH)
      return whole && (whole.lines <= MOST_FILLED_LINES || inner === 'forced') ? whole : undefined
    }
    const box = attempt('filled') ?? (style === 'filled' ? undefined : attempt('stacked'))
    return box ?? (style === 'forced' ? attempt(style) : undefined)
  }

/** Reads a condition up to its `)`. Each AND or OR makes one group with what follows it. */
function condition(tokens: Iterator<string, undefined>): Layout {
  const parts: Layout[] = []
  for (let operator: string | undefined = ''; operator !== undefined && operator !== ')';) {
    const operands: Layout[] = []
    const run: Layout[] = []
    let token = tokens.next().value
    for (; token !== undefined && !/^(?:AND|OR|\))$/.test(token); token = tokens.next().value) {
      if (token !== '(') run.push(word(token))
      else if (run.length > 0) run.push(parentheses(condition(tokens), true))
      else operands.push(parentheses(condition(tokens), false))
    }
    if (run.length > 0) operands.push(words(run))
    for (const part of operator ? [keyword(operator, groups(operands))] : operands) parts.push(part)
    operator = token
  }
  return groups(parts)
}

function hasSimpleParentheses(args: readonly string[]): boolean {
  let depth = 0
  for (const arg of args) {
    depth += Number(arg === '(') - Number(arg === ')')
    if (depth < 0 || depth > MOST_NESTING) return false
  }
  return depth === 0
}

/** cmake-format does not know Paddle's own commands, so their keywords are plain words to it. */
function shapeOf({ name, args }: Call): Layout {
  if (name === 'if') {
    return hasSimpleParentheses(args) ? condition(args.values()) : word(printTokens(args))
  }
  const all = args.map(word)
  if (name !== 'set_tests_properties' || args[1] !== 'PROPERTIES') return words(all)
  return groups([words(all.slice(0, 1)), keyword('PROPERTIES', words(all.slice(2)))])
}

function printCall(call: Call, depth: number): string {
  const shape = shapeOf(call)
  const indent = INDENT.repeat(depth)
  const head = wordAt(0, `${indent}${call.name}(`)
  // After a short name, a new line would gain no room, so the arguments always start beside it.
  const isShort = call.name.length <= 3
  const near = shape(head.end, isShort ? 'forced' : 'filled', 1)
  const column = indent.length + INDENT.length
  const box =
    near && (isShort || (near.lines <= 2 && near.end < WIDTH))
      ? beside(head, '', near)
      : below(head, column, shape(column, 'forced', 1) ?? wordAt(column, printTokens(call.args)))
  return closed(box, indent.length, box.end < WIDTH).text
}

// Many blocks share their guards, so each of those is printed once for each depth.
const printShared = memoized((call: Call) => memoized((depth: number) => printCall(call, depth)))

/** One command after another, indented inside `if()`, without a final line end. */
export function printLikeCMakeFormat(calls: readonly Call[]): string {
  let open = 0
  const printed = calls.map((call) => {
    if (call.name === 'endif') open--
    const depth = call.name === 'if' ? open++ : open
    return call.usual === undefined ? printCall(call, depth) : printShared(call)(depth)
  })
  return printed.join('\n')
}
