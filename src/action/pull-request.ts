// Decides what goes onto the pull request. github/ then puts it there.
import { createHash } from 'node:crypto'
import { notice, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Invalid } from '../diagnostics/invalid.js'
import { listed } from '../diagnostics/wording.js'
import { COMMENT_LIMIT, type Comment } from '../github/comment.js'
import { publish } from '../github/publish.js'
import { suggestionsFor } from '../github/suggestions.js'
import type { PullRequest } from '../host/event.js'
import type { FileChange } from '../host/write.js'
import { printMarkdown, type MarkdownOptions } from '../report/markdown.js'
import { hasErrors, type Listing, type Report } from '../report/report.js'
import { testChanges } from '../tables/changes.js'
import type { History } from '../tasks/history.js'
import { isBlocked, makePlan, planAlone, type Plan } from '../tasks/plan.js'
import type { Inputs } from './interface.js'

export interface Checking {
  inputs: Inputs
  pull: PullRequest
  history: History
  plan: Plan
  /** With its findings on the head's lines. */
  report: Report
  markdown: Omit<MarkdownOptions, 'limit'>
}

async function changeListings({ history, plan }: Checking): Promise<Listing[]> {
  const base = await history.base()
  const changes =
    base instanceof Invalid ? [] : testChanges((await planAlone(base)).tables, plan.tables)
  const rows = changes.map(({ test, file, change }) => [test, change, file])
  return rows.length > 0
    ? [{ title: 'What this does to the tests', columns: ['Test', 'Change', 'Table'], rows }]
    : []
}

async function commentFor(checking: Checking): Promise<Comment> {
  const { inputs, report, markdown } = checking
  // Steps that check different paths each keep a comment of their own.
  const scope = [inputs['working-directory'], ...inputs.paths].join('\n')
  const id =
    scope === '.' ? '' : ` ${createHash('sha256').update(scope).digest('hex').slice(0, 12)}`
  const text = await printMarkdown(
    { ...report, listings: await changeListings(checking) },
    { ...markdown, limit: COMMENT_LIMIT },
  )
  return {
    marker: `<!-- cmake-rig${id} -->`,
    text,
    mayCreate: inputs.comment === 'always' || hasErrors(report),
  }
}

/** Generated from the head, since the merge has changes that the branch lacks. */
async function fixesFor({
  inputs,
  pull,
  history,
  plan,
}: Checking): Promise<readonly FileChange[] | Diagnostic> {
  if (!inputs.autofix || plan.rewrites.length === 0 || isBlocked(plan)) return []
  const refuse = (cause: string): Diagnostic =>
    warning('github-api', `autofix made no commit: ${cause}.`, {
      hint: 'Run generate on the branch.',
    })
  if (pull.isFork) return refuse("a fork's branch cannot be written to")
  const head = await history.at(pull.headSha)
  if (head instanceof Invalid) return refuse(`the head cannot be read (${head.reason})`)
  const settings = { ...head.settings, force: false, prune: false }
  const own = await makePlan({ ...head, settings }, history)
  if (!('rewrites' in own) || isBlocked(own))
    return refuse('the branch has findings that need a person')
  return own.rewrites.length > 0
    ? own.rewrites
    : refuse('the branch is up to date by itself, and needs the base branch merged in first')
}

/** Returns at most one warning, or a notice of the commit that was made. */
export async function updatePullRequest(checking: Checking): Promise<Diagnostic[]> {
  const { inputs, pull, report } = checking
  const comment = inputs.comment === 'never' ? undefined : await commentFor(checking)
  const suggestions = inputs.suggest ? suggestionsFor(report.diagnostics) : []
  const autofix = await fixesFor(checking)
  const [fixes, refusal] = 'severity' in autofix ? [[], autofix] : [autofix]
  const token = inputs['github-token']
  let failure: Diagnostic | undefined
  if (comment ?? suggestions.length + fixes.length > 0) {
    failure = token
      ? await publish(token, pull, { comment, suggestions, fixes })
      : warning('github-api', 'The pull request was not updated, as github-token is empty.')
  }
  const problem = failure ?? refusal
  if (problem) return [problem]
  const paths = listed(fixes.map(({ path }) => path))
  return paths
    ? [
        notice(
          'github-api',
          `autofix committed ${paths} to ${pull.headBranch}. Pull before you go on.`,
        ),
      ]
    : []
}
