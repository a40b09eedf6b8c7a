// What all questions to the program ctest have in common.
import { Failure } from '../../diagnostics/failure.js'
import { shorten } from '../../diagnostics/wording.js'
import type { Finished } from '../../system/programs.js'

export const NO_CTEST = new Failure('ctest is not on PATH. Install CMake 3.20 or later')

/** Why CTest has failed, in its own words, on one line. Its closing advice is about a run of its own. */
export function complaintOf({ status, stderr }: Finished<string>): string {
  const said = stderr.replace(/^Errors while running CTest[^]*/m, '')
  const line = said.trim().replace(/\s+/g, ' ').replace(/\.$/, '')
  return shorten(line, 2000) || `it exited with status ${String(status)}`
}
