// CMake's regular expressions, beside CMake's own answers.
import { expect, test as always } from '@jest/globals'
import fc from 'fast-check'
import { Search } from '../../src/cmake/pattern-search.js'
import { parsePattern } from '../../src/cmake/pattern.js'
import { Failure } from '../../src/diagnostics/failure.js'
import { OutputSearch } from '../../src/run/execute/output-search.js'
import { Patterns } from '../../src/run/suite/patterns.js'
import { runs } from '../support/programs.js'
import { EVERY_CMAKE, forEachCMake, Suite, TEST_FILE } from '../support/suites.js'

const joined = (pieces, maxLength) =>
  fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength, size: 'max' })
    .map((parts) => parts.join(''))

const PIECES = [
  ...'aaabb..^$*+?|()-\n\r',
  '.*',
  '(a|b)',
  '[ab]',
  '[^a]',
  '[a-c]',
  '[]a]',
  '[^]]',
  '[\\/]',
  '[a-]',
  '[-a]',
  '[c-a]',
  '[é]',
  '\\d',
  '\\.',
  '{2}',
  'é',
]
const anyPattern = joined(PIECES, 5)
const anyOutput = joined(
  [
    ...'aaabbcd.-]\\\n\n\r\0é7',
    '\r\n',
    '{2}',
    '<CTestDetails>a</CTestDetails>',
    '<CTestLabel>b</CTestLabel>',
    '<CTestLabel>',
  ],
  7,
)

const isValid = (pattern) => !(parsePattern(pattern) instanceof Failure)
const inQuotes = (text) => `"${text.replace(/[\\"$]/g, '\\$&').replaceAll('\r', '\\r')}"`

function matches(pattern, output, cut, version) {
  const patterns = new Patterns(version)
  const test = { name: '', properties: { PASS_REGULAR_EXPRESSION: [pattern] } }
  const search = new OutputSearch(patterns.of(test), patterns, () => undefined)
  const bytes = Buffer.from(output)
  for (let start = 0; start < bytes.length; start += cut)
    search.write(bytes.subarray(start, start + cut))
  search.end()
  return search.found('PASS_REGULAR_EXPRESSION') !== undefined
}

forEachCMake((test, version) => {
  test('a pattern is refused if and only if CMake refuses it', () => {
    const suite = new Suite('', { version })
    const property = fc.property(joined([...PIECES, '[', '\\'], 5), (pattern) => {
      suite.write({ 'script.cmake': `if(x MATCHES ${inQuotes(pattern)})\nendif()` })
      expect(isValid(pattern)).toBe(suite.run('cmake', ['-P', 'script.cmake']).status === 0)
    })
    fc.assert(property, runs(120))
  })

  test("a pattern matches a test's output if and only if it does under CTest, however the output is cut", () => {
    const anyCase = fc.record({
      pattern: anyPattern.filter(isValid),
      output: anyOutput,
      cut: fc.integer({ min: 1, max: 9 }),
    })
    const cases = fc.sample(anyCase, runs(600))
    const suite = new Suite('', { version })
    const lines = cases.map(
      ({ pattern }, index) =>
        `add_test(${index} cat ${index}.txt)\nset_tests_properties(${index} PROPERTIES PASS_REGULAR_EXPRESSION ${inQuotes(pattern)})\n`,
    )
    suite.write({
      [TEST_FILE]: lines.join(''),
      ...Object.fromEntries(cases.map(({ output }, index) => [`build/${index}.txt`, output])),
    })
    const passed = new Set(suite.underPlainCTest('-j2').verdicts)
    const [number] = /[\d.]+/.exec(suite.must('ctest', ['--version']))
    const wrong = cases.filter(
      ({ pattern, output, cut }, index) =>
        matches(pattern, output, cut, number) !== passed.has(`passed ${index}`),
    )
    expect(wrong).toEqual([])
    expect(cases.filter((_, index) => passed.has(`passed ${index}`)).length).toBeGreaterThan(
      cases.length / 10,
    )
  })
}, EVERY_CMAKE)

always('a pattern with very many states still gives the right answer', () => {
  const search = Search.of(parsePattern(`a${'[ab]'.repeat(14)}c`))
  const noise = fc.sample(fc.constantFrom('a', 'b'), 20_000).join('')
  expect(search.after(Buffer.from(`${noise}${'b'.repeat(15)}c`)).isFound).toBe(false)
  expect(search.after(Buffer.from(`${noise}a${'b'.repeat(14)}c`)).isFound).toBe(true)
})

always('no text makes the parser throw', () => {
  const property = fc.property(
    fc.string({ unit: fc.constantFrom(...'a[]^-\\()|*+?$.é'), size: 'medium' }),
    (text) => {
      const pattern = parsePattern(text)
      const answer =
        pattern instanceof Failure
          ? pattern.reason
          : Search.of(pattern).after(Buffer.from(text)).isFound
      expect(['string', 'boolean']).toContain(typeof answer)
    },
  )
  fc.assert(property, runs(2000))
})
