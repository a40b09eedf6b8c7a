// How long tests took in an earlier run.
import path from 'node:path'
import { notice, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { quoted } from '../../diagnostics/wording.js'
import { readJunit } from './junit.js'
import { reportFiles } from './report-files.js'

export interface Timings {
  readonly seconds: ReadonlyMap<string, number>
  /** How many GPUs that run had. It is 0 if the reports do not say. */
  readonly gpus: number
}

/** The same for the reports of all shards of one run, which differ in a number. */
function runOf(file: string): string {
  return path.join(path.dirname(file), path.basename(file).replace(/(?<!-of-|\d)\d+/g, '#'))
}

async function timingsIn(file: string): Promise<Timings | Failure> {
  const seconds = new Map<string, number>()
  const valuesOf = await readJunit(file, (result) => {
    if (result.outcome !== 'passed' && result.outcome !== 'failed') return
    seconds.set(result.name, Math.max(result.seconds, seconds.get(result.name) ?? 0))
  })
  if (valuesOf instanceof Failure) return valuesOf
  const isForeign = valuesOf('split').length === 0
  if (seconds.size === 0 && isForeign) return new Failure('it has no JUnit testcase that ran')
  return { seconds, gpus: Number(valuesOf('gpus')[0]) || 0 }
}

/**
 * A test that several files have gets its longest time, whatever their order. `report` is where this
 * shard will write: files that this run's shards write would give each shard another split.
 */
export async function readTimings(
  cwd: string,
  typed: readonly string[],
  report: string | undefined,
): Promise<{ timings: Timings; diagnostics: Diagnostic[] }> {
  const timings = { seconds: new Map<string, number>(), gpus: 0 }
  const diagnostics: Diagnostic[] = []
  for (const pattern of typed) {
    const found = reportFiles(cwd, pattern)
    const earlier = found.filter((file) => report === undefined || runOf(file) !== runOf(report))
    if (found.length === 0) {
      const message = `timings: ${quoted(pattern)} names no file, as is usual on a first run.`
      diagnostics.push(notice('bad-timings', message))
    } else if (earlier.length < found.length) {
      const message = `timings: ${quoted(pattern)} has reports that the shards of this run overwrite, so those are left out.`
      diagnostics.push(
        warning('bad-timings', message, { hint: 'Copy them to another folder first.' }),
      )
    }
    for (const file of earlier) {
      const read = await timingsIn(file)
      if (read instanceof Failure) {
        diagnostics.push(warning('bad-timings', read.about(`timings: ${file} is left out`)))
        continue
      }
      timings.gpus = Math.max(timings.gpus, read.gpus)
      for (const [name, seconds] of read.seconds) {
        timings.seconds.set(name, Math.max(seconds, timings.seconds.get(name) ?? 0))
      }
    }
  }
  return { timings, diagnostics }
}
