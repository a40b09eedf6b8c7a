// The env command: resolves the environment, and writes its files.
import { canonicalName } from '../system/variables.js'
import type { EnvironmentInputs } from '../environment/request.js'
import { resolveEnvironment, type Environment, type Store } from '../environment/resolve.js'
import type { Project } from '../project/project.js'
import { environmentListings } from '../report/environment.js'
import { reportOf, type Report } from '../report/report.js'
import { catchSystemError } from '../system/files.js'
import { storeForLater } from '../system/lasting-files.js'
import { thisMachine } from '../system/machine.js'
import { makeScratchFolder, writeFiles } from '../system/scratch.js'
import type { Variables } from '../system/variables.js'

export interface Ready {
  environment: Environment
  /** Holds the environment's files. */
  folder: string
}

export interface Prepared {
  report: Report
  /** What was found, also when an error keeps it from being exported. */
  found?: Environment
  /** Undefined if there is an error. */
  ready?: Ready
}

interface Purpose extends Pick<EnvironmentInputs, 'command' | 'buildCache'> {
  /** Whether the files have to outlast this process. If not, the caller removes their folder. */
  isForShell?: boolean
  /** The variables to start from, if they are not those of this process. */
  variables?: Variables
}

function storeForNow(contents: Record<string, string>): string {
  const folder = makeScratchFolder()
  writeFiles(folder, contents)
  return folder
}

/** Resolves the environment and writes its files. Handing it on is up to the front end. */
export async function prepareEnvironment(
  project: Project,
  purpose: Purpose = {},
): Promise<Prepared> {
  const store: Store = (contents) =>
    catchSystemError(() => (purpose.isForShell ? storeForLater : storeForNow)(contents))
  const { environment, folder, diagnostics } = await resolveEnvironment(
    { ...thisMachine(project.cwd), variables: purpose.variables ?? process.env },
    { ...project, ...purpose },
    store,
  )
  if (!environment || folder === undefined) {
    return {
      report: reportOf({ diagnostics, notes: ['Nothing was exported.'] }),
      found: environment,
    }
  }
  return {
    report: reportOf({ diagnostics, listings: environmentListings(environment) }),
    found: environment,
    ready: { environment, folder },
  }
}

/** All the variables of a program that runs in the environment. */
export function variablesFor(
  { exports, outdated }: Environment,
  inherited: Variables = process.env,
): Variables {
  const replaced = new Set(
    [...outdated, ...exports.map(({ name }) => name)].map((name) => canonicalName(process, name)),
  )
  const kept = Object.entries(inherited).filter(
    ([name]) => !replaced.has(canonicalName(process, name)),
  )
  return Object.fromEntries([...kept, ...exports.map(({ name, value }) => [name, value] as const)])
}
