// The one way to fail on bad input: return a Failure. Callers test with `instanceof Failure`.
import type { Diagnostic } from './diagnostic.js'
import { closest, listed, quoted } from './wording.js'

/** What a function returns in place of a value. The caller knows the place and makes the finding. */
export class Failure {
  constructor(
    /** A clause without a full stop, such as `"2m" is not a whole number`. */
    readonly reason: string,
    /** What was probably meant. */
    readonly suggestion?: string,
  ) {}

  /** The reason as a sentence about `subject`, followed by the suggestion. */
  about(subject: string): string {
    const guess = this.suggestion === undefined ? '' : ` Did you mean "${this.suggestion}"?`
    return `${subject}: ${this.reason}.${guess}`
  }
}

/** A failure whose place is known, so that its findings are ready to be reported. */
export class ReportedFailure extends Failure {
  constructor(readonly findings: readonly Diagnostic[]) {
    super(findings[0]?.message.replace(/\.$/, '') ?? '')
  }
}

/** A failure at an offset of the text that was parsed. */
export class SyntaxFailure extends Failure {
  constructor(
    reason: string,
    readonly offset: number,
  ) {
    super(reason)
  }
}

/** Lets a parser leave many nested calls at once. It never gets past `catchSyntaxError`. */
export class ParseError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message)
  }
}

export function catchSyntaxError<T>(parse: () => T): T | SyntaxFailure {
  try {
    return parse()
  } catch (thrown) {
    if (thrown instanceof ParseError) return new SyntaxFailure(thrown.message, thrown.offset)
    throw thrown
  }
}

/** Parses every item, or returns what is wrong with the first that fails. */
export function parseAll<Item, T>(
  items: readonly Item[],
  parse: (item: Item) => T | Failure,
): T[] | Failure {
  const values: T[] = []
  for (const item of items) {
    const value = parse(item)
    if (value instanceof Failure) return value
    values.push(value)
  }
  return values
}

export function unknownKey(key: string, known: readonly string[]): Failure {
  return new Failure(`${quoted(key)} is not one of ${listed(known)}`, closest(key, known))
}
