import { closest, listed, quoted } from './wording.js'

/** What a parser returns in place of a value. The caller knows the place and makes the finding. */
export class Invalid {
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
  parse: (item: string) => T | Invalid,
): T[] | Invalid {
  const values: T[] = []
  for (const item of items) {
    const value = parse(item)
    if (value instanceof Invalid) return value
    values.push(value)
  }
  return values
}

export function unknownKey(key: string, known: readonly string[]): Invalid {
  return new Invalid(`${quoted(key)} is not one of ${listed(known)}`, closest(key, known))
}
