// The tests of a build, from `ctest --show-only=json-v1`.
import { Failure } from '../../diagnostics/failure.js'
import { GPUS_MEASUREMENT } from '../../options/gpu-need.js'

/** A line of a project's code. */
export interface CodeLine {
  /** Absolute. */
  file: string
  line: number
}

export interface Resource {
  type: string
  slots: number
}

export interface ListedTest {
  name: string
  /** Where CTest found its program. Undefined if it found none. */
  program: string | undefined
  directory: string | undefined
  labels: readonly string[]
  environment: readonly string[]
  timeout: number | undefined
  isDisabled: boolean
  processors: number
  hasAffinity: boolean
  /** The text of its row's `gpus` cell. */
  rowGpus: string | undefined
  resourceGroups: readonly (readonly Resource[])[]
  /** CTest has added those that follow from fixtures. */
  depends: readonly string[]
  setsUp: readonly string[]
  cleansUp: readonly string[]
  requires: readonly string[]
  /** The calls that led to it within one file's reading, outermost first. */
  declaration: () => CodeLine[]
}

interface Listing {
  backtraceGraph?: {
    commands: string[]
    files: string[]
    nodes: { file: number; line?: number; command?: number; parent?: number }[]
  }
  tests?: {
    name: string
    command?: string[]
    backtrace?: number
    properties?: { name: string; value: unknown }[]
  }[]
}

interface Properties {
  WORKING_DIRECTORY?: string
  LABELS?: string[]
  ENVIRONMENT?: string[]
  TIMEOUT?: number
  DISABLED?: boolean
  PROCESSORS?: number
  PROCESSOR_AFFINITY?: boolean
  MEASUREMENT?: { measurement: string; value: string }[]
  RESOURCE_GROUPS?: { requirements: { '.type': string; slots: number }[] }[]
  DEPENDS?: string[]
  FIXTURES_SETUP?: string[]
  FIXTURES_CLEANUP?: string[]
  FIXTURES_REQUIRED?: string[]
  /** GoogleTest's discovery sets this to `file:line`. */
  DEF_SOURCE_LINE?: string
}

const NONE: readonly string[] = []

function callsLeadingTo({ backtraceGraph: graph }: Listing, start: number | undefined): CodeLine[] {
  const calls: CodeLine[] = []
  for (let node = graph?.nodes[start ?? -1]; node?.line; node = graph?.nodes[node.parent ?? -1]) {
    if (/^(?:include|add_subdirectory)$/i.test(graph?.commands[node.command ?? -1] ?? '')) break
    calls.unshift({ file: graph?.files[node.file] ?? '', line: node.line })
  }
  return calls
}

function sourceLine(text: string | undefined): CodeLine[] {
  const [, file, line] = /^(.+):(\d+)$/.exec(text ?? '') ?? []
  return file ? [{ file, line: Number(line) }] : []
}

export function parseListing(output: string): ListedTest[] | Failure {
  let listing: Listing
  try {
    // A project's CTest scripts may print before the JSON does.
    const start = output.search(/^\{\s*"backtraceGraph"/m)
    listing = JSON.parse(output.slice(Math.max(0, start))) as Listing
  } catch {
    return new Failure('ctest did not list the tests as JSON')
  }
  return (listing.tests ?? []).map(({ name, command, backtrace, properties = [] }) => {
    const values: Record<string, unknown> = {}
    for (const property of properties) values[property.name] = property.value
    const own = values as Properties
    return {
      name,
      program: command?.[0],
      directory: own.WORKING_DIRECTORY,
      labels: own.LABELS ?? NONE,
      environment: own.ENVIRONMENT ?? NONE,
      timeout: own.TIMEOUT === 0 ? undefined : own.TIMEOUT,
      isDisabled: own.DISABLED ?? false,
      processors: own.PROCESSORS ?? 1,
      hasAffinity: own.PROCESSOR_AFFINITY ?? false,
      rowGpus: own.MEASUREMENT?.find(({ measurement }) => measurement === GPUS_MEASUREMENT)?.value,
      resourceGroups: (own.RESOURCE_GROUPS ?? []).map(({ requirements }) =>
        requirements.map((each) => ({ type: each['.type'], slots: each.slots })),
      ),
      depends: own.DEPENDS ?? NONE,
      setsUp: own.FIXTURES_SETUP ?? NONE,
      cleansUp: own.FIXTURES_CLEANUP ?? NONE,
      requires: own.FIXTURES_REQUIRED ?? NONE,
      declaration: () => [
        ...sourceLine(own.DEF_SOURCE_LINE),
        ...callsLeadingTo(listing, backtrace),
      ],
    }
  })
}
