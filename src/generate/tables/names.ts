// Tests that share a name.
import { areSame } from '../../collections/collections.js'
import { error, warning, type Diagnostic, type Place } from '../../diagnostics/diagnostic.js'
import { cellOf, type Test } from './test.js'

/** How many earlier rows of its name a row is compared with. */
const LOOK_BACK = 64

function overlap(a: Test, b: Test, column: string): boolean {
  const [these, those] = [cellOf(a, column).items, cellOf(b, column).items]
  return these.length === 0 || those.length === 0 || these.some((item) => those.includes(item))
}

const conditionsOf = (test: Test): readonly string[] => cellOf(test, 'conditions').items

function negates(a: Test, b: Test): boolean {
  return conditionsOf(a).some((condition) =>
    [`NOT ${condition}`, `NOT (${condition})`].some((negation) =>
      conditionsOf(b).includes(negation),
    ),
  )
}

function mayBothHold(a: Test, b: Test): boolean {
  return overlap(a, b, 'os') && overlap(a, b, 'arch') && !negates(a, b) && !negates(b, a)
}

export function haveSameConditions(a: Test, b: Test): boolean {
  return areSame(conditionsOf(a).toSorted(), conditionsOf(b).toSorted())
}

const NOBODY: readonly Test[] = []

/** Remembers tests by name. */
export class TestsByName {
  private readonly first = new Map<string, Test>()
  private readonly all = new Map<string, Test[]>()

  has(name: string): boolean {
    return this.first.has(name)
  }

  /** Adds a test, and returns the earlier ones of its name that can be active together with it. */
  add(test: Test): readonly Test[] {
    const first = this.first.get(test.name)
    if (!first) {
      this.first.set(test.name, test)
      return NOBODY
    }
    const earlier = this.all.get(test.name) ?? [first]
    const rivals = earlier.slice(-LOOK_BACK).filter((other) => mayBothHold(other, test))
    earlier.push(test)
    this.all.set(test.name, earlier)
    return rivals
  }
}

export function duplicateTest({ name }: Test, place: Place, first: Place): Diagnostic {
  return error('duplicate-test', `${name} is in the table twice, for the same builds.`, {
    ...place,
    test: name,
    facts: '',
    hint: `It is also on line ${first.line ?? 1}. Remove one row, or give them different os, arch or conditions.`,
  })
}

export function sharedName({ name }: Test, place: Place, other: Place): Diagnostic {
  const where = other.file === place.file ? 'another row' : `a row of ${other.file}`
  return warning(
    'shared-name',
    `${name} is also the name of ${where}, and both may be on at once.`,
    {
      ...place,
      test: name,
      facts: '',
      hint: `The other is on line ${other.line ?? 1}. Rename one, unless no build has both.`,
    },
  )
}
