// What a failed test's output tells: where an assertion failed, and whether two failures have one cause.
import { digestOf } from '../../system/digest.js'
import { googleTestCaseOf } from '../suite/identity.js'
import type { CodeLine, ListedTest } from '../suite/listing.js'

/** `file:12: Failure` is GoogleTest's and `file:12: FAILED:` is Catch2's. MSVC writes `file(12): `. */
const FAILED_ASSERTION = /^(.{1,1000}?)(?::(\d+)|\((\d+)\)): (?:Failure\r?$|FAILED:|error: )/gm
/** What GoogleTest says about its first failure, up to the verdict of that case. */
const GOOGLE_TEST_FAILURE = /^.{1,1000}: Failure\r?\n[^]*?(?=^\[ {2}FAILED {2}\])/m
/** Numbers that differ between two runs of one fault: addresses, times, and process ids. */
const NOISE = /0x[\da-f]+|[\d.]+ ?m?s\b|\d{4,}/g
const LINES_COMPARED = 10

/** The file of each is as the compiler spelled it, and may be relative. */
export function failedAssertionsIn(output: string): CodeLine[] {
  return Array.from(output.matchAll(FAILED_ASSERTION), ([, file = '', line, lineOfMsvc]) => ({
    file,
    line: Number(line ?? lineOfMsvc),
  }))
}

/** A test that printed nothing does not tell its cause. */
export function causeOf(test: ListedTest, reason: string, output: string): string | undefined {
  const said =
    GOOGLE_TEST_FAILURE.exec(output)?.[0] ??
    output.trim().split('\n').slice(-LINES_COMPARED).join('\n')
  if (said === '') return undefined
  // A very short name would also be found inside other words.
  const names = [test.name, googleTestCaseOf(test.command) ?? ''].filter(({ length }) => length > 3)
  const text = names.reduce((rest, name) => rest.replaceAll(name, ''), said)
  return digestOf(`${reason}\n${text.replace(NOISE, '')}`, 12)
}
