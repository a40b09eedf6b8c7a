// A build's own resource spec: where it comes from, and what it offers.
import path from 'node:path'
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { files } from '../../system/files.js'
import type { ListedTest } from './listing.js'

export interface SpecResource {
  readonly id: string
  readonly slots: number
}

/** The resources of each type. */
export type ResourceSpec = ReadonlyMap<string, readonly SpecResource[]>

const TYPE = /^[a-z_][a-z\d_]*$/
const ID = /^[a-z\d_]+$/
/** CTest 3 allows comments in this file. The first part of the pattern passes over strings. */
const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*")|\/\/.*|\/\*[^]*?\*\//g

interface SpecJson {
  version?: { major?: unknown; minor?: unknown }
  local?: unknown
}

function resourcesIn(type: string, list: readonly unknown[]): SpecResource[] | Failure {
  const resources = list.map((each) => ({ slots: 1, ...(each as object) }) as SpecResource)
  const isValid = ({ id, slots }: SpecResource): boolean =>
    typeof id === 'string' && ID.test(id) && Number.isInteger(slots) && slots >= 0
  const index = resources.findIndex((each) => !isValid(each))
  return index < 0
    ? resources
    : new Failure(
        `entry ${index + 1} of ${quoted(type)} needs an "id" in quotes, made of small letters, digits and _. Its "slots" must be a whole number`,
      )
}

function parseSpec(text: string): ResourceSpec | Failure {
  let json: SpecJson | null
  try {
    json = JSON.parse(
      text.replace(/^\ufeff/, '').replace(STRING_OR_COMMENT, '$1'),
    ) as SpecJson | null
  } catch (thrown) {
    return new Failure(`it is not JSON (${(thrown as SyntaxError).message})`)
  }
  if (json?.version?.major !== 1 || json.version.minor !== 0) {
    return new Failure('it needs "version": { "major": 1, "minor": 0 }')
  }
  if (!Array.isArray(json.local) || json.local.length > 1) {
    return new Failure('"local" must be a list with one object')
  }
  const spec = new Map<string, SpecResource[]>()
  for (const [type, list] of Object.entries((json.local[0] ?? {}) as object)) {
    // CTest passes over these too.
    if (!TYPE.test(type) || !Array.isArray(list)) continue
    const resources = resourcesIn(type, list)
    if (resources instanceof Failure) return resources
    spec.set(type, resources)
  }
  return spec
}

export function readSpec(file: string): ResourceSpec | Failure {
  const text = files.read(file)
  const spec = text === undefined ? new Failure('there is no such file') : parseSpec(text)
  return spec instanceof Failure
    ? new Failure(`the resource spec ${file} cannot be used: ${spec.reason}`)
    : spec
}

export const asksForResources = ({ properties }: ListedTest): boolean =>
  properties.RESOURCE_GROUPS !== undefined

/** CTest's rules for a test that generates the spec. */
export function checkSpecGenerator(
  tests: readonly ListedTest[],
  hasSpecFile: boolean,
): Failure | undefined {
  const [generator, second] = tests.filter(
    ({ properties }) => properties.GENERATED_RESOURCE_SPEC_FILE,
  )
  if (!generator) return undefined
  const fault = (rest: string): Failure =>
    new Failure(`the test ${quoted(generator.name)} generates the resource spec, ${rest}`)
  const { GENERATED_RESOURCE_SPEC_FILE: file = '', FIXTURES_SETUP = [] } = generator.properties
  const [fixture = ''] = FIXTURES_SETUP
  if (second) return fault(`and so does ${quoted(second.name)}`)
  if (hasSpecFile) {
    return fault('but a spec is also named in ctest-args or CTEST_RESOURCE_SPEC_FILE')
  }
  if (!path.isAbsolute(file)) return fault(`but ${quoted(file)} is not a full path`)
  if (FIXTURES_SETUP.length !== 1) return fault('so it must set up exactly one fixture')
  const early = tests.find(
    (test) => asksForResources(test) && !test.properties.FIXTURES_REQUIRED?.includes(fixture),
  )
  return early && fault(`so ${quoted(early.name)} must require the fixture ${quoted(fixture)}`)
}
