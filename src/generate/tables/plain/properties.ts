// The `properties` column, for the properties of a test that have no column of their own.
import { quote } from '../../../cmake/arguments.js'
import { compareText, unique } from '../../../collections/collections.js'
import { Failure } from '../../../diagnostics/failure.js'
import { closest, quoted } from '../../../diagnostics/wording.js'
import { validated } from '../../../options/types.js'
import { cmakeValue, listOf } from '../cell-types.js'

/** As of CMake 4.4. */
const PROPERTY_NAMES = [
  'ATTACHED_FILES',
  'ATTACHED_FILES_ON_FAIL',
  'COST',
  'DEPENDS',
  'DISABLED',
  'ENVIRONMENT',
  'ENVIRONMENT_MODIFICATION',
  'FAIL_REGULAR_EXPRESSION',
  'FIXTURES_CLEANUP',
  'FIXTURES_REQUIRED',
  'FIXTURES_SETUP',
  'GENERATED_RESOURCE_SPEC_FILE',
  'LABELS',
  'MEASUREMENT',
  'PASS_REGULAR_EXPRESSION',
  'PROCESSORS',
  'PROCESSOR_AFFINITY',
  'REQUIRED_FILES',
  'RESOURCE_GROUPS',
  'RESOURCE_LOCK',
  'RUN_SERIAL',
  'SKIP_REGULAR_EXPRESSION',
  'SKIP_RETURN_CODE',
  'TIMEOUT',
  'TIMEOUT_AFTER_MATCH',
  'TIMEOUT_SIGNAL_GRACE_PERIOD',
  'TIMEOUT_SIGNAL_NAME',
  'WILL_FAIL',
  'WORKING_DIRECTORY',
]

const nameIn = (item: string): string => item.split('=', 1).join('')
const valueIn = (item: string): string => item.slice(nameIn(item).length + 1)

function checkProperty(item: string, columnOf: ReadonlyMap<string, string>): string | Failure {
  if (!item.includes('=')) {
    return new Failure(`${quoted(item)} is not NAME=value; write a semicolon inside a value as \\;`)
  }
  const name = nameIn(item).trim().toUpperCase()
  const value = valueIn(item).trim()
  const column = columnOf.get(name)
  if (column) return new Failure(`${name} belongs in the ${column} column`)
  if (PROPERTY_NAMES.includes(name)) return `${name}=${value}`
  const guess = closest(name, PROPERTY_NAMES)
  return new Failure(
    `${quoted(name)} is not a property of a CTest test`,
    guess && `${guess}=${value}`,
  )
}

/** `columnOf` has the properties that other columns set. The items are sorted, as their order means nothing. */
export function propertiesType(columnOf: ReadonlyMap<string, string>): ReturnType<typeof listOf> {
  return validated(
    listOf(validated(cmakeValue, (item) => checkProperty(item, columnOf))),
    (items) =>
      unique(items.map(nameIn)).length === items.length
        ? items.toSorted(compareText)
        : new Failure('a property is there twice; join its values with \\;'),
  )
}

export function printProperties(items: readonly string[]): string[] {
  return items.flatMap((item) => [nameIn(item), quote(valueIn(item))])
}
