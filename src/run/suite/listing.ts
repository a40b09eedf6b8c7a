// The tests of a build, from `ctest --show-only=json-v1`.
import { Failure } from '../../diagnostics/failure.js'
import { GPUS_MEASUREMENT } from '../../options/gpu-need.js'
import { idOf } from './identity.js'

/** A line of a project's code. */
export interface CodeLine {
  /** Absolute. */
  file: string
  line: number
}

export interface Requirement {
  readonly '.type': string
  readonly slots: number
}

/** A test's properties, under CMake's names. CTest lists only those that are set. */
export interface TestProperties {
  WORKING_DIRECTORY?: string
  ENVIRONMENT?: string[]
  ENVIRONMENT_MODIFICATION?: string[]
  REQUIRED_FILES?: string[]
  DISABLED?: boolean
  WILL_FAIL?: boolean
  SKIP_RETURN_CODE?: number
  PASS_REGULAR_EXPRESSION?: string[]
  FAIL_REGULAR_EXPRESSION?: string[]
  SKIP_REGULAR_EXPRESSION?: string[]
  TIMEOUT?: number
  TIMEOUT_AFTER_MATCH?: { timeout: number; regex: string[] }
  TIMEOUT_SIGNAL_NAME?: string
  TIMEOUT_SIGNAL_GRACE_PERIOD?: number
  /** CTest has added those that follow from fixtures. */
  DEPENDS?: string[]
  FIXTURES_SETUP?: string[]
  FIXTURES_CLEANUP?: string[]
  FIXTURES_REQUIRED?: string[]
  COST?: number
  RUN_SERIAL?: boolean
  PROCESSORS?: number
  PROCESSOR_AFFINITY?: boolean
  RESOURCE_LOCK?: string[]
  RESOURCE_GROUPS?: { requirements: Requirement[] }[]
  GENERATED_RESOURCE_SPEC_FILE?: string
  LABELS?: string[]
  MEASUREMENT?: { measurement: string; value: string }[]
  /** GoogleTest's discovery sets this to `file:line`. */
  DEF_SOURCE_LINE?: string
}

interface BacktraceGraph {
  commands: string[]
  files: string[]
  nodes: { file: number; line?: number; command?: number; parent?: number }[]
}

/** One of the parts into which `split` divides a test. */
export interface Part {
  readonly whole: ListedTest
  /** From 0. */
  readonly index: number
  readonly count: number
}

export interface ListedTest {
  /** Its place in CTest's list, from 1. */
  readonly number: number
  readonly name: string
  /** Several tests can have one id, as they can have one name. */
  readonly id: string
  /** The program and its arguments. Undefined if CTest has not found the program. */
  readonly command: readonly string[] | undefined
  readonly properties: Readonly<TestProperties>
  readonly backtrace: { readonly graph?: BacktraceGraph; readonly node?: number }
  readonly part?: Part
}

interface ListingJson {
  backtraceGraph?: BacktraceGraph
  tests?: {
    name: string
    command?: string[]
    backtrace?: number
    properties?: { name: string; value: unknown }[]
  }[]
}

export function parseListing(output: string): ListedTest[] | Failure {
  let listing: ListingJson
  try {
    // A project's CTest scripts may print before the JSON does.
    const start = output.search(/\{\s*"backtraceGraph"/)
    listing = JSON.parse(output.slice(Math.max(0, start))) as ListingJson
  } catch {
    return new Failure('ctest did not list the tests as JSON')
  }
  const graph = listing.backtraceGraph
  return (listing.tests ?? []).map(({ name, command, backtrace: node, properties = [] }, index) => {
    const values: Record<string, unknown> = {}
    for (const property of properties) values[property.name] = property.value
    const id = idOf(name, command)
    return { number: index + 1, name, id, command, properties: values, backtrace: { graph, node } }
  })
}

/** The name by which people are told of a test. */
export function titleOf({ name, part }: Pick<ListedTest, 'name' | 'part'>): string {
  return part ? `${name} (part ${part.index + 1} of ${part.count})` : name
}

/** The text of the `gpus` cell in the test's row. */
export function rowGpusOf({ properties }: ListedTest): string | undefined {
  return properties.MEASUREMENT?.find(({ measurement }) => measurement === GPUS_MEASUREMENT)?.value
}

/** Where a test is defined, then the calls of one CMake file that led to it, outermost first. */
export function declarationOf({ properties, backtrace }: ListedTest): CodeLine[] {
  const { graph, node: last = -1 } = backtrace
  const calls: CodeLine[] = []
  for (let node = graph?.nodes[last]; node?.line; node = graph?.nodes[node.parent ?? -1]) {
    if (/^(?:include|add_subdirectory)$/i.test(graph?.commands[node.command ?? -1] ?? '')) break
    calls.unshift({ file: graph?.files[node.file] ?? '', line: node.line })
  }
  const [, file, line] = /^(.+):(\d+)$/.exec(properties.DEF_SOURCE_LINE ?? '') ?? []
  return file ? [{ file, line: Number(line) }, ...calls] : calls
}
