import type { PullRequest } from '../project/event.js'
import type { FileChange } from '../system/write.js'
import type { Octokit } from './client.js'

const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`

/** One commit on top of the head. GitHub refuses it if the branch has moved. */
export async function commitToHead(
  octokit: Octokit,
  pull: PullRequest,
  changes: readonly FileChange[],
): Promise<void> {
  const additions = changes.map(({ path, after }) => ({
    path,
    contents: Buffer.from(after).toString('base64'),
  }))
  await octokit.graphql(MUTATION, {
    input: {
      branch: {
        repositoryNameWithOwner: `${pull.owner}/${pull.repo}`,
        branchName: pull.headBranch,
      },
      expectedHeadOid: pull.headSha,
      // Without the tag, Dependabot stops rebasing a branch that has another author's commit.
      message: {
        headline: 'Regenerate CMake with cmake-rig',
        body: pull.headBranch.startsWith('dependabot/') ? '[dependabot skip]' : '',
      },
      fileChanges: { additions },
    },
  })
}
