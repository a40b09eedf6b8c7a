// The tests of a build, from `ctest --show-only=json-v1`.
import { Invalid } from '../diagnostics/invalid.js'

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
  /** Whether it writes the build's own resource spec, which cannot be combined with ours. */
  generatesSpec: boolean
  /** The tests and fixtures that it has to share a shard with. */
  ties: string[]
  /** Where it was added, innermost call first. */
  backtrace: Frame[]
}

interface Listing {
  backtraceGraph?: { files: string[]; nodes: { file: number; line?: number; parent?: number }[] }
  tests?: { name: string; backtrace?: number; properties?: { name: string; value: unknown }[] }[]
}

type ResourceGroups = { requirements: { '.type': string }[] }[]

function backtraceOf({ backtraceGraph: graph }: Listing, start: number | undefined): Frame[] {
  const frames: Frame[] = []
  for (let node = graph?.nodes[start ?? -1]; node; node = graph?.nodes[node.parent ?? -1]) {
    frames.push({ file: graph?.files[node.file] ?? '', line: node.line })
  }
  return frames
}

export function parseListing(output: string): ListedTest[] | Invalid {
  let listing: Listing
  try {
    // A project's CTest scripts may print before the JSON does.
    listing = JSON.parse(output.slice(Math.max(0, output.search(/^\{/m)))) as Listing
  } catch {
    return new Invalid('ctest did not list the tests as JSON')
  }
  return (listing.tests ?? []).map(({ name, backtrace, properties = [] }) => {
    const values = new Map(properties.map((property) => [property.name, property.value]))
    const names = (property: string): string[] =>
      (values.get(property) as string[] | undefined) ?? []
    const groups = (values.get('RESOURCE_GROUPS') as ResourceGroups | undefined) ?? []
    const fixtures = ['FIXTURES_SETUP', 'FIXTURES_REQUIRED', 'FIXTURES_CLEANUP'].flatMap(names)
    return {
      name,
      timeout: Number(values.get('TIMEOUT')) || undefined,
      gpus: groups
        .flatMap(({ requirements }) => requirements)
        .filter((each) => each['.type'] === 'gpus').length,
      isDisabled: values.get('DISABLED') === true,
      generatesSpec: values.has('GENERATED_RESOURCE_SPEC_FILE'),
      ties: [
        ...names('DEPENDS').map((test) => `test ${test}`),
        ...fixtures.map((fixture) => `fixture ${fixture}`),
      ],
      backtrace: backtraceOf(listing, backtrace),
    }
  })
}
