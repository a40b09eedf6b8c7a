// The tests of a build, from `ctest --show-only=json-v1`.
import { Failure } from '../diagnostics/failure.js'

export interface Frame {
  /** Absolute. */
  file: string
  line: number | undefined
}

export interface ListedTest {
  name: string
  timeout: number | undefined
  /** How many GPUs its resource groups ask for. */
  gpus: number
  isDisabled: boolean
  /** Whether it wants resources other than whole GPUs, or writes the build's own resource spec. */
  hasOwnResources: boolean
  depends: string[]
  /** The fixtures that it sets up or cleans up. */
  provides: string[]
  requires: string[]
  directory: string | undefined
  /** Where it was added, innermost call first. */
  backtrace: Frame[]
}

interface Listing {
  backtraceGraph?: { files: string[]; nodes: { file: number; line?: number; parent?: number }[] }
  tests?: { name: string; backtrace?: number; properties?: { name: string; value: unknown }[] }[]
}

type ResourceGroups = { requirements: { '.type': string; slots: number }[] }[]

function backtraceOf({ backtraceGraph: graph }: Listing, start: number | undefined): Frame[] {
  const frames: Frame[] = []
  for (let node = graph?.nodes[start ?? -1]; node; node = graph?.nodes[node.parent ?? -1]) {
    frames.push({ file: graph?.files[node.file] ?? '', line: node.line })
  }
  return frames
}

export function parseListing(output: string): ListedTest[] | Failure {
  let listing: Listing
  try {
    // A project's CTest scripts may print before the JSON does.
    listing = JSON.parse(output.slice(Math.max(0, output.search(/^\{/m)))) as Listing
  } catch {
    return new Failure('ctest did not list the tests as JSON')
  }
  return (listing.tests ?? []).map(({ name, backtrace, properties = [] }) => {
    const values = new Map(properties.map((property) => [property.name, property.value]))
    const names = (property: string): string[] =>
      (values.get(property) as string[] | undefined) ?? []
    const groups = (values.get('RESOURCE_GROUPS') as ResourceGroups | undefined) ?? []
    const wants = groups.flatMap(({ requirements }) => requirements)
    const gpus = wants.filter((each) => each['.type'] === 'gpus' && each.slots === 1).length
    return {
      name,
      timeout: Number(values.get('TIMEOUT')) || undefined,
      gpus,
      isDisabled: values.get('DISABLED') === true,
      hasOwnResources: gpus < wants.length || values.has('GENERATED_RESOURCE_SPEC_FILE'),
      depends: names('DEPENDS'),
      provides: [...names('FIXTURES_SETUP'), ...names('FIXTURES_CLEANUP')],
      requires: names('FIXTURES_REQUIRED'),
      directory: values.get('WORKING_DIRECTORY') as string | undefined,
      backtrace: backtraceOf(listing, backtrace),
    }
  })
}
