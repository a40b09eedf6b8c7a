import path from 'node:path'
import { globSync } from 'tinyglobby'
import { notice, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { quoted } from '../diagnostics/wording.js'
import { files, withSlashes } from '../system/files.js'
import { durationsIn } from './junit.js'
import type { Timings } from './shards.js'

function filesFor(cwd: string, typed: string): string[] {
  const whole = path.resolve(cwd, typed)
  if (files.isFile(whole)) return [whole]
  const options = { absolute: true, dot: true, expandDirectories: false }
  const found = files.isFolder(whole)
    ? globSync('**/*.xml', { ...options, cwd: whole })
    : globSync(withSlashes(typed), { ...options, cwd })
  return found.map((file) => path.normalize(file)).sort()
}

/** The same for the reports of all shards of one run, which differ in a number. */
function runOf(file: string): string {
  return path.join(path.dirname(file), path.basename(file).replace(/(?<!-of-|\d)\d+/g, '#'))
}

/**
 * A test that several files have gets its longest time, whatever their order. `report` is where this
 * shard will write: files that this run's shards write would give each shard another split.
 */
export function readTimings(
  cwd: string,
  typed: readonly string[],
  report: string | undefined,
): { timings: Timings; diagnostics: Diagnostic[] } {
  const timings = new Map<string, number>()
  const diagnostics: Diagnostic[] = []
  for (const pattern of typed) {
    const found = filesFor(cwd, pattern)
    const earlier = found.filter((file) => report === undefined || runOf(file) !== runOf(report))
    if (found.length === 0) {
      diagnostics.push(
        notice(
          'bad-timings',
          `timings: ${quoted(pattern)} names no file, as is usual on a first run.`,
        ),
      )
    } else if (earlier.length < found.length) {
      const message = `timings: ${quoted(pattern)} has reports that the shards of this run overwrite, so those are left out.`
      diagnostics.push(
        warning('bad-timings', message, { hint: 'Copy them to another folder first.' }),
      )
    }
    for (const file of earlier) {
      const durations = durationsIn(files.read(file) ?? '')
      if (durations instanceof Failure) {
        diagnostics.push(warning('bad-timings', durations.about(`timings: ${file} is left out`)))
      } else {
        for (const [name, seconds] of durations) {
          timings.set(name, Math.max(seconds, timings.get(name) ?? 0))
        }
      }
    }
  }
  return { timings, diagnostics }
}
