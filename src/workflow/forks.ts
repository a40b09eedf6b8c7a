// When the workflow must not run the tests.
import { error, notice, type Diagnostic } from '../diagnostics/diagnostic.js'
import { files } from '../system/files.js'
import type { Call } from './call.js'

interface Payload {
  pull_request?: { number?: number; head?: { repo?: { full_name?: string } | null } }
  workflow_run?: { head_repository?: { full_name?: string } | null }
}

const FOR_MAINTAINERS =
  'A maintainer can read the change, and then push its commit to a branch of this repository, or run it with allow-forks. If a merge queue tests it, set untested-forks to pass.'

/** Why the tests of this event do not run. It is an error unless the call accepts that. */
export function whyUntested({ values, runners }: Call): Diagnostic | undefined {
  if (runners.length === 0) return undefined
  const { GITHUB_EVENT_PATH = '', GITHUB_EVENT_NAME, GITHUB_REPOSITORY } = process.env
  const { pull_request: pull, workflow_run: run } = JSON.parse(
    files.read(GITHUB_EVENT_PATH) || '{}',
  ) as Payload
  const isFork =
    Boolean(pull ?? run) &&
    (pull?.head?.repo ?? run?.head_repository)?.full_name !== GITHUB_REPOSITORY
  const report = isFork && values['untested-forks'] === 'pass' ? notice : error
  if (GITHUB_EVENT_NAME === 'pull_request_target') {
    const message =
      'The tests were not run, as under pull_request_target the checkout does not have the change.'
    return report('not-tested', message, {
      hint: 'Run them in a workflow that starts on pull_request.',
    })
  }
  if (!isFork || values['allow-forks']) return undefined
  return report('not-tested', 'The tests were not run, as the code comes from a fork.', {
    hint: FOR_MAINTAINERS,
  })
}
