import { Failure } from '../diagnostics/failure.js'
import type { Result } from './results.js'
import { childNamed, escapeXml, findElements } from './xml.js'

const LONGEST_OUTPUT = 100_000

function printCase({ name, outcome, reason, seconds, output }: Result): string {
  const verdict = { passed: undefined, failed: 'failure', skipped: 'skipped' }[outcome]
  return [
    `  <testcase name="${escapeXml(name)}" classname="${escapeXml(name)}" time="${seconds}">`,
    ...(verdict ? [`    <${verdict} message="${escapeXml(reason)}"/>`] : []),
    `    <system-out>${escapeXml(output.slice(-LONGEST_OUTPUT))}</system-out>`,
    '  </testcase>\n',
  ].join('\n')
}

export function printJunit(suite: string, results: readonly Result[]): string {
  const count = (outcome: Result['outcome']): number =>
    results.filter((each) => each.outcome === outcome).length
  const seconds = results.reduce((sum, each) => sum + each.seconds, 0).toFixed(3)
  const totals = `tests="${results.length}" failures="${count('failed')}" skipped="${count('skipped')}" time="${seconds}"`
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuite name="${escapeXml(suite)}" ${totals}>\n${results.map(printCase).join('')}</testsuite>\n`
}

/** How long each test that ran took, from our JUnit files, CTest's or another tool's. */
export function durationsIn(xml: string): [name: string, seconds: number][] | Failure {
  const cases = findElements(xml, 'testcase')
  if (cases instanceof Failure) return cases
  return cases.flatMap((each): [string, number][] => {
    const { name, time, status } = each.attributes
    const ran = !childNamed(each, 'skipped') && status !== 'disabled' && status !== 'notrun'
    return name && ran && Number.isFinite(Number(time)) ? [[name, Number(time)]] : []
  })
}
