// The env command: prints the environment for a shell, or runs one command in it.
import { constants } from 'node:os'
import { error } from '../diagnostics/diagnostic.js'
import { quoted } from '../diagnostics/wording.js'
import { inheritedDescriptors, runInForeground } from '../system/foreground.js'
import { removeFolder } from '../system/scratch.js'
import type { Project } from '../project/project.js'
import { describeEnvironment } from '../report/environment.js'
import { printJson } from '../report/json.js'
import { exitStatus, reportOf } from '../report/report.js'
import { prepareEnvironment, variablesFor } from '../commands/env.js'
import type { Flags } from './flags.js'
import { writeText } from './print.js'
import { shellFor } from './shells.js'

/** Standard output belongs to `eval` or to the command, so the report goes to standard error. */
export async function runEnv(
  project: Project,
  flags: Flags,
  command: readonly string[],
): Promise<number> {
  const [program, ...args] = command
  const descriptors = inheritedDescriptors()
  const { report, ready } = await prepareEnvironment(
    project,
    program ? { command } : { isForShell: true },
  )
  if (flags.format === 'json' && !program) {
    const exports = ready?.environment.exports.map(({ name, value }) => [name, value] as const)
    const extras = ready && {
      environment: describeEnvironment(ready.environment),
      exports: Object.fromEntries(exports ?? []),
    }
    process.stdout.write(printJson(report, extras))
    return exitStatus(report)
  }
  await writeText(flags.verbose ? report : { ...report, listings: [] }, flags, process.stderr)
  if (!ready) return exitStatus(report)
  if (!program) {
    process.stdout.write(shellFor(flags.shell).exporting(ready.environment))
    return 0
  }

  const {
    status,
    signal,
    startError = '',
  } = await runInForeground(
    program,
    args,
    { cwd: project.cwd, variables: variablesFor(ready.environment) },
    descriptors,
  )
  removeFolder(ready.folder)
  if (status !== undefined) return status
  if (signal) {
    // The caller is to see the same signal. Node has its own use for SIGUSR1.
    if (signal !== 'SIGUSR1') process.kill(process.pid, signal)
    return 128 + constants.signals[signal]
  }
  const diagnostics = [error('bad-usage', `${quoted(program)} cannot be started (${startError}).`)]
  await writeText(reportOf({ diagnostics }), flags, process.stderr)
  return startError === 'ENOENT' ? 127 : 126
}
