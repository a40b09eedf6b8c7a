// Finds and compares the folders of toolkits.
import { quoted } from '../diagnostics/wording.js'
import { pathsOf, type Machine } from '../system/machine.js'
import type { Inspection } from './inspection.js'

const SYSTEM_FOLDER = /^(?:\/usr(?:\/local)?)?\/(?:s?bin|lib(?:32|64)?(?:\/\w+-linux-\w+)?)\/?$/

/** Putting one of these first would hide what the user has put before it. */
export function isSystemFolder({ files }: Machine, folder: string): boolean {
  return SYSTEM_FOLDER.test(folder) || SYSTEM_FOLDER.test(files.realPath(folder))
}

export function compareVersions(a: string, b: string): number {
  const [first = [], second = []] = [a, b].map((text) => (text.match(/\d+/g) ?? []).map(Number))
  const index = first.findIndex((number, at) => number !== second[at])
  return index < 0 ? first.length - second.length : (first[index] ?? 0) - (second[index] ?? -1)
}

/** The entries of a folder whose names match, as paths, the highest version first. */
export function newestFirst(machine: Machine, parent: string, name: RegExp): string[] {
  return machine.files
    .list(parent)
    .filter((each) => name.test(each))
    .sort((a, b) => compareVersions(b, a))
    .map((each) => pathsOf(machine).join(parent, each))
}

export interface Root {
  root: string
  /** The variable, or the way in which it was found. */
  source: string
}

/** The roots that the job's variables name. One that does not exist is an error. */
export function inheritedRoots(inspection: Inspection, names: readonly string[]): Root[] {
  const paths = pathsOf(inspection.machine)
  return names.flatMap((name) => {
    const root = inspection.variable(name)
    if (root === undefined) return []
    if (paths.isAbsolute(root) && inspection.machine.files.isFolder(root)) {
      return { root: paths.resolve(root), source: name }
    }
    const hint = root.includes(paths.delimiter)
      ? 'It names one folder, and is not a list.'
      : 'Correct it, or unset it.'
    inspection.fail(`${name}=${quoted(root)} is not the full path of a folder that exists.`, hint)
    return []
  })
}

/** The job's values win, so variables that disagree can only be pointed out. */
export function warnIfRootsDiffer(
  inspection: Inspection,
  [chosen, ...others]: readonly Root[],
): void {
  const { files } = inspection.machine
  const other =
    chosen && others.find(({ root }) => files.realPath(root) !== files.realPath(chosen.root))
  if (!other) return
  inspection.warn(
    `${chosen.source} and ${other.source} name different toolkits, ${chosen.root} and ${other.root}. The first is used for what the job leaves unset.`,
    'Set only one of them.',
  )
}
