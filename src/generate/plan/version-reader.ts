// Reads an earlier version of the project, or of one pair, to compare it with the files of today.
import { memoized } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { DEFAULT_CONFIG, type Config } from '../../project/config.js'
import { projectAt } from '../../project/project.js'
import { leadsOutside } from '../../system/files.js'
import { textOrNothing, type Tree } from '../../system/tree.js'
import { Comparison } from '../agreement/comparison.js'
import type { Pair } from '../outputs/pair.js'
import { EarlierVersion } from './earlier-version.js'
import type { Snapshot } from './history.js'
import { ParsedProject } from './parsed-project.js'

export class VersionReader {
  /** The project in a whole commit. */
  readonly earlierAt = memoized(async (snapshot: Snapshot) => {
    const { dialects } = this.now.project
    return new EarlierVersion(await ParsedProject.of({ ...snapshot, dialects }), this.now)
  })

  /** By the text of the config file. */
  private readonly configs = new Map<string, Config>()

  constructor(readonly now: ParsedProject) {}

  /** `tree` has just the files of one pair, in which the source was called `file`. */
  async compareWith(tree: Tree, pair: Pair, file: string): Promise<Comparison | undefined> {
    const parsed = await ParsedProject.of({
      ...this.now.project,
      leftOut: undefined,
      conflict: undefined,
      tree,
      config: await this.configIn(tree),
    })
    const earlier = parsed.pairOf(file)
    return earlier instanceof Failure ? undefined : new Comparison(pair, earlier)
  }

  /** A version that has no config file was written without one. But no version has a file outside the root. */
  private async configIn(tree: Tree): Promise<Config> {
    const { project } = this.now
    const { configFile, config } = project
    if (configFile === undefined || leadsOutside(configFile)) return config
    const text = textOrNothing(tree, configFile)
    const withoutFile = { ...project, config: { ...DEFAULT_CONFIG, dialect: config.dialect } }
    const known = this.configs.get(text) ?? (await projectAt(withoutFile, tree)).config
    this.configs.set(text, known)
    return known
  }
}
