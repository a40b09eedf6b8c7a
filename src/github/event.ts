// What started the workflow. This reads the payload itself, as @actions/github is slow to load.
import { files } from '../system/files.js'
import type { Git, GitSettings } from '../system/git.js'

export interface PullRequest {
  owner: string
  repo: string
  number: number
  headSha: string
  headBranch: string
  baseSha: string | undefined
  isFork: boolean
  /** Whether GitHub takes the right to write away, whatever the workflow grants. */
  hasReadOnlyToken: boolean
}

interface Payload {
  pull_request?: {
    number: number
    head?: { sha?: string; ref?: string; repo?: { full_name?: string } | null }
    base?: { sha?: string }
  }
  workflow_run?: { head_repository?: { full_name?: string } | null }
  merge_group?: { base_sha?: string }
  before?: string
  repository?: { default_branch?: string }
}

export class WorkflowEvent {
  private readonly payload = JSON.parse(
    files.read(process.env.GITHUB_EVENT_PATH ?? '') || '{}',
  ) as Payload
  readonly repository = process.env.GITHUB_REPOSITORY ?? ''
  readonly server = process.env.GITHUB_SERVER_URL || 'https://github.com'
  /** Under this event the job has a token that can write, also for a fork's pull request. */
  readonly isPullRequestTarget = process.env.GITHUB_EVENT_NAME === 'pull_request_target'

  /** Whether a fork's pull request, or a run for a fork, started this workflow. */
  get isFromFork(): boolean {
    const { pull_request: pull, workflow_run: run } = this.payload
    return (
      Boolean(pull ?? run) &&
      (pull?.head?.repo ?? run?.head_repository)?.full_name !== this.repository
    )
  }

  get pullRequest(): PullRequest | undefined {
    const { number = 0, head, base } = this.payload.pull_request ?? {}
    if (!head?.sha) return undefined
    const [owner = '', repo = ''] = this.repository.split('/')
    const isFork = this.isFromFork
    const hasReadOnlyToken = isFork && !this.isPullRequestTarget
    const { sha: headSha, ref: headBranch = '' } = head
    return {
      owner,
      repo,
      number,
      headSha,
      headBranch,
      baseSha: base?.sha,
      isFork,
      hasReadOnlyToken,
    }
  }

  /** What a file's path is appended to, to link to it. */
  get filesUrl(): string | undefined {
    const commit = this.pullRequest?.headSha ?? process.env.GITHUB_SHA
    return commit && `${this.server}/${this.repository}/blob/${commit}`
  }

  /** Whether the checkout is GitHub's test merge of the pull request. */
  async isMerge(git: Git): Promise<boolean> {
    const [, second] = await git.parents()
    return second !== undefined && second === this.pullRequest?.headSha
  }

  async base(git: Git): Promise<string> {
    const { pull_request: pull, merge_group: group, before, repository } = this.payload
    // The merge can have been made from a later commit of the base branch than the payload names.
    if (pull) {
      return ((await this.isMerge(git)) ? (await git.parents())[0] : pull.base?.sha) ?? 'HEAD'
    }
    if (!before || /[^0]/.test(before)) return group?.base_sha ?? before ?? 'HEAD'
    // A new branch has no "before".
    return repository?.default_branch ? `origin/${repository.default_branch}` : 'HEAD'
  }

  /** Lets git fetch from a checkout that saved no credentials. The empty value drops any that it did. */
  fetchSettings(token: string | undefined): GitSettings {
    if (!token) return []
    const key = `http.${this.server}/.extraheader`
    const header = `AUTHORIZATION: basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`
    return [
      [key, ''],
      [key, header],
    ]
  }
}
