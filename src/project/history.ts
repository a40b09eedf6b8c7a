import path, { posix } from 'node:path'
import { Failure } from '../diagnostics/failure.js'
import { lazy } from '../collections/collections.js'
import { files } from '../system/files.js'
import type { GitSettings } from '../system/git.js'
import { projectAt, type Project } from './project.js'
import { isRelevant } from './search.js'

/** The project in other commits. Git is loaded and run only when one is asked for. */
export class History {
  readonly git = lazy(async () => {
    const { Git } = await import('../system/git.js')
    return new Git(this.project.root, this.fetchSettings)
  })

  /** The name of the base commit. */
  readonly baseName = lazy(async () => this.project.settings.base ?? this.usualBase())

  readonly base = lazy(async () => this.at(await this.baseName()))

  constructor(
    private readonly project: Project,
    private readonly fetchSettings: GitSettings = [],
  ) {}

  /** In a workflow's checkout, HEAD already has the change, so there the event knows the base. */
  private async usualBase(): Promise<string> {
    const workspace = process.env.GITHUB_WORKSPACE
    const isCheckout =
      workspace && !path.relative(files.realPath(workspace), this.project.root).startsWith('..')
    if (!isCheckout) return 'HEAD'
    const { WorkflowEvent } = await import('./event.js')
    return new WorkflowEvent().base(await this.git())
  }

  async at(revision: string): Promise<Project | Failure> {
    const isNeeded = (file: string): boolean =>
      file === this.project.configFile || isRelevant(posix.basename(file))
    const tree = await (await this.git()).tree(revision, isNeeded)
    return tree instanceof Failure ? tree : projectAt(this.project, tree)
  }
}
