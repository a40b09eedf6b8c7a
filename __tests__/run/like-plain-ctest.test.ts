// Random suites run under plain CTest, and under the test command in shards. Both have to agree.
import { expect } from '@jest/globals'
import fc from 'fast-check'
import { runs } from '../support/programs.js'
import {
  addTest,
  EVERY_CMAKE,
  forEachCMake,
  gpusOf,
  highestLoad,
  numbered,
  rules,
  Suite,
} from '../support/suites.js'

const GPUS = 3
const NEEDS = [0, 0.25, 0.5, 1, 2, 'all']
const FOLDERS = ['one', 'two words', 'three']
const NAMES = [
  ...numbered('plain', 8),
  'two words',
  ' spaces around ',
  'it\'s "quoted"',
  'a;b',
  '${HOME} $<1:x> $x',
  '@CMAKE_VERSION@',
  'Suite/Case.Name[3]/<int, (2)>',
  '[open',
  'back\\slash\\',
  'größe 测试 🙂',
  'x ***Failed    0.01 sec',
  'y ....   Passed    0.01 sec',
  '7: seven',
  '1/2 Test #1: z',
  'z (run 1/2)',
  '#hash &amp;',
  'tab\there',
  'OFF',
]
const FILTERS = [
  [],
  [],
  ['-L', 'chosen'],
  ['-LE', 'chosen'],
  ['-R', 'plain'],
  ['-E', '[0-3]'],
  ['-L', 'chosen', '-FC', 'f0'],
  ['-R', '[a-o]', '-FS', 'f1'],
]

/** The shell code of each kind of test. A test that is going to be killed logs its end first. */
const CODE = {
  passes: 'sleep 0.02; echo all is well',
  fails: 'echo "1/1 Test #1: plain0 ....   Passed    0.01 sec"; exit 1',
  skips: 'exit 77',
  crashes: 'finish; kill -SEGV $$',
  hangs: 'finish; exec sleep 60',
}

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([key, weight]) => Array(weight).fill(key)))
const rarely = (arbitrary, oneIn) =>
  fc.oneof({ arbitrary: fc.constant(undefined), weight: oneIn - 1 }, { arbitrary, weight: 1 })

const anyTest = fc.record({
  name: fc.constantFrom(...NAMES),
  folder: fc.constantFrom(...FOLDERS),
  kind: weighted({ passes: 24, fails: 5, skips: 4, crashes: 2, missing: 2, text: 2, hangs: 1 }),
  isChosen: fc.boolean(),
  role: rarely(fc.constantFrom('FIXTURES_SETUP', 'FIXTURES_SETUP', 'FIXTURES_CLEANUP'), 3),
  fixture: fc.nat(2),
  requires: rarely(fc.nat(2), 2),
  dependsOn: rarely(fc.nat(), 5),
  more: rarely(
    fc.constantFrom(
      { WILL_FAIL: 'ON' },
      { DISABLED: 'ON' },
      { PASS_REGULAR_EXPRESSION: 'is well;never' },
      { FAIL_REGULAR_EXPRESSION: 'is well' },
      { SKIP_REGULAR_EXPRESSION: 'is well;not found;denied' },
      { RUN_SERIAL: 'ON' },
      { PROCESSORS: 5 },
      { RESOURCE_GROUPS: '2,nics:1' },
      { WORKING_DIRECTORY: 'absent' },
      { RESOURCE_LOCK: 'disk' },
      { REQUIRED_FILES: 'absent' },
    ),
    2,
  ),
})

/** If a fixture test shares its name, the verdicts of plain CTest depend on which of the two ends first. */
function withSimpleSameNames(tests) {
  const sharesName = (one) => tests.some((other) => other !== one && other.name === one.name)
  return tests.map((each) => (sharesName(each) ? { ...each, role: undefined } : each))
}

const anyCase = fc.record({
  tests: fc
    .uniqueArray(anyTest, {
      minLength: 1,
      maxLength: 16,
      size: 'max',
      selector: ({ name, folder }) => `${folder}/${name}`,
    })
    .map(withSimpleSameNames),
  needs: fc.array(fc.constantFrom(...NEEDS), { minLength: 1, maxLength: 6 }),
  filter: fc.constantFrom(...FILTERS),
  shards: fc.integer({ min: 1, max: 5 }),
})

/** DEPENDS is a list, so it cannot hold every name. */
function dependencyOf(tests, index) {
  const name = tests[tests[index].dependsOn % index]?.name
  return name === tests[index].name || /[;[\\]/.test(name) ? undefined : name
}

/** Each probe logs the position of its test, which tells tests of one name apart. */
function declaration(tests, index, need) {
  const { name, kind, isChosen, role, fixture, requires, more } = tests[index]
  const program = { missing: 'no-such-program', text: '../../log' }[kind] ?? 'probe'
  const dependency = dependencyOf(tests, index)
  return addTest(name, [program, index, CODE[kind] ?? ''], {
    LABELS: `need=${need}${isChosen ? ';chosen' : ''}`,
    SKIP_RETURN_CODE: 77,
    ...(kind === 'hangs' && { TIMEOUT: 1 }),
    ...(role && { [role]: `f${fixture}` }),
    // A fixture may build on an earlier one.
    ...(requires < (role ? fixture : Infinity) && { FIXTURES_REQUIRED: `f${requires}` }),
    ...(dependency && { DEPENDS: dependency }),
    ...more,
  })
}

/** Like discovery, it finds the tests of its folder in another order each time that it is read. */
const SHUFFLING_TEST_FILE = `set(here "\${CMAKE_CURRENT_LIST_DIR}")
file(APPEND "\${here}/readings" x)
file(SIZE "\${here}/readings" count)
file(GLOB found RELATIVE "\${here}" "\${here}/*.test")
set(shuffled "")
foreach(file \${found})
  string(MD5 key "\${count} \${file}")
  list(APPEND shuffled "\${key}\${file}")
endforeach()
list(SORT shuffled)
foreach(entry \${shuffled})
  string(SUBSTRING \${entry} 32 -1 file)
  include("\${here}/\${file}")
endforeach()
`

function suiteOf(tests, needOf, version) {
  const files = Object.fromEntries([
    ...FOLDERS.map((folder) => [`build/${folder}/CTestTestfile.cmake`, SHUFFLING_TEST_FILE]),
    ...tests.map(({ folder }, index) => [
      `build/${folder}/${index}.test`,
      declaration(tests, index, needOf(index)),
    ]),
  ])
  const config = rules(...NEEDS.map((gpus) => ({ label: `^need=${gpus}$`, gpus })))
  return new Suite(
    FOLDERS.map((folder) => `subdirs("${folder}")\n`),
    { gpus: GPUS, version, files: { ...files, ...config } },
  )
}

/** The names that may run in several shards: fixture tests, and what those depend on. */
function repeatableNames(tests) {
  const names = new Set(tests.filter(({ role }) => role).map(({ name }) => name))
  for (const name of names)
    for (const [index, each] of tests.entries())
      if (each.name === name) names.add(dependencyOf(tests, index))
  return names
}

/** A test starts only after what it depends on has ended, in the same shard. */
function expectDependenciesFirst(tests, starts, ranUnderPlainCTest) {
  for (const [at, { name: id, beside }] of starts.entries()) {
    const others = [...tests.keys()].filter((each) => tests[each].name === dependencyOf(tests, id))
    // Of several tests with one name, CTest waits for just one.
    if (others.length !== 1 || !ranUnderPlainCTest.includes(String(others[0]))) continue
    const isOther = ({ name }) => name === String(others[0])
    expect(starts.slice(0, at).some(isOther)).toBe(true)
    expect(beside.some(isOther)).toBe(false)
  }
}

forEachCMake((test, version) => {
  async function compare({ tests, needs, filter, shards }) {
    const needOf = (index) => needs[NAMES.indexOf(tests[index].name) % needs.length]
    const gpuCount = (index) => (needOf(index) === 'all' ? GPUS : needOf(index))
    const suite = suiteOf(tests, needOf, version)
    const plain = suite.underPlainCTest(...filter)
    // CTest runs nothing if the filter leaves nothing, or if the dependencies form a cycle.
    if (plain.verdicts.length === 0) expect(plain.output).toMatch(/No tests were found|cycle/)
    fc.pre(plain.verdicts.length > 0)

    const [ran, statuses] = [[], []]
    for (let index = 1; index <= shards; index++) {
      const args = filter.map((word) => `'${word}'`).join(' ')
      const shard = await suite.test('--shard', `${index}/${shards}`, `--ctest-args=${args}`)
      expect(shard.errors.filter(({ code }) => code !== 'test-failed')).toEqual([])
      expect(shard.ran).toEqual([...new Set(shard.ran)])
      const load = highestLoad(shard.starts, GPUS, (id) => Math.min(1, gpuCount(id)))
      expect(load).toBeLessThanOrEqual(1)
      for (const start of shard.starts)
        expect(new Set(gpusOf(start, GPUS)).size).toBe(Math.ceil(gpuCount(start.name)))
      expectDependenciesFirst(tests, shard.starts, plain.ran)
      ran.push(...shard.ran)
      statuses.push(shard.status)
    }

    const repeatable = repeatableNames(tests)
    const once = ran.filter((id, at) => !repeatable.has(tests[id].name) || ran.indexOf(id) === at)
    expect(once.sort()).toEqual(plain.ran.sort())
    const merged = await suite.report('report', '--junit-file', 'all.xml')
    expect(await suite.verdicts('all.xml')).toEqual(plain.verdicts)
    expect([merged.status, Math.max(...statuses)]).toEqual(Array(2).fill(Math.sign(plain.status)))
  }

  test('every test runs once, on the GPUs that it needs, with the verdict of plain CTest', () =>
    fc.assert(fc.asyncProperty(anyCase, compare), runs(16)))
}, EVERY_CMAKE)
