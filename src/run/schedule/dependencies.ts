// Which tests have to run with which: fixtures and DEPENDS.
import { groupBy } from '../../collections/collections.js'
import type { ListedTest } from '../suite/listing.js'
import type { PlannedTest } from './needs.js'

const listOf = (
  planned: PlannedTest,
  pick: (test: ListedTest) => readonly string[],
): readonly string[] =>
  planned.tests.length === 1 && planned.tests[0]
    ? pick(planned.tests[0])
    : planned.tests.flatMap(pick)

/** CTest sets up no fixture for a disabled test. */
const required = (planned: PlannedTest): readonly string[] =>
  listOf(planned, ({ requires, isDisabled }) => (isDisabled ? [] : requires))
const setUp = (planned: PlannedTest): readonly string[] => listOf(planned, ({ setsUp }) => setsUp)
const cleanedUp = (planned: PlannedTest): readonly string[] =>
  listOf(planned, ({ cleansUp }) => cleansUp)
const provided = (planned: PlannedTest): string[] => [...setUp(planned), ...cleanedUp(planned)]

/** Everything that `next` leads to from `start`, and `start` itself. */
function reach<T>(start: Iterable<T>, next: (each: T) => Iterable<T>): Set<T> {
  const reached = new Set(start)
  for (const each of reached) for (const other of next(each)) reached.add(other)
  return reached
}

function byFixture(
  tests: readonly PlannedTest[],
  fixturesOf: (test: PlannedTest) => readonly string[],
): (fixture: string) => PlannedTest[] {
  const groups = groupBy(
    tests.flatMap((test) => fixturesOf(test).map((fixture) => ({ fixture, test }))),
    ({ fixture }) => fixture,
  )
  return (fixture) => groups.get(fixture)?.map(({ test }) => test) ?? []
}

export class Dependencies {
  private readonly byName: ReadonlyMap<string, PlannedTest>
  private readonly providersOf: (fixture: string) => PlannedTest[]
  /** The fixture tests that some other test needs. They run in each shard that needs them. */
  private readonly shared: ReadonlySet<PlannedTest>

  constructor(private readonly all: readonly PlannedTest[]) {
    this.byName = new Map(all.map((test) => [test.name, test]))
    this.providersOf = byFixture(all, provided)
    const needed = this.withFixtures(all.filter((test) => provided(test).length === 0))
    this.shared = new Set([...needed].filter((test) => provided(test).length > 0))
  }

  /** The tests, with those that set up and clean up their fixtures. */
  withFixtures(tests: Iterable<PlannedTest>): Set<PlannedTest> {
    return reach(tests, (test) => required(test).flatMap(this.providersOf))
  }

  /** The same, and a setup also brings its cleanup, and a cleanup its setup. */
  withFixturesAround(tests: Iterable<PlannedTest>): Set<PlannedTest> {
    return reach(tests, (test) => this.fixtureTestsOf(test))
  }

  /** The same, and also the tests that they depend on. */
  withAllTheyNeed(tests: Iterable<PlannedTest>): Set<PlannedTest> {
    return reach(tests, (test) => [...this.fixtureTestsOf(test), ...this.dependenciesOf(test)])
  }

  /** The tests, with those that cannot run without them as their fixture's setup. */
  withTheirUsers(tests: readonly PlannedTest[]): Set<PlannedTest> {
    const usersOf = byFixture(tests.length > 0 ? this.all : [], required)
    return reach(tests, (test) => setUp(test).flatMap(usersOf))
  }

  /** The tests, with one user of each fixture that they serve. Under a filter, CTest runs them only for a user. */
  withOneUser(tests: readonly PlannedTest[], candidates: Iterable<PlannedTest>): PlannedTest[] {
    const usersOf = byFixture([...tests, ...candidates], required)
    return [...reach(tests, (test) => provided(test).flatMap((each) => usersOf(each)[0] ?? []))]
  }

  /** The sets of tests that stay together in one shard. Shared fixture tests are in none. */
  sets(): PlannedTest[][] {
    const own = this.all.filter((test) => !this.shared.has(test))
    const edges = own.flatMap((test) =>
      [...this.dependenciesOf(test), ...this.fixtureTestsOf(test)]
        .filter((other) => !this.shared.has(other))
        .flatMap(
          (other) =>
            [
              [test, other],
              [other, test],
            ] as const,
        ),
    )
    const edgesFrom = groupBy(edges, ([from]) => from)
    const placed = new Set<PlannedTest>()
    return own.flatMap((test) => {
      if (placed.has(test)) return []
      const set = [...reach([test], (each) => edgesFrom.get(each)?.map(([, to]) => to) ?? [])]
      for (const each of set) placed.add(each)
      return [set]
    })
  }

  private fixtureTestsOf(test: PlannedTest): PlannedTest[] {
    return [...required(test), ...provided(test)].flatMap(this.providersOf)
  }

  /** Without those that CTest has added, which make a cleanup wait for every user of its fixture. */
  private dependenciesOf(test: PlannedTest): PlannedTest[] {
    const cleaned = cleanedUp(test)
    return listOf(test, ({ depends }) => depends)
      .flatMap((name) => this.byName.get(name) ?? [])
      .filter((other) => !required(other).some((fixture) => cleaned.includes(fixture)))
  }
}
