import { breakUpCommands } from '../report/workflow-commands.js'

/** Prints whole lines to the job's log. They may hold text from the repository. */
export function log(lines: string): void {
  process.stdout.write(breakUpCommands(lines))
}
