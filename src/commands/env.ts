import { error, isError } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { canonicalName } from '../environment/exports.js'
import { resolveEnvironment, type Environment } from '../environment/resolve.js'
import { catchSystemError } from '../system/files.js'
import { thisMachine } from '../system/machine.js'
import { makeScratchFolder, removeFolder, writeFiles } from '../system/scratch.js'
import type { Variables } from '../system/variables.js'
import type { Project } from '../project/project.js'
import { environmentListings } from '../report/environment.js'
import { reportOf, type Report } from '../report/report.js'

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

function unwritable(refusal: Failure): Prepared {
  return {
    report: reportOf({
      diagnostics: [error('write-failed', refusal.about('The temporary folder cannot be written'))],
    }),
  }
}

/** Resolves the environment and writes its files. Handing it on is up to the front end. */
export async function prepareEnvironment(
  project: Project,
  command?: readonly string[],
): Promise<Prepared> {
  const folder = catchSystemError(makeScratchFolder)
  if (folder instanceof Failure) return unwritable(folder)
  const { environment, diagnostics } = await resolveEnvironment(
    thisMachine(project.cwd),
    { ...project, command },
    folder,
  )
  if (!environment || diagnostics.some(isError)) {
    removeFolder(folder)
    return {
      report: reportOf({ diagnostics, notes: ['Nothing was exported.'] }),
      found: environment,
    }
  }
  const refusal = catchSystemError(() => {
    writeFiles(folder, environment.files)
  })
  if (refusal instanceof Failure) return unwritable(refusal)
  return {
    report: reportOf({ diagnostics, listings: environmentListings(environment) }),
    found: environment,
    ready: { environment, folder },
  }
}

/** All the variables of a program that runs in the environment. */
export function variablesFor({ exports, outdated }: Environment): Variables {
  const replaced = new Set(
    [...outdated, ...exports.map(({ name }) => name)].map((name) => canonicalName(process, name)),
  )
  const kept = Object.entries(process.env).filter(
    ([name]) => !replaced.has(canonicalName(process, name)),
  )
  return Object.fromEntries([...kept, ...exports.map(({ name, value }) => [name, value] as const)])
}
