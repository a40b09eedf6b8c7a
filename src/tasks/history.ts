import { posix } from 'node:path'
import { Invalid } from '../diagnostics/invalid.js'
import { lazy } from '../host/collections.js'
import type { Git, GitSettings } from '../host/git.js'
import { projectAt, type Project } from '../project/project.js'
import { isRelevant } from '../project/search.js'

/** The project in other commits. Git is loaded and run only when one is asked for. */
export class History {
  readonly git = lazy(async () => {
    const { Git } = await import('../host/git.js')
    return new Git(this.project.root, this.fetchSettings)
  })

  /** The name of the base commit. */
  readonly baseName = lazy(
    async () => this.project.settings.base ?? this.usualBase(await this.git()),
  )

  readonly base = lazy(async () => this.at(await this.baseName()))

  constructor(
    private readonly project: Project,
    private readonly usualBase: (git: Git) => Promise<string> = () => Promise.resolve('HEAD'),
    private readonly fetchSettings: GitSettings = [],
  ) {}

  async at(revision: string): Promise<Project | Invalid> {
    const isNeeded = (path: string): boolean =>
      path === this.project.configFile || isRelevant(posix.basename(path))
    const tree = await (await this.git()).tree(revision, isNeeded)
    return tree instanceof Invalid ? tree : projectAt(this.project, tree)
  }
}
