// Chooses the command, and runs it.
import path from 'node:path'
import manifest from '../../package.json' with { type: 'json' }
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { choice } from '../options/types.js'
import { openProject, type Project } from '../project/project.js'
import { hasErrors, reportOf } from '../report/report.js'
import { check, generate, type Checked } from '../commands/regenerate.js'
import { parseArguments, type Flags, type ParsedArguments } from './flags.js'
import { COMMAND_NAMES, type CommandName } from './commands.js'
import { commandHelp, generalHelp } from './help.js'
import { fromPaddleFlags, usesPaddleFlags } from './paddle-flags.js'
import { printReport, writeText } from './print.js'
import { shellFor } from './shells.js'

/** Drift that others have committed must not block a commit. With nothing staged, as in CI, all of it counts. */
async function isCommitBlocked(
  project: Project,
  flags: Flags,
  { report }: Checked,
): Promise<boolean> {
  if (!flags['only-new-if-staged'] || !hasErrors(report)) return false
  return (await import('../system/checkout.js')).hasStagedChanges(project.root)
}

async function regenerate(
  project: Project,
  flags: Flags,
  writes: boolean,
  likePaddle: boolean,
): Promise<number> {
  const checked = await check(project)
  if (await isCommitBlocked(project, flags, checked)) {
    const lenient = { 'only-new': true, 'only-new-if-staged': false }
    return regenerate(
      { ...project, settings: { ...project.settings, ...lenient } },
      { ...flags, ...lenient },
      writes,
      likePaddle,
    )
  }
  const report = writes ? await generate(project, checked) : checked.report
  if (likePaddle && flags.format === 'text') {
    const files = writes ? report.written.map((each) => each.path) : report.stale
    for (const file of files) {
      process.stdout.write(`modified/new: ${path.join(project.root, file)}\n`)
    }
  }
  const status = await printReport(report, flags)
  return status || Number(flags['fail-on-write'] && report.written.length > 0)
}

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
      return regenerate(project, flags, name === 'generate', likePaddle)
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
