// Which tests have to run with which: fixtures and DEPENDS.
import { groupBy } from '../../collections/collections.js'
import type { ListedTest } from '../suite/listing.js'
import type { Suite } from '../suite/suite.js'
import type { PlannedTest } from './needs.js'

const namesIn = (
  { tests }: PlannedTest,
  pick: (test: ListedTest) => readonly string[] | undefined,
): string[] => tests.flatMap((test) => pick(test) ?? [])

/** CTest sets up no fixture for a disabled test. */
const required = (test: PlannedTest): string[] =>
  namesIn(test, ({ properties }) => (properties.DISABLED ? [] : properties.FIXTURES_REQUIRED))
const setUp = (test: PlannedTest): string[] =>
  namesIn(test, ({ properties }) => properties.FIXTURES_SETUP)
const provided = (test: PlannedTest): string[] => [
  ...setUp(test),
  ...namesIn(test, ({ properties }) => properties.FIXTURES_CLEANUP),
]

/** Everything that `next` leads to from `start`, and `start` itself. */
function reach<T>(start: Iterable<T>, next: (each: T) => Iterable<T>): Set<T> {
  const reached = new Set(start)
  for (const each of reached) for (const other of next(each)) reached.add(other)
  return reached
}

/** A function from a key, such as a fixture's name, to the tests that have it. */
function indexBy(
  tests: readonly PlannedTest[],
  keysOf: (test: PlannedTest) => readonly string[],
): (key: string) => PlannedTest[] {
  const index = new Map<string, PlannedTest[]>()
  for (const test of tests) {
    for (const key of keysOf(test)) {
      if (!index.has(key)) index.set(key, [])
      index.get(key)?.push(test)
    }
  }
  return (key) => index.get(key) ?? []
}

export class Dependencies {
  private readonly named: (name: string) => PlannedTest[]
  private readonly providersOf: (fixture: string) => PlannedTest[]
  /** The fixture tests that some other test needs. They run in each shard that needs them. */
  private readonly shared: ReadonlySet<PlannedTest>

  constructor(
    private readonly all: readonly PlannedTest[],
    private readonly cleanupDepends: Suite['cleanupDepends'],
  ) {
    this.named = indexBy(all, ({ tests }) => tests.map(({ name }) => name))
    this.providersOf = indexBy(all, provided)
    const users = all.filter((test) => required(test).length > 0 && provided(test).length === 0)
    this.shared = new Set([...this.withFixtures(users)].filter((test) => provided(test).length > 0))
  }

  /** The tests, with those that set up and clean up their fixtures. */
  withFixtures(tests: Iterable<PlannedTest>): Set<PlannedTest> {
    return reach(tests, (test) => required(test).flatMap(this.providersOf))
  }

  /** The same, but a setup also brings its cleanup and a cleanup its setup, with what those depend on. */
  withFixturesAround(tests: Iterable<PlannedTest>): Set<PlannedTest> {
    return reach(tests, (test) => [
      ...this.fixtureTestsOf(test),
      ...(provided(test).length > 0 ? this.dependenciesOf(test) : []),
    ])
  }

  /** The same, with what any of them depends on. */
  withAllTheyNeed(tests: Iterable<PlannedTest>): Set<PlannedTest> {
    return reach(tests, (test) => [...this.fixtureTestsOf(test), ...this.dependenciesOf(test)])
  }

  /** The tests, with those that cannot run without them as their fixture's setup. */
  withTheirUsers(tests: readonly PlannedTest[]): Set<PlannedTest> {
    const usersOf = indexBy(tests.length > 0 ? this.all : [], required)
    return reach(tests, (test) => setUp(test).flatMap(usersOf))
  }

  /** The tests, with one user of each fixture that they serve. A cleanup may count on a user's work. */
  withOneUser(tests: readonly PlannedTest[], candidates: Iterable<PlannedTest>): PlannedTest[] {
    const usersOf = indexBy([...tests, ...candidates], required)
    return [...reach(tests, (test) => provided(test).flatMap((each) => usersOf(each)[0] ?? []))]
  }

  /** The tests that belong to exactly one shard. */
  unshared(): PlannedTest[] {
    return this.all.filter((test) => !this.shared.has(test))
  }

  /** Those, in the sets that stay together in one shard. */
  sets(): PlannedTest[][] {
    const own = this.unshared()
    const edges = own.flatMap((test) =>
      [...this.dependenciesOf(test), ...this.fixtureTestsOf(test)]
        .filter((other) => !this.shared.has(other))
        .flatMap((other) => [
          { from: test, to: other },
          { from: other, to: test },
        ]),
    )
    const edgesFrom = groupBy(edges, ({ from }) => from)
    const placed = new Set<PlannedTest>()
    return own.flatMap((test) => {
      if (placed.has(test)) return []
      const set = [...reach([test], (each) => edgesFrom.get(each)?.map(({ to }) => to) ?? [])]
      for (const each of set) placed.add(each)
      return [set]
    })
  }

  private fixtureTestsOf(test: PlannedTest): PlannedTest[] {
    return [...required(test), ...provided(test)].flatMap(this.providersOf)
  }

  private dependenciesOf(test: PlannedTest): PlannedTest[] {
    const dependsOf = ({ name, properties }: ListedTest): readonly string[] | undefined =>
      properties.FIXTURES_CLEANUP ? this.cleanupDepends.get(name) : properties.DEPENDS
    return namesIn(test, dependsOf).flatMap(this.named)
  }
}
