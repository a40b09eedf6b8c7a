// When the workflow must not run the tests.
import { error, notice, type Diagnostic } from '../diagnostics/diagnostic.js'
import { WorkflowEvent } from '../github/event.js'
import type { WorkflowCall } from './call.js'

const FOR_MAINTAINERS =
  'A maintainer can read the change, and then push its commit to a branch of this repository, or run it with allow-forks. If a merge queue tests it, set untested-forks to pass.'

/** Why the tests of this event do not run. It is an error unless the call accepts that. */
export function whyUntested({ values, runners }: WorkflowCall): Diagnostic | undefined {
  if (runners.length === 0) return undefined
  const { isFromFork, isPullRequestTarget } = new WorkflowEvent()
  const report = isFromFork && values['untested-forks'] === 'pass' ? notice : error
  if (isPullRequestTarget) {
    const message =
      'The tests were not run, as under pull_request_target the checkout does not have the change.'
    return report('not-tested', message, {
      hint: 'Run them in a workflow that starts on pull_request.',
    })
  }
  if (!isFromFork || values['allow-forks']) return undefined
  return report('not-tested', 'The tests were not run, as the code comes from a fork.', {
    hint: FOR_MAINTAINERS,
  })
}
