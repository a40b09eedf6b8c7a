import { endOf, type Result } from '../ctest/results.js'
import { error, type Diagnostic, type Place } from '../diagnostics/diagnostic.js'
import type { Listing } from './report.js'

const SLOWEST_SHOWN = 10

export function failedTest({ name, reason, output }: Result, place: Place | undefined): Diagnostic {
  return error('test-failed', `${name} failed: ${reason.replace(/\.$/, '')}.`, {
    ...place,
    test: name,
    output: endOf(output),
  })
}

export function resultListings(results: readonly Result[]): Listing[] {
  const withReasons = (title: string, outcome: Result['outcome']): Listing => ({
    title,
    columns: ['Test', 'Why'],
    rows: results
      .filter((each) => each.outcome === outcome)
      .map(({ name, reason }) => [name, reason]),
  })
  const slowest = results
    .filter(({ outcome }) => outcome !== 'skipped')
    .sort((a, b) => b.seconds - a.seconds)
    .slice(0, SLOWEST_SHOWN)
  return [
    withReasons('Failed tests', 'failed'),
    withReasons('Skipped tests', 'skipped'),
    {
      title: 'Slowest tests',
      columns: ['Test', 'Seconds'],
      rows: slowest.map(({ name, seconds }) => [name, seconds.toFixed(2)]),
    },
  ].filter(({ rows }) => rows.length > 0)
}

export function resultTally(results: readonly Result[]): string {
  return (['passed', 'failed', 'skipped'] as const)
    .map((outcome) => `${results.filter((each) => each.outcome === outcome).length} ${outcome}`)
    .join(', ')
}
