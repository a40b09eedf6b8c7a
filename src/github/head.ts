// A pull request's head as a project. It is read through git, and the checkout plays no part.
import { posix } from 'node:path'
import { error } from '../diagnostics/diagnostic.js'
import { Failure, ReportedFailure } from '../diagnostics/failure.js'
import { Git, type GitSettings } from '../system/git.js'
import type { PullRequest } from './event.js'
import { History, type Snapshot } from '../generate/plan/history.js'
import {
  configCandidates,
  findFolders,
  fromRoot,
  noWorkingDirectory,
  projectOf,
  type Project,
} from '../project/project.js'
import { isRelevant } from '../generate/sources/search.js'
import type { Settings } from '../project/settings.js'
import { isCheckout } from '../system/git-folder.js'

export interface Head {
  project: Project
  history: History
}

class HeadHistory extends History {
  constructor(
    project: Project,
    fetchSettings: GitSettings,
    private readonly pull: PullRequest,
  ) {
    super(project, fetchSettings)
  }

  /** The head lacks what the base branch has done since they parted. That is no edit of the head's. */
  protected override async readBase(name: string): Promise<Snapshot | Failure> {
    const git = await this.git()
    const tip = await git.resolve(name)
    const shared = tip instanceof Failure ? tip : await git.mergeBase(tip, this.pull.headSha)
    return shared instanceof Failure ? shared : this.at(shared)
  }

  protected override usualBase(): Promise<string> {
    return Promise.resolve(this.pull.baseSha ?? 'HEAD')
  }
}

function unreadable(failure: Failure): ReportedFailure {
  const message = failure.about("The pull request's head cannot be read, so nothing was checked")
  const hint =
    'Check the base branch out with git first, and give github-token the permission "contents: read".'
  return new ReportedFailure([error('bad-base', message, { hint })])
}

export async function openHead(
  settings: Settings,
  pull: PullRequest | undefined,
  fetchSettings: GitSettings,
): Promise<Head | ReportedFailure> {
  if (!pull) return unreadable(new Failure('the event does not name it'))
  const folders = findFolders(settings)
  if (!isCheckout(folders.root)) {
    return unreadable(new Failure('this is not a git repository'))
  }
  const git = new Git(folders.root, fetchSettings)
  const commit = await git.resolve(pull.headSha)
  if (commit instanceof Failure) return unreadable(commit)
  const configs = configCandidates(folders, settings)
  const isNeeded = (file: string): boolean =>
    configs.includes(file) || isRelevant(posix.basename(file))
  const tree = await git.tree(commit, isNeeded)
  if (tree instanceof Failure) return unreadable(tree)

  const cwd = fromRoot(folders, '.')
  if (cwd !== '.' && tree.list(cwd).size === 0) return noWorkingDirectory(settings)
  const project = await projectOf(folders, tree, settings)
  if (project instanceof Failure) return project
  return { project: { ...project, commit }, history: new HeadHistory(project, fetchSettings, pull) }
}
