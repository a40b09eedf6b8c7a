import { closest, listed, quoted } from './wording.js'

/** What a parser returns in place of a value. The caller knows the place and makes the finding. */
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

/** Parses every item, or returns what is wrong with the first that fails. */
export function parseAll<T>(
  items: readonly string[],
  parse: (item: string) => T | Failure,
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
