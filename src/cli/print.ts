// Prints a report in the format that was asked for.
import { adviceFor } from '../report/advice.js'
import { printJson } from '../report/json.js'
import { exitStatus, type Report } from '../report/report.js'
import { printText } from '../report/text.js'
import { breakUpCommands } from '../report/workflow-commands.js'
import type { Flags } from './flags.js'

/** In a workflow's `run:` step, text from the repository must not give the runner commands. */
export function escapeForLog(text: string): string {
  return process.env.GITHUB_ACTIONS === 'true' ? breakUpCommands(text) : text
}

export function write(stream: NodeJS.WriteStream, text: string): void {
  stream.write(escapeForLog(text))
}

export async function writeText(
  report: Report,
  flags: Flags,
  stream: NodeJS.WriteStream,
): Promise<void> {
  const colour = stream.isTTY && stream.hasColors()
  write(
    stream,
    await printText(report, {
      advice: adviceFor(report, { program: 'cmake-rig', settings: flags }),
      colour,
      verbose: flags.verbose,
    }),
  )
}

/** Prints a report in the format asked for, and returns the exit status. `extras` are more keys for JSON. */
export async function printReport(
  report: Report,
  flags: Flags,
  extras: Record<string, unknown> = {},
): Promise<number> {
  const status = exitStatus(report)
  if (flags.format === 'json') process.stdout.write(printJson(report, extras))
  else if (flags.format === 'text') {
    await writeText(report, flags, status === 2 ? process.stderr : process.stdout)
  } else {
    const { patchLines } = await import('../report/patch.js')
    process.stdout.write([...patchLines([...report.pending, ...report.written])].join(''))
    await writeText({ ...report, pending: [] }, flags, process.stderr)
  }
  return status
}
