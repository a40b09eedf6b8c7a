// Reads JUnit files: our own, of any release, and those of other tools.
import { CODES } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { LIMITS } from '../../diagnostics/limits.js'
import {
  PREFIX,
  RUN_CLASS,
  VERDICT_ELEMENTS,
  type RecordedWarning,
  type ShardReport,
} from './junit.js'
import type { Attempt, Result } from './results.js'
import { childNamed, readElements, type Element } from './xml.js'

const ATTEMPT_ELEMENTS = ['flakyFailure', 'rerunFailure']
/** How CTest and GoogleTest say that a test did not run. */
const NOT_RUN = ['disabled', 'notrun']

/** The values of our own property of that name. */
type PropertyReader = (name: string) => string[]

function propertyReader(elements: readonly Element[]): PropertyReader {
  return (name) =>
    elements.flatMap(({ attributes }) =>
      attributes.name === PREFIX + name ? (attributes.value ?? '') : [],
    )
}

/** NaN if it has no time that can be read. */
function secondsOf({ attributes: { time = '' } }: Element): number {
  const seconds = time.trim() === '' ? NaN : Number(time)
  return seconds >= 0 && seconds < Infinity ? seconds : NaN
}

function attemptOf(element: Element, verdict: Element | undefined): Attempt {
  return {
    reason: verdict?.attributes.message ?? '',
    seconds: secondsOf(element),
    output: childNamed(element, 'system-out')?.text ?? '',
  }
}

/** In another tool's file, `id` is the name of the test's class. */
function resultOf(element: Element): Result {
  const { name = '', classname: id = name, status = '', file, line } = element.attributes
  const outcome = (['failed', 'lost', 'skipped'] as const).find((each) =>
    childNamed(element, VERDICT_ELEMENTS[each]),
  )
  const attempts = element.children.filter((child) => ATTEMPT_ELEMENTS.includes(child.name))
  const valuesOf = propertyReader(childNamed(element, 'properties')?.children ?? [])
  return {
    ...attemptOf(element, outcome && childNamed(element, VERDICT_ELEMENTS[outcome])),
    name,
    id,
    outcome: outcome ?? (NOT_RUN.includes(status) ? 'skipped' : 'passed'),
    failedAttempts: attempts.map((each) => attemptOf(each, each)),
    place: file === undefined ? undefined : { file, line: Number(line) || undefined },
    cause: valuesOf('cause')[0],
    command: valuesOf('command')[0],
    gpusNeeded: Number(valuesOf('gpus-needed')[0]) || undefined,
  }
}

/** Hands on each result of a JUnit file, and returns the values of our own properties. */
export async function readJunit(
  file: string,
  onResult: (result: Result) => void,
): Promise<PropertyReader | Failure> {
  const properties: Element[] = []
  const failure = await readElements(file, ['testcase', 'property'], (element) => {
    if (element.name === 'property') properties.push(element)
    else if (element.attributes.classname !== RUN_CLASS) onResult(resultOf(element))
  })
  return failure ?? propertyReader(properties)
}

function warningOf(text: string): RecordedWarning {
  const code = CODES.find((each) => text.startsWith(`${each}: `))
  return code
    ? { code, message: text.slice(code.length + 2) }
    : { code: 'bad-report', message: text }
}

export async function readShardReport(file: string): Promise<ShardReport | Failure> {
  const results: Result[] = []
  const valuesOf = await readJunit(file, (result) =>
    results.push({ ...result, seconds: result.seconds || 0 }),
  )
  if (valuesOf instanceof Failure) return valuesOf
  const text = (name: string): string => valuesOf(name)[0] ?? ''
  const number = (name: string): number => Number(text(name)) || 0
  const shard = { index: number('shard'), count: number('shards') }
  const isShard = shard.index >= 1 && shard.index <= shard.count && shard.count <= LIMITS.shards
  if (!text('split') || valuesOf('split').length > 1 || !isShard) {
    return new Failure('it is not the JUnit report of one shard, as `cmake-rig test` writes it')
  }
  if (results.length !== number('tests')) {
    return new Failure(
      `it has ${results.length} of its ${number('tests')} results, so it was changed after the run`,
    )
  }
  return {
    provenance: {
      commit: text('commit'),
      changes: text('changes'),
      files: text('files'),
      configuration: text('configuration'),
      options: text('options'),
      filters: text('filters'),
    },
    split: text('split'),
    packedSplit: valuesOf('packed-split').join(''),
    shard,
    isMerged: text('merged') === 'true',
    gpus: number('gpus'),
    mostGpus: number('most-gpus'),
    seconds: number('seconds'),
    errors: valuesOf('error'),
    warnings: valuesOf('warning').map(warningOf),
    results,
  }
}
