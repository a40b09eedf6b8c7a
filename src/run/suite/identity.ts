// The name by which a test is known across runs, shards and reports. The name that CTest lists does
// not always serve: GoogleTest puts a case's parameters into it, and those may hold addresses.
import { visible } from '../../diagnostics/wording.js'
import { digestOf } from '../../system/digest.js'

/** A pointer as GCC, Clang and MSVC print it, or the bytes of an object that GoogleTest cannot print. */
const ADDRESS = /0x[\da-f]{6,}|\b[\dA-F]{16}\b|(?<=-byte object )<[^>]*>/g
const LONGEST_ID = 1000
export const FILTER_FLAG = '--gtest_filter='

/** The one GoogleTest case that a command runs, such as `All/Sums.Adds/3`. */
export function googleTestCaseOf(command: readonly string[] | undefined): string | undefined {
  const filter = command?.find((word) => word.startsWith(FILTER_FLAG))?.slice(FILTER_FLAG.length)
  return filter && !/[*?:-]/.test(filter) ? filter : undefined
}

/** An id is short, and has only characters that a report can hold. */
export function idOf(name: string, command?: readonly string[]): string {
  const masked = name.replace(ADDRESS, '…')
  // Without their addresses, the cases of one test would all have the same name.
  const testCase = masked === name ? undefined : googleTestCaseOf(command)
  const id = visible(testCase ? `${masked} (${testCase})` : masked)
  return id.length > LONGEST_ID ? `${id.slice(0, LONGEST_ID)}… ${digestOf(id, 12)}` : id
}
