// Sends the comment, the suggestions and the autofix commit, and explains a refusal.
import { warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { listed, quoted } from '../diagnostics/wording.js'
import type { PullRequest } from './event.js'
import type { FileChange } from '../system/write.js'
import { committing } from './autofix.js'
import { Client, type ApiFailure, type Octokit } from './client.js'
import { keepComment, type Comment } from './comment.js'
import { suggest, type Suggestion } from './suggestions.js'

/** What to put on a pull request. */
export interface Publication {
  comment: Comment | undefined
  suggestions: readonly Suggestion[]
  fixes: readonly FileChange[]
}

export interface Published {
  /** The one warning, if anything could not be done. */
  failure?: Diagnostic
  /** Whether the comment was left to the run of a newer commit. */
  isOutdated: boolean
}

type Feature = 'comment' | 'suggest' | 'autofix'

const FORK_ADVICE =
  "A fork's pull request gets a read-only token, except under pull_request_target. The annotations and the job summary have every finding."
const PROTECTED_ADVICE =
  "The branch is protected, and this token may not commit to it. Run the job summary's command, or give a github-token that may bypass the rule."

function adviceFor(
  failure: ApiFailure,
  features: readonly Feature[],
  { hasReadOnlyToken }: PullRequest,
): string {
  const { status, message, response, errors = [] } = failure
  const types = errors.map(({ type }) => type)
  const isLimited =
    status === 429 ||
    /rate limit/i.test(message) ||
    response?.headers?.['retry-after'] !== undefined
  if (isLimited) return "GitHub's rate limit was reached. Run the job again later."
  // A ruleset has another error type than classic protection, so its message has to tell.
  const isProtected =
    types.includes('BRANCH_PROTECTION_RULE_VIOLATION') ||
    /protected branch|rule violation/i.test(message)
  if (isProtected) return PROTECTED_ADVICE
  if (types.includes('STALE_DATA') || status === 422) {
    return 'The pull request has probably moved on, and its next run will try again.'
  }
  if (status === 401) return 'github-token is not valid.'
  if (status !== 403 && status !== 404 && !types.includes('FORBIDDEN')) {
    return 'Run the job again later.'
  }
  if (hasReadOnlyToken) return FORK_ADVICE
  const scopes = new Set(
    features.map((feature) => (feature === 'autofix' ? 'contents' : 'pull-requests')),
  )
  return `Grant the job ${[...scopes].map((scope) => `"${scope}: write"`).join(' and ')}.`
}

export async function publish(
  token: string,
  pull: PullRequest,
  { comment, suggestions, fixes }: Publication,
): Promise<Published> {
  let isOutdated = false
  const operations = new Map<Feature, (octokit: Octokit) => Promise<void>>()
  if (comment) {
    operations.set('comment', async (octokit) => {
      isOutdated = (await keepComment(octokit, pull, comment)) === 'outdated'
    })
  }
  if (suggestions.length > 0) {
    operations.set('suggest', (octokit) => suggest(octokit, pull, suggestions))
  }
  // Last, since it moves the head that the others speak of.
  if (fixes.length > 0) operations.set('autofix', committing(pull, fixes))

  const client = new Client(token)
  const failures = new Map<Feature, ApiFailure>()
  for (const [feature, operation] of operations) {
    const failure = client.hasTime
      ? await client.attempt(operation)
      : { message: 'the time was up' }
    if (failure) failures.set(feature, failure)
  }
  const [first] = failures.values()
  if (!first) return { isOutdated }
  const features = [...failures.keys()]
  const answer = quoted(first.message.replaceAll(token, '***').replace(/\s+/g, ' '))
  const message = `${listed(features)} could not be done. GitHub's API answered ${first.status ? `${first.status}, ` : ''}${answer}.`
  const hint = adviceFor(first, features, pull)
  return { failure: warning('github-api', message, { hint }), isOutdated }
}
