// Decides what goes onto the pull request. github/ then puts it there.
import { isError, notice, warning, type Diagnostic } from '../diagnostics/diagnostic.js'
import { Failure } from '../diagnostics/failure.js'
import { listed } from '../diagnostics/wording.js'
import { COMMENT_LIMIT, type Comment } from '../github/comment.js'
import { publish } from '../github/publish.js'
import { suggestionsFor } from '../github/suggestions.js'
import type { PullRequest, WorkflowEvent } from '../github/event.js'
import type { FileChange } from '../system/write.js'
import { adviceFor } from '../report/advice.js'
import { printMarkdown } from '../report/markdown.js'
import { hasErrors, type Listing } from '../report/report.js'
import { makePlan } from '../generate/plan/make-plan.js'
import { findingsLeft, type Plan } from '../generate/plan/plan.js'
import { ParsedProject } from '../generate/plan/parsed-project.js'
import { testChanges } from '../generate/plan/test-changes.js'
import { baselineKey } from '../generate/outputs/baseline.js'
import { digestOf } from '../system/digest.js'
import type { Inputs } from './interface.js'
import type { Run } from './run.js'

const OUTDATED = 'The comment was left alone, as the pull request has a newer commit.'

interface Review extends Run {
  inputs: Inputs
  event: WorkflowEvent
  pull: PullRequest
}

async function changeListings({ history, plan }: Review): Promise<Listing[]> {
  const base = plan && (await history?.base())
  if (!plan || !base || base instanceof Failure) return []
  const changes = testChanges(await ParsedProject.of(base), plan)
  const rows = changes.map(({ test, file, change }) => [test, change, file])
  const columns = ['Test', 'Change', 'Table']
  return rows.length > 0 ? [{ title: 'What this does to the tests', columns, rows }] : []
}

async function commentFor(review: Review): Promise<Comment> {
  const { inputs, report, invocation, event } = review
  // Steps that check different paths each keep a comment of their own.
  const scope = [inputs['working-directory'], ...inputs.paths].join('\n')
  const id = digestOf(scope, 12)
  // The runner masks secrets in logs and summaries, but not in a comment, so tests' output and commands stay out.
  const diagnostics = report.diagnostics.map((each) => ({
    ...each,
    output: undefined,
    command: undefined,
  }))
  const shown = { ...report, diagnostics, listings: await changeListings(review) }
  return {
    marker: scope === '.' ? '<!-- cmake-rig -->' : `<!-- cmake-rig ${id} -->`,
    text: await printMarkdown(shown, {
      advice: adviceFor(report, invocation),
      filesUrl: event.filesUrl,
      limit: COMMENT_LIMIT,
    }),
    mayCreate: inputs.comment === 'always' || hasErrors(report),
  }
}

/** Generated from the head, since the merge has changes that the branch lacks. */
async function fixesFor({
  inputs,
  event,
  pull,
  history,
  plan,
}: Review): Promise<readonly FileChange[] | Failure> {
  if (!inputs.autofix || !history || !plan?.rewrites.length || findingsLeft(plan).some(isError)) {
    return []
  }
  if (event.isPullRequestTarget) {
    return new Failure('a pull request is only read under pull_request_target')
  }
  if (pull.isFork) return new Failure("a fork's branch cannot be written to")
  const head = await history.at(pull.headSha)
  if (head instanceof Failure) return new Failure(`the head cannot be read (${head.reason})`)
  const settings = { ...head.settings, force: false, prune: false }
  const own = await makePlan({ ...head, settings }, history)
  if (own instanceof Failure || findingsLeft(own).some(isError)) {
    return new Failure('the branch has findings that need a person')
  }
  // A change that the merge does not need would undo what the base branch has done since.
  const needed = new Set(appliedKeys(plan))
  return own.rewrites.length > 0 && appliedKeys(own).every((key) => needed.has(key))
    ? own.rewrites
    : new Failure('the branch needs the base branch merged in first')
}

function appliedKeys({ changes }: Plan): string[] {
  return changes
    .filter(({ action, kind }) => action === 'apply' && kind !== 'port')
    .map(baselineKey)
}

function notUpdated(cause: string): Diagnostic[] {
  return [warning('github-api', `The pull request was not updated, as ${cause}.`)]
}

/** Returns at most one warning, or notices of what was done. */
export async function updatePullRequest(review: Review): Promise<Diagnostic[]> {
  const { inputs, pull, report } = review
  const comment = inputs.comment === 'never' ? undefined : await commentFor(review)
  const suggestions = inputs.suggest ? suggestionsFor(report.diagnostics) : []
  const autofix = await fixesFor(review)
  const fixes = autofix instanceof Failure ? [] : autofix

  const notices: Diagnostic[] = []
  if (comment || suggestions.length > 0 || fixes.length > 0) {
    const token = inputs['github-token']
    if (!token) return notUpdated('github-token is empty')
    const { failure, isOutdated } = await publish(token, pull, { comment, suggestions, fixes })
    if (failure) return [failure]
    if (isOutdated) notices.push(notice('github-api', OUTDATED))
  }
  if (autofix instanceof Failure) {
    return [
      warning('github-api', autofix.about('autofix made no commit'), {
        hint: 'The job summary has the command to run on the branch.',
      }),
    ]
  }
  const paths = listed(fixes.map(({ path }) => path))
  if (paths) notices.push(notice('github-api', `autofix committed ${paths} to ${pull.headBranch}.`))
  return notices
}
