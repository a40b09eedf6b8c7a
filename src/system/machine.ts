// A machine as data, and how to find a program on it.
import path from 'node:path'
import { files, type Files } from './files.js'
import { probe } from './probe.js'
import type { Finished } from './programs.js'
import type { Variables } from './variables.js'

/** All that resolving an environment may look at. Tests hand in other machines. */
export interface Machine {
  platform: NodeJS.Platform
  cwd: string
  variables: Variables
  files: Files
  probe(program: string, args: readonly string[], variables: Variables): Promise<Finished<string>>
}

export function thisMachine(cwd: string): Machine {
  return {
    platform: process.platform,
    cwd,
    variables: process.env,
    files,
    probe: (program, args, variables) => probe(program, args, { cwd, variables }),
  }
}

export function pathsOf({ platform }: Pick<Machine, 'platform'>): path.PlatformPath {
  return platform === 'win32' ? path.win32 : path.posix
}

export function programName({ platform }: Machine, name: string): string {
  return platform === 'win32' && !/\.exe$/i.test(name) ? `${name}.exe` : name
}

/** The program of that name on PATH. Relative entries are passed over: they lead into the checkout. */
export function which(machine: Machine, name: string): string | undefined {
  const paths = pathsOf(machine)
  // A plain object does not ignore case, as Windows does.
  return (machine.variables.PATH ?? machine.variables.Path ?? '')
    .split(paths.delimiter)
    .filter((folder) => paths.isAbsolute(folder))
    .map((folder) => paths.join(folder, programName(machine, name)))
    .find((file) => machine.files.isProgram(file))
}

/** A program as the user names it: by a path from the working directory, or by its name. */
export function findProgram(machine: Machine, typed: string): string | undefined {
  const paths = pathsOf(machine)
  if (paths.basename(typed) === typed) return which(machine, typed)
  const file = paths.resolve(machine.cwd, typed)
  return [file, programName(machine, file)].find((each) => machine.files.isProgram(each))
}
