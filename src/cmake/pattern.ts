// Parses CMake's regular expressions. They are not JavaScript's: `.` takes a line break, `^` and `$`
// are the ends of the whole text, `{2}` is literal, `\d` is `d`, and a backslash in `[]` is literal.
// They match bytes.
import { catchSyntaxError, Failure, ParseError } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'

export type Pattern =
  | { readonly kind: 'byte'; readonly accepts: (byte: number) => boolean }
  | { readonly kind: 'start' | 'end' }
  | { readonly kind: 'sequence' | 'choice'; readonly parts: readonly Pattern[] }
  | { readonly kind: '*' | '+' | '?'; readonly part: Pattern }

/** CMake before 3.27 has room for only 9. */
export const MOST_GROUPS = 31

function canBeEmpty(pattern: Pattern): boolean {
  if (pattern.kind === 'sequence') return pattern.parts.every(canBeEmpty)
  if (pattern.kind === 'choice') return pattern.parts.some(canBeEmpty)
  return pattern.kind !== 'byte' && pattern.kind !== '+'
}

function isRepeat(character: string): character is '*' | '+' | '?' {
  return character === '*' || character === '+' || character === '?'
}

class PatternParser {
  private offset = 0
  private groups = 0

  /** `text` has one character for each byte. */
  constructor(
    private readonly text: string,
    private readonly mostGroups: number,
  ) {}

  parse(): Pattern {
    const pattern = this.choice()
    if (this.peek() !== '') this.fail('a ) has no (')
    return pattern
  }

  private choice(): Pattern {
    const parts = [this.sequence()]
    while (this.skip('|')) parts.push(this.sequence())
    return { kind: 'choice', parts }
  }

  private sequence(): Pattern {
    const parts: Pattern[] = []
    while (!['', '|', ')'].includes(this.peek())) parts.push(this.repeated(this.atom()))
    return { kind: 'sequence', parts }
  }

  private repeated(part: Pattern): Pattern {
    const kind = this.peek()
    if (!isRepeat(kind)) return part
    if (kind !== '?' && canBeEmpty(part)) this.fail(`${kind} repeats something that can be empty`)
    this.offset++
    if (isRepeat(this.peek())) this.fail(`${this.peek()} follows ${kind}`)
    return { kind, part }
  }

  private atom(): Pattern {
    const character = this.next()
    if (isRepeat(character)) this.fail(`${character} follows nothing`)
    if (character === '^') return { kind: 'start' }
    if (character === '$') return { kind: 'end' }
    if (character === '.') return { kind: 'byte', accepts: () => true }
    if (character === '[') return this.set()
    if (character === '(') return this.group()
    const literal = character === '\\' ? this.next() : character
    if (literal === '') this.fail('it ends with a backslash')
    const code = literal.charCodeAt(0)
    return { kind: 'byte', accepts: (byte) => byte === code }
  }

  private group(): Pattern {
    if (++this.groups > this.mostGroups) this.fail(`it has more than ${this.mostGroups} groups`)
    const pattern = this.choice()
    if (!this.skip(')')) this.fail('a ( is not closed')
    return pattern
  }

  private set(): Pattern {
    const isNegated = this.skip('^')
    const members = new Set<number>()
    // In the first place, `]` and `-` stand for themselves.
    if (this.peek() === ']' || this.peek() === '-') members.add(this.next().charCodeAt(0))
    while (!this.skip(']')) {
      const before = this.text.charCodeAt(this.offset - 1)
      const character = this.next()
      if (character === '') this.fail('a [ is not closed')
      if (character === '-' && this.peek() !== ']' && this.peek() !== '') {
        const last = this.next().charCodeAt(0)
        if (last < before) this.fail('a range in [] runs backwards')
        for (let byte = before + 1; byte <= last; byte++) members.add(byte)
      } else members.add(character.charCodeAt(0))
    }
    return { kind: 'byte', accepts: (byte) => members.has(byte) !== isNegated }
  }

  private peek(): string {
    return this.text.charAt(this.offset)
  }

  private next(): string {
    return this.text.charAt(this.offset++)
  }

  private skip(character: string): boolean {
    const isThere = this.peek() === character
    if (isThere) this.offset++
    return isThere
  }

  private fail(cause: string): never {
    throw new ParseError(cause, this.offset)
  }
}

export function parsePattern(text: string, mostGroups = MOST_GROUPS): Pattern | Failure {
  const bytes = Buffer.from(text).toString('latin1')
  const pattern = catchSyntaxError(() => new PatternParser(bytes, mostGroups).parse())
  return pattern instanceof Failure
    ? new Failure(`${quoted(text)} is not a regular expression of CMake, because ${pattern.reason}`)
    : pattern
}
