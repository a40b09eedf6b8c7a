// The JUnit report of a shard. It says which run it belongs to, so that `report` can prove the run whole.
import { Failure } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import type { Shard } from '../../project/settings.js'
import type { Attempt, Outcome, Result } from './results.js'
import { childNamed, escapeXml, printAttributes, readElements, type Element } from './xml.js'

export interface ShardReport {
  /** Equal for the shards of one run. */
  readonly split: string
  readonly shard: Shard
  /** The commit that was tested. It is empty where git does not know one. */
  readonly commit: string
  /** How many GPUs the runner had, and for how long the tests held them. */
  readonly gpus: number
  readonly seconds: number
  /** What went wrong besides failed and lost tests, as sentences. */
  readonly errors: readonly string[]
  readonly results: readonly Result[]
}

const PREFIX = 'cmake-rig.'
const VERDICTS = { passed: undefined, skipped: 'skipped', failed: 'failure', lost: 'error' }
/** Maven's names, which CI services know. */
const ATTEMPT_ELEMENTS = ['flakyFailure', 'rerunFailure']

export function shardName({ index, count }: Shard): string {
  return `shard-${index}-of-${count}`
}

function printCase({
  name,
  outcome,
  reason,
  seconds,
  output,
  place,
  failedAttempts,
}: Result): string {
  const printOutput = (text: string): string => `<system-out>${escapeXml(text)}</system-out>`
  const element = outcome === 'passed' ? 'flakyFailure' : 'rerunFailure'
  const printAttempt = (each: Attempt): string =>
    `<${element}${printAttributes({ message: each.reason, time: each.seconds })}>${printOutput(each.output)}</${element}>`
  const verdict = VERDICTS[outcome]
  const parts = [
    ...(verdict ? [`<${verdict}${printAttributes({ message: reason })}/>`] : []),
    ...failedAttempts.map(printAttempt),
    printOutput(output),
  ]
  const attributes = printAttributes({
    name,
    classname: name,
    time: Number(seconds.toFixed(3)),
    file: place?.file,
    line: place?.line,
  })
  return `  <testcase${attributes}>\n${parts.map((part) => `    ${part}\n`).join('')}  </testcase>\n`
}

export function printJunit({
  split,
  commit,
  shard,
  gpus,
  seconds,
  errors,
  results,
}: ShardReport): string {
  const count = (outcome: Outcome): number =>
    results.filter((each) => each.outcome === outcome).length
  const totals = printAttributes({
    name: shardName(shard),
    tests: results.length,
    failures: count('failed'),
    errors: count('lost'),
    skipped: count('skipped'),
    time: results.reduce((sum, each) => sum + each.seconds, 0).toFixed(3),
  })
  const facts = {
    split,
    commit,
    shard: shard.index,
    shards: shard.count,
    tests: results.length,
    gpus,
    seconds: seconds.toFixed(3),
  }
  const properties = [
    ...Object.entries(facts),
    ...errors.map((text) => ['error', text] as const),
  ].map(([name, value]) => `    <property${printAttributes({ name: PREFIX + name, value })}/>\n`)
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuite${totals}>
  <properties>
${properties.join('')}  </properties>
${results.map(printCase).join('')}</testsuite>
`
}

function attemptOf(element: Element, verdict: Element | undefined): Attempt {
  const seconds = Number(element.attributes.time)
  return {
    reason: verdict?.attributes.message ?? '',
    seconds: Number.isFinite(seconds) ? seconds : 0,
    output: childNamed(element, 'system-out')?.text ?? '',
  }
}

function resultOf(element: Element): Result {
  const { name = '', status, file, line } = element.attributes
  const outcome = (['failed', 'lost', 'skipped'] as const).find((each) =>
    childNamed(element, VERDICTS[each]),
  )
  const attempts = element.children.filter((child) => ATTEMPT_ELEMENTS.includes(child.name))
  return {
    ...attemptOf(element, outcome && childNamed(element, VERDICTS[outcome])),
    name,
    // CTest's own reports tell by the status that a test did not run.
    outcome: outcome ?? (status === 'disabled' || status === 'notrun' ? 'skipped' : 'passed'),
    failedAttempts: attempts.map((each) => attemptOf(each, each)),
    place: file === undefined ? undefined : { file, line: Number(line) || undefined },
  }
}

/** Reads a JUnit file of any tool, and returns the values of our own properties. */
export async function readJunit(
  file: string,
  onResult: (result: Result) => void,
): Promise<((name: string) => string[]) | Failure> {
  const properties: Element['attributes'][] = []
  const failure = await readElements(file, ['testcase', 'property'], (element) => {
    if (element.name === 'testcase') onResult(resultOf(element))
    else properties.push(element.attributes)
  })
  return (
    failure ??
    ((name) =>
      properties.flatMap((each) => (each.name === PREFIX + name ? (each.value ?? '') : [])))
  )
}

export async function readShardReport(file: string): Promise<ShardReport | Failure> {
  const results: Result[] = []
  const valuesOf = await readJunit(file, (result) => results.push(result))
  if (valuesOf instanceof Failure) return valuesOf
  const number = (name: string): number => Number(valuesOf(name)[0]) || 0
  const [split, ...others] = valuesOf('split')
  const shard = { index: number('shard'), count: number('shards') }
  if (
    !split ||
    others.length > 0 ||
    !(shard.index >= 1 && shard.index <= shard.count && shard.count <= LIMITS.shards)
  ) {
    return new Failure('it is not the JUnit report of one shard, as `cmake-rig test` writes it')
  }
  if (results.length !== number('tests')) {
    return new Failure(
      `it has ${results.length} of its ${number('tests')} results, so it was changed after the run`,
    )
  }
  return {
    split,
    shard,
    commit: valuesOf('commit')[0] ?? '',
    gpus: number('gpus'),
    seconds: number('seconds'),
    errors: valuesOf('error'),
    results,
  }
}
