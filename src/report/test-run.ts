// The results of tests, as findings and as tables.
import { groupBy } from '../collections/collections.js'
import { endOf, isFlaky, type Outcome, type Result } from '../run/results/results.js'
import { error, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { counted, listed, shorten } from '../diagnostics/wording.js'
import { reportOf, type Listing, type Report } from './report.js'

const SLOWEST_SHOWN = 10
const SMALLEST_GROUP = 3
const LONGEST_NAME = 500
const SEARCHED_CHARACTERS = 10_000

/** What GoogleTest prints around its cases. It says nothing about a failure. */
const GOOGLE_TEST_FRAME =
  /^(?:Running main\(\) from |Note: Google Test filter |\[(?:={10}|-{10})\] ).*\n?|^\[ {2}PASSED {2}\] \d+ tests?\.\n[^]*?^ *\d+ FAILED TESTS?$/gm

function excerptOf(output: string): string {
  return endOf(output.slice(-SEARCHED_CHARACTERS).replace(GOOGLE_TEST_FRAME, ''))
}

function having(results: readonly Result[], outcome: Outcome): Result[] {
  return results.filter((each) => each.outcome === outcome)
}

function failedTest({ name, reason, output, place, command, failedAttempts }: Result): Diagnostic {
  const times = failedAttempts.length > 0 ? ` ${failedAttempts.length + 1} times` : ''
  const message = `${shorten(name, LONGEST_NAME)} failed${times}: ${reason.replace(/\.$/, '')}.`
  return error('test-failed', message, { ...place, test: name, output: excerptOf(output), command })
}

/** Many failures with one cause are one finding. */
function failedTests(failed: readonly Result[]): Diagnostic[] {
  return [...groupBy(failed, (result) => result.cause ?? result).values()].flatMap((group) => {
    const [first, ...others] = group
    if (!first || group.length < SMALLEST_GROUP) return group.map(failedTest)
    const names = listed(
      others.map(({ name }) => shorten(name, LONGEST_NAME)),
      5,
    )
    return {
      ...failedTest(first),
      hint: `${others.length} more tests failed in the same way: ${names}.`,
    }
  })
}

function flakyTest({ name, place, failedAttempts }: Result): Diagnostic {
  const { reason = '', output = '' } = failedAttempts[0] ?? {}
  const message = `${name} passed only at attempt ${failedAttempts.length + 1}. At first it failed: ${reason}.`
  return warning('test-flaky', message, { ...place, test: name, output: excerptOf(output) })
}

function lostTests(lost: readonly Result[]): Diagnostic[] {
  if (lost.length === 0) return []
  // The list is cut short, and the tests that were running matter most.
  const running = lost.toSorted((a, b) => b.seconds - a.seconds)
  const names = listed(running.map(({ name, reason }) => `${name} (${reason})`))
  return [error('tests-lost', `There is no result for ${counted(lost.length, 'test')}: ${names}.`)]
}

function listingsOf(results: readonly Result[]): Listing[] {
  const withReasons = (title: string, outcome: Outcome): Listing => ({
    title,
    columns: ['Test', 'Why'],
    rows: having(results, outcome).map(({ name, reason }) => [name, reason]),
  })
  const flaky = results
    .filter(isFlaky)
    .map(({ name, failedAttempts }) => [name, String(failedAttempts.length + 1)])
  const slowest = results
    .filter(({ outcome, seconds }) => outcome !== 'skipped' && seconds > 0)
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, SLOWEST_SHOWN)
    .map(({ name, seconds }) => [name, seconds.toFixed(2)])
  return [
    withReasons('Failed tests', 'failed'),
    { title: 'Flaky tests', columns: ['Test', 'Attempts'], rows: flaky },
    { title: 'Slowest tests', columns: ['Test', 'Seconds'], rows: slowest },
    withReasons('Skipped tests', 'skipped'),
  ].filter(({ rows }) => rows.length > 0)
}

/** `6 passed (1 of them flaky), 0 failed, 2 skipped` */
export function tallyOf(results: readonly Result[]): string {
  const count = (outcome: Outcome): number => having(results, outcome).length
  const flaky = results.filter(isFlaky).length
  return [
    `${count('passed')} passed${flaky > 0 ? ` (${flaky} of them flaky)` : ''}`,
    `${count('failed')} failed`,
    `${count('skipped')} skipped`,
    ...(count('lost') > 0 ? [`${count('lost')} without a result`] : []),
  ].join(', ')
}

/** `scope` says what the results are of, such as `Shard 1 of 4`. */
export function resultsReport(scope: string, results: readonly Result[]): Report {
  return reportOf({
    diagnostics: [
      ...lostTests(having(results, 'lost')),
      ...failedTests(having(results, 'failed')),
      ...results.filter(isFlaky).map(flakyTest),
    ],
    notes: [`${scope}: ${tallyOf(results)}.`],
    listings: listingsOf(results),
  })
}
