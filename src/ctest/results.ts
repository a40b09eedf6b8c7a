// Results from CTest's own Test.xml, which every version writes. JUnit output came only in 3.21.
import { Failure } from '../diagnostics/failure.js'
import { childNamed, findElements, type Element } from './xml.js'

export interface Result {
  name: string
  /** Its working directory, which tells tests of one name apart. */
  directory?: string
  outcome: 'passed' | 'failed' | 'skipped'
  /** Why it failed or was skipped. */
  reason: string
  seconds: number
  output: string
}

function toResult(test: Element): Result {
  const results = childNamed(test, 'Results')
  const measured = (name: string): string =>
    childNamed(
      results?.children.find(({ attributes }) => attributes.name === name),
      'Value',
    )?.text ?? ''
  const [status, completion, exit] = [
    test.attributes.Status,
    measured('Completion Status'),
    measured('Exit Code'),
  ]
  // "Not run" also covers a missing program and a failed fixture, which are failures.
  const isSkipped = status === 'notrun' && /^(?:Disabled|SKIP_)/.test(completion)
  const failure =
    measured('Fail Reason') || (exit === 'Failed' ? `exit status ${measured('Exit Value')}` : exit)
  return {
    name: childNamed(test, 'Name')?.text ?? '',
    directory: childNamed(test, 'Path')?.text,
    outcome: status === 'passed' ? 'passed' : isSkipped ? 'skipped' : 'failed',
    reason: status === 'passed' ? '' : failure || completion,
    seconds: Number(measured('Execution Time')),
    output: childNamed(childNamed(results, 'Measurement'), 'Value')?.text ?? '',
  }
}

export function parseResults(xml: string): Result[] | Failure {
  const tests = findElements(xml, 'Test')
  // The file starts with a list of bare <Test> names.
  return tests instanceof Failure
    ? tests
    : tests.filter(({ attributes }) => attributes.Status).map(toResult)
}

/** The end of a test's output, short enough for an annotation. CTest spells out colour codes. */
export function endOf(output: string): string {
  const end = output
    .slice(-6000)
    .replace(/\[NON-XML-CHAR-0x1B\]\[[\d;]*m/g, '')
    .trimEnd()
  return end.slice(-3000).split('\n').slice(-40).join('\n')
}
