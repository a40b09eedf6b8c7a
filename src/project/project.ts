// Opens a project: its root, its files and its config.
import path from 'node:path'
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { LIMITS } from '../diagnostics/limits.js'
import { quoted } from '../diagnostics/wording.js'
import { diskTree } from '../system/disk-tree.js'
import { files, leadsOutside, withSlashes } from '../system/files.js'
import { isListed, readSource, type ConflictTrees, type Tree } from '../system/tree.js'
import { CONFIG_NAME, DEFAULT_CONFIG, type Config } from './config.js'
import type { Dialect, Settings } from './settings.js'
import { isCheckout } from '../system/git-folder.js'

export interface Project {
  /** Absolute. */
  root: string
  /** The working directory, absolute. */
  cwd: string
  tree: Tree
  settings: Settings
  /** Relative to the root. Undefined if there is none. */
  configFile: string | undefined
  /** What the file says, with the dialect that was asked for. */
  config: Config
  /** Set if the files are those of a commit, and not those on the disk. */
  commit?: string
  /** The files of `tree` that git knows but a sparse checkout leaves out. They are never written. */
  leftOut?: Tree
  /** What git knows of the outputs that have a merge conflict. */
  conflict?: ConflictTrees
  /** By table: the dialect that import is about to give it. */
  dialects?: ReadonlyMap<string, Dialect>
}

export type Folders = Pick<Project, 'root' | 'cwd'>

function selfAndAncestors(folder: string): string[] {
  const parent = path.dirname(folder)
  return parent === folder ? [folder] : [folder, ...selfAndAncestors(parent)]
}

/** A path as typed in the working directory, made relative to the root. */
export function fromRoot({ root, cwd }: Folders, typed: string): string {
  const absolute = path.resolve(cwd, typed)
  const relative = (to: string): string => withSlashes(path.relative(root, to)) || '.'
  if (!leadsOutside(relative(absolute))) return relative(absolute)
  // The root is a real path, so a path into it through a link only seems to be outside.
  const real = files.isFolder(absolute)
    ? files.realPath(absolute)
    : path.join(files.realPath(path.dirname(absolute)), path.basename(absolute))
  return relative(real)
}

async function loadConfig(
  tree: Tree,
  file: string | undefined,
  { dialect }: Settings,
): Promise<Config | ReportedFailure> {
  let config: Config | ReportedFailure = DEFAULT_CONFIG
  if (file !== undefined) {
    const source = readSource(tree, file, LIMITS.sourceBytes, 'bad-config')
    if (source instanceof Failure) return source
    config = (await import('./config-file.js')).readConfig(source)
  }
  return config instanceof Failure ? config : { ...config, dialect: dialect ?? config.dialect }
}

function badUsage(message: string): ReportedFailure {
  return new ReportedFailure([error('bad-usage', message)])
}

/**
 * The working directory, and the root of the repository that it is in. In an image without git, a
 * workflow's checkout is only the files, and its root is the workspace.
 */
export function findFolders(settings: Pick<Settings, 'working-directory'>): Folders {
  const cwd = files.realPath(path.resolve(settings['working-directory']))
  const folders = selfAndAncestors(cwd)
  const workspace = process.env.GITHUB_WORKSPACE && files.realPath(process.env.GITHUB_WORKSPACE)
  const root = folders.find(isCheckout) ?? folders.find((folder) => folder === workspace)
  return { root: root ?? cwd, cwd }
}

/** Where the config may be, relative to the root. The first that exists counts. */
export function configCandidates({ root, cwd }: Folders, settings: Settings): string[] {
  const named = settings['config-file']
  const folders = selfAndAncestors(cwd)
  const usual = folders
    .slice(0, folders.indexOf(root) + 1)
    .map((each) => path.join(each, CONFIG_NAME))
  return (named === undefined ? usual : [named]).map((file) => fromRoot({ root, cwd }, file))
}

export function noWorkingDirectory(settings: Settings): ReportedFailure {
  return badUsage(`working-directory: there is no folder ${quoted(settings['working-directory'])}.`)
}

/** The project that has these files, with the config that is among them. */
export async function projectOf(
  folders: Folders,
  tree: Tree,
  settings: Settings,
): Promise<Project | ReportedFailure> {
  const named = settings['config-file']
  const candidates = configCandidates(folders, settings)
  // No commit has a file that is outside the root.
  const configTree = candidates.some(leadsOutside) ? diskTree(folders.root) : tree
  const configFile = candidates.find((file) => isListed(configTree, file))
  const misnamed = candidates
    .map((file) => file.replace(/\.yml$/, '.yaml'))
    .find((file) => isListed(configTree, file))
  if (named === undefined && configFile === undefined && misnamed) {
    return badUsage(
      `${misnamed} is not read. Rename it to ${CONFIG_NAME}, or name it in config-file.`,
    )
  }
  if (named !== undefined && configFile === undefined) {
    return badUsage(`config-file: there is no file ${quoted(named)}.`)
  }
  const config = await loadConfig(configTree, configFile, settings)
  return config instanceof Failure ? config : { ...folders, tree, settings, configFile, config }
}

/** Finds the root and reads the config. */
export async function openProject(settings: Settings): Promise<Project | ReportedFailure> {
  if (!files.isFolder(settings['working-directory'])) return noWorkingDirectory(settings)
  const folders = findFolders(settings)
  return projectOf(folders, diskTree(folders.root), settings)
}

/** The project as another commit has it: with that commit's config, if it has a valid one. */
export async function projectAt(project: Project, tree: Tree): Promise<Project> {
  const { configFile, settings } = project
  const hasOwn = configFile !== undefined && isListed(tree, configFile)
  const config = hasOwn ? await loadConfig(tree, configFile, settings) : project.config
  const { root, cwd } = project
  return {
    root,
    cwd,
    settings,
    configFile,
    tree,
    config: config instanceof Failure ? project.config : config,
  }
}
