import path from 'node:path'
import { error, type Diagnostic } from '../diagnostics/diagnostic.js'
import { LIMITS } from '../diagnostics/limits.js'
import { SourceText } from '../diagnostics/source-text.js'
import { quoted } from '../diagnostics/wording.js'
import { diskTree } from '../system/disk-tree.js'
import { files, withSlashes } from '../system/files.js'
import { isListed, readSource, type Tree } from '../system/tree.js'
import { CONFIG_NAME, DEFAULT_CONFIG, type Config } from './config.js'
import type { Settings } from './settings.js'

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
}

function selfAndAncestors(folder: string): string[] {
  const parent = path.dirname(folder)
  return parent === folder ? [folder] : [folder, ...selfAndAncestors(parent)]
}

/** A path as typed in the working directory, made relative to the root. */
export function fromRoot({ root, cwd }: Pick<Project, 'root' | 'cwd'>, typed: string): string {
  const absolute = path.resolve(cwd, typed)
  const relative = (to: string): string => withSlashes(path.relative(root, to)) || '.'
  if (!relative(absolute).startsWith('../')) return relative(absolute)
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
): Promise<Config | Diagnostic[]> {
  let config: Config | Diagnostic[] = DEFAULT_CONFIG
  if (file !== undefined) {
    const source = readSource(tree, file, LIMITS.sourceBytes, 'bad-config')
    if (!(source instanceof SourceText)) return [source]
    config = (await import('./config-file.js')).readConfig(source)
  }
  return Array.isArray(config) ? config : { ...config, dialect: dialect ?? config.dialect }
}

/** Finds the root and reads the config. */
export async function openProject(settings: Settings): Promise<Project | Diagnostic[]> {
  const typed = settings['working-directory']
  if (!files.isFolder(typed)) {
    return [error('bad-usage', `working-directory: there is no folder ${quoted(typed)}.`)]
  }
  const cwd = files.realPath(path.resolve(typed))
  const folders = selfAndAncestors(cwd)
  const root = folders.find((folder) => files.exists(path.join(folder, '.git'))) ?? cwd
  const tree = diskTree(root)

  const named = settings['config-file']
  const usual = folders
    .slice(0, folders.indexOf(root) + 1)
    .map((each) => path.join(each, CONFIG_NAME))
  const configFile = (named === undefined ? usual : [named])
    .map((file) => fromRoot({ root, cwd }, file))
    .find((file) => isListed(tree, file))
  if (named !== undefined && configFile === undefined) {
    return [error('bad-usage', `config-file: there is no file ${quoted(named)}.`)]
  }
  const config = await loadConfig(tree, configFile, settings)
  return Array.isArray(config) ? config : { root, cwd, tree, settings, configFile, config }
}

/** The project as another commit has it: with that commit's config, if it has a valid one. */
export async function projectAt(project: Project, tree: Tree): Promise<Project> {
  const { configFile, settings } = project
  const hasOwn = configFile !== undefined && isListed(tree, configFile)
  const config = hasOwn ? await loadConfig(tree, configFile, settings) : project.config
  return { ...project, tree, config: Array.isArray(config) ? project.config : config }
}
