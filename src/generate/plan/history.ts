// The commits of the project, each read when it is first asked for.
import path, { posix } from 'node:path'
import { lazy, memoized } from '../../collections/collections.js'
import { Failure } from '../../diagnostics/failure.js'
import { files, leadsOutside } from '../../system/files.js'
import { gitFolderOf, headIn, isCheckout } from '../../system/git-folder.js'
import type { GitSettings } from '../../system/git.js'
import { overlay, treeWith, type Tree } from '../../system/tree.js'
import { projectAt, type Project } from '../../project/project.js'
import { isRelevant } from '../sources/search.js'

/** The project as a commit has it. */
export interface Snapshot extends Project {
  commit: string
}

/** What git knows of the project. Git is loaded and run only when something is asked. */
export class History {
  readonly git = lazy(async () => {
    const { Git } = await import('../../system/git.js')
    return new Git(this.project.root, this.fetchSettings)
  })

  /** The name of the base commit. */
  readonly baseName = lazy(async () => this.project.settings.base ?? this.usualBase())

  readonly base = lazy(async () =>
    this.isInRepository()
      ? this.readBase(await this.baseName())
      : new Failure('this is not a git repository'),
  )

  /** The commit that is checked out. Git itself is asked only if its files do not tell. */
  readonly head = lazy(async () => {
    const folder = gitFolderOf(this.project.root)
    if (folder === undefined) return undefined
    if (!files.exists(path.join(folder, 'reftable'))) return headIn(folder)
    const commit = await (await this.git()).lookUp('HEAD')
    return commit instanceof Failure ? undefined : commit
  })

  /** A commit that the checkout has. Nothing is fetched to find it. */
  readonly atHand = memoized(async (revision: string) => {
    const commit = await (await this.git()).lookUp(revision)
    const snapshot = commit instanceof Failure ? commit : await this.snapshotOf(commit)
    return snapshot instanceof Failure ? undefined : snapshot
  })

  private readonly snapshotOf = memoized(async (commit: string): Promise<Snapshot | Failure> => {
    const tree = await (await this.git()).tree(commit, this.isNeeded)
    return tree instanceof Failure ? tree : { ...(await projectAt(this.project, tree)), commit }
  })

  constructor(
    private readonly project: Project,
    private readonly fetchSettings: GitSettings = [],
  ) {}

  isInRepository(): boolean {
    return isCheckout(this.project.root)
  }

  /** False outside a repository, and in one that is new. */
  async hasCommits(): Promise<boolean> {
    return this.isInRepository() && !(await (await this.git()).isNew())
  }

  async at(revision: string): Promise<Snapshot | Failure> {
    const commit = await (await this.git()).resolve(revision)
    return commit instanceof Failure ? commit : this.snapshotOf(commit)
  }

  /** The commits that the project's files come from: HEAD, and during a merge the other one too. */
  async tipsOf({ commit }: Project): Promise<Snapshot[]> {
    if (!this.isInRepository()) return []
    const theirs = commit === undefined ? (await (await this.git()).openMerge())?.theirs : undefined
    const names = [commit ?? 'HEAD', ...(theirs === undefined ? [] : [theirs])]
    return (await Promise.all(names.map(this.atHand))).flatMap((tip) => tip ?? [])
  }

  /** Fetches the commits between the base and `tip` into a shallow clone. Returns the base, if it is another commit. */
  async deepenToBase(tip: Snapshot): Promise<Snapshot | undefined> {
    const base = await this.base()
    if (base instanceof Failure || base === tip) return undefined
    await (await this.git()).mergeBase(base.commit, tip.commit)
    return base
  }

  /** The project with the files that a sparse checkout leaves out. It is the same if there are none. */
  async withFilesLeftOut(project: Project): Promise<Project | Failure> {
    if (!this.isInRepository()) return project
    const leftOut = await (await this.git()).filesLeftOut(this.isNeeded)
    if (leftOut instanceof Failure) return leftOut
    return leftOut ? { ...project, leftOut, tree: overlay(project.tree, leftOut) } : project
  }

  /** The project with the three versions of its conflicted files, as far as git knows them. */
  async withConflict(project: Project): Promise<Project> {
    if (!this.isInRepository()) return project
    const git = await this.git()
    // The index forgets a conflict when the file is added or committed with its markers.
    const commits = (await git.openMerge()) ?? (await git.mergeOf('HEAD^1', 'HEAD^2'))
    const version = async (stage: number, commit: string | undefined): Promise<Tree> => {
      const staged = await git.conflictedFiles(stage, this.isNeeded)
      const committed = (commit && (await this.atHand(commit))?.tree) || treeWith(new Map())
      return staged instanceof Failure ? committed : overlay(staged, committed)
    }
    const conflict = {
      ancestor: await version(1, commits?.ancestor),
      ours: await version(2, commits?.ours),
      theirs: await version(3, commits?.theirs),
    }
    return { ...project, conflict }
  }

  protected readBase(name: string): Promise<Snapshot | Failure> {
    return this.at(name)
  }

  private readonly isNeeded = (file: string): boolean =>
    file === this.project.configFile || isRelevant(posix.basename(file))

  /** In a workflow's checkout, HEAD already has the change, so there the event knows the base. */
  protected async usualBase(): Promise<string> {
    const workspace = process.env.GITHUB_WORKSPACE
    const isInWorkspace =
      workspace && !leadsOutside(path.relative(files.realPath(workspace), this.project.root))
    if (!isInWorkspace) return 'HEAD'
    const { WorkflowEvent } = await import('../../github/event.js')
    return new WorkflowEvent().base(await this.git())
  }
}
