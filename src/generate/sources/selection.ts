// Applies `paths` and `exclude`.
import { posix } from 'node:path'
import { error, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { quoted } from '../../diagnostics/wording.js'
import { leadsOutside } from '../../system/files.js'
import { isListed, withFolders } from '../../system/tree.js'
import { fromRoot, type Project } from '../../project/project.js'
import { outputsOf, TABLE_NAME } from './search.js'

/** Which files a run is about. */
export interface Selection {
  isExcluded: (path: string) => boolean
  /** Whether `paths` covers the file, by its own name, its output's or a folder's. */
  isNamed(path: string): boolean
  isSelected(path: string): boolean
}

function namesFor(path: string): string[] {
  return [...outputsOf(path), ...withFolders(path)]
}

async function excluder(project: Project): Promise<(path: string) => boolean> {
  const { settings, config, configFile = '.' } = project
  const globs = settings.exclude ?? config.exclude
  if (globs.length === 0) return () => false
  const configFolder = configFile.startsWith('../') ? '.' : posix.dirname(configFile)
  const base = settings.exclude ? fromRoot(project, '.') : configFolder
  const { default: picomatch } = await import('picomatch')
  const patterns = globs.map((glob) => posix.join('.', glob).replace(/\/$/, ''))
  const matches = picomatch(patterns, { dot: true, nonegate: true })
  return (path) => withFolders(path).some((each) => matches(posix.relative(base, each)))
}

export async function select(project: Project): Promise<Selection> {
  const named = new Set(project.settings.paths.map((path) => fromRoot(project, path)))
  const isExcluded = await excluder(project)
  const isNamed = (path: string): boolean =>
    named.size === 0 || namesFor(path).some((name) => named.has(name))
  const isSelected = (path: string): boolean =>
    isNamed(path) && !isExcluded(path) && !project.leftOut?.hasFile(path)
  return { isExcluded, isNamed, isSelected }
}

/** An error for each of `paths` that covers no source, since a typo must not pass as clean. */
export function unusedPaths(project: Project, sources: readonly string[]): Diagnostic[] {
  const { paths } = project.settings
  const covering = new Set(paths.length > 0 ? sources.flatMap(namesFor) : [])
  return paths
    .filter((path) => !covering.has(fromRoot(project, path)))
    .map((path) => {
      const relative = fromRoot(project, path)
      if (leadsOutside(relative)) {
        return error('bad-usage', `paths: ${quoted(path)} is outside the root, ${project.root}.`)
      }
      return relative === '.' || isListed(project.tree, relative)
        ? nothingToCheck(`in ${quoted(path)}`)
        : error('bad-usage', `paths: there is no file or folder ${quoted(path)}.`)
    })
}

export function nothingToCheck(where: string): Diagnostic {
  return error('nothing-to-check', `There is nothing to check ${where}.`, {
    hint:
      `A table is named ${TABLE_NAME} and a manifest NAME.rules.yml. Dot-folders, node_modules, ` +
      'build trees and nested checkouts are not searched. In a workflow, check the code out first.',
  })
}
