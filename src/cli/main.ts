// Chooses the command, and runs it.
import manifest from '../../package.json' with { type: 'json' }
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { choice } from '../options/types.js'
import { openProject } from '../project/project.js'
import { reportOf } from '../report/report.js'
import { parseArguments, type ParsedArguments } from './flags.js'
import { COMMAND_NAMES, type CommandName } from './commands.js'
import { commandHelp, generalHelp } from './help.js'
import { fromPaddleFlags, usesPaddleFlags } from './paddle-flags.js'
import { printReport, writeText } from './print.js'
import { shellFor } from './shells.js'

async function run(
  name: CommandName,
  invocation: ParsedArguments,
  likePaddle: boolean,
): Promise<number> {
  const { flags, command, problems } = invocation
  if (name === 'matrix') {
    return problems.length > 0
      ? printReport(reportOf({ diagnostics: problems }), flags)
      : (await import('./matrix.js')).printMatrix(flags)
  }
  const project = problems.length > 0 ? new ReportedFailure(problems) : await openProject(flags)
  if (project instanceof Failure) {
    if (name === 'test') await (await import('../run/request.js')).withdrawOldReport(flags)
    return printReport(reportOf({ diagnostics: project.findings }), flags)
  }
  switch (name) {
    case 'check':
    case 'generate':
      return (await import('./regenerate.js')).regenerate(
        project,
        flags,
        name === 'generate',
        likePaddle,
      )
    case 'import':
      return printReport(await (await import('../commands/import.js')).importTables(project), flags)
    case 'env':
      return (await import('./env.js')).runEnv(project, flags, command)
    case 'options':
      return (await import('./options.js')).listOptions(project, flags)
    case 'pack':
      return printReport(await (await import('../commands/pack.js')).pack(project), flags)
    case 'report':
      return printReport(
        (await (await import('../commands/report.js')).mergeReports(project)).report,
        flags,
      )
    case 'test':
      return (await import('./test.js')).runTest(project, flags)
  }
}

async function refuse(message: string): Promise<number> {
  const diagnostics = [error('bad-usage', message, { hint: 'See cmake-rig --help.' })]
  await writeText(reportOf({ diagnostics }), parseArguments('check', []).flags, process.stderr)
  return 2
}

function asksForHelp(args: readonly string[]): boolean {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  return own.includes('--help') || own.includes('-h')
}

/** Runs the command line, and returns its exit status. */
export async function main(typed: readonly string[]): Promise<number> {
  const likePaddle = usesPaddleFlags(typed)
  const words = likePaddle ? fromPaddleFlags(typed) : typed
  if (words instanceof Failure) return refuse(words.about("Paddle's flags"))
  const [first, ...args] = words
  if (first === undefined) {
    process.stderr.write(generalHelp())
    return 2
  }
  if (first === '--version' || first === 'help' || asksForHelp([first])) {
    process.stdout.write(first === '--version' ? `${manifest.version}\n` : generalHelp())
    return 0
  }
  const name = choice(COMMAND_NAMES).parse(first)
  if (name instanceof Failure) return refuse(name.about('Command'))
  if (asksForHelp(args)) {
    process.stdout.write(commandHelp(name))
    return 0
  }
  const invocation = parseArguments(name, args)
  const status = await run(name, invocation, likePaddle)
  const isForEval =
    name === 'env' && invocation.command.length === 0 && invocation.flags.format !== 'json'
  if (isForEval && status !== 0) {
    process.stdout.write(shellFor(invocation.flags.shell).failing(status))
  }
  return status
}
