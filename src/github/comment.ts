// Keeps one comment on the pull request up to date.
import type { PullRequest } from './event.js'
import { ONCE, type Octokit } from './client.js'

/** GitHub refuses a body of more than 65,536 characters. */
export const COMMENT_LIMIT = 65_000
const JOB_TOKEN_LOGIN = 'github-actions[bot]'

/** REST has no "who am I" for a job's token, and GraphQL may leave out the `[bot]`. */
async function ownLogins(octokit: Octokit): Promise<string[]> {
  try {
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>(
      'query { viewer { login } }',
    )
    return [viewer.login, `${viewer.login}[bot]`]
  } catch {
    return [JOB_TOKEN_LOGIN]
  }
}

export interface Comment {
  /** A hidden first line, by which later runs find it. */
  marker: string
  text: string
  /** False to edit an earlier comment only. */
  mayCreate: boolean
}

/** Only a run for the newest commit writes. Any other is `outdated`. */
export async function keepComment(
  octokit: Octokit,
  pull: PullRequest,
  { marker, text, mayCreate }: Comment,
): Promise<'done' | 'outdated'> {
  const { owner, repo, number: issue_number } = pull
  const body = `${marker}\n${text}`
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    owner,
    repo,
    issue_number,
    per_page: 100,
  })
  const marked = all.filter((comment) => comment.body?.startsWith(marker))
  const logins = marked.length > 0 ? await ownLogins(octokit) : []
  const own = marked.find(({ user }) => logins.includes(user?.login ?? ''))
  const needsWriting = own ? own.body?.trim() !== body.trim() : mayCreate
  if (!needsWriting) return 'done'

  const { data: now } = await octokit.rest.pulls.get({ owner, repo, pull_number: issue_number })
  if (now.head.sha !== pull.headSha) return 'outdated'
  if (own) await octokit.rest.issues.updateComment({ owner, repo, comment_id: own.id, body })
  else await octokit.rest.issues.createComment({ owner, repo, issue_number, body, ...ONCE })
  return 'done'
}
