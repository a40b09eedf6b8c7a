// The patterns in a test's properties, ready to be searched for in its output.
import { memoized } from '../../collections/collections.js'
import { MOST_GROUPS, parsePattern } from '../../cmake/pattern.js'
import { Search } from '../../cmake/pattern-search.js'
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { compareVersions } from '../../environment/folders.js'
import type { ListedTest } from './listing.js'

export type PatternProperty =
  `${'PASS' | 'FAIL' | 'SKIP'}_REGULAR_EXPRESSION` | 'TIMEOUT_AFTER_MATCH'

export interface TestPattern {
  readonly property: PatternProperty
  readonly text: string
  readonly search: Search
}

/** CTest keeps lines with these tags out of what patterns see. Each has the version that added it. */
const TAGS = { CTestDetails: '3.21', CTestLabel: '3.22' }

export class Patterns {
  /** Finds the lines that patterns do not see. Undefined if they see all. */
  readonly hiddenLine: Search | undefined
  /** Thousands of tests often have the same pattern. */
  private readonly searchOf: (text: string) => Search | Failure

  /** `version` is that of CTest. */
  constructor(
    version: string,
    /** In a build that has moved, patterns and output are compared as they were before the move. */
    readonly withOldPaths?: (bytes: Buffer) => Buffer,
  ) {
    const isSince = (other: string): boolean => compareVersions(version, other) >= 0
    this.searchOf = memoized((text: string) => {
      const original = withOldPaths?.(Buffer.from(text)).toString() ?? text
      const pattern = parsePattern(original, isSince('3.27') ? MOST_GROUPS : 9)
      return pattern instanceof Failure ? pattern : Search.of(pattern)
    })
    const tagged = Object.entries(TAGS).flatMap(([tag, since]) =>
      isSince(since) ? `<${tag}>.*</${tag}>` : [],
    )
    const search = tagged.length > 0 ? this.searchOf(tagged.join('|')) : undefined
    this.hiddenLine = search instanceof Search ? search : undefined
  }

  /** CTest takes a bad pattern for one that never matches. A test could then pass without being checked. */
  of({ name, properties }: ListedTest): TestPattern[] | Failure {
    const patterns: TestPattern[] = []
    for (const [property, texts = []] of [
      ['PASS_REGULAR_EXPRESSION', properties.PASS_REGULAR_EXPRESSION],
      ['FAIL_REGULAR_EXPRESSION', properties.FAIL_REGULAR_EXPRESSION],
      ['SKIP_REGULAR_EXPRESSION', properties.SKIP_REGULAR_EXPRESSION],
      ['TIMEOUT_AFTER_MATCH', properties.TIMEOUT_AFTER_MATCH?.regex],
    ] as const) {
      for (const text of texts) {
        const search = this.searchOf(text)
        if (search instanceof Failure) {
          return new Failure(`in ${property} of the test ${quoted(name)}, ${search.reason}`)
        }
        patterns.push({ property, text, search })
      }
    }
    return patterns
  }
}
