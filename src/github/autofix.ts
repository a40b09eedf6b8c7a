// Commits generated files to the pull request's branch.
import type { PullRequest } from './event.js'
import type { FileChange } from '../system/write.js'
import { ONCE, type ApiFailure, type Octokit } from './client.js'

const HEADLINE = 'Regenerate CMake with cmake-rig'

const MUTATION = `mutation ($input: CreateCommitOnBranchInput!) {
  createCommitOnBranch(input: $input) { commit { oid } }
}`

const TIP_QUERY = `query ($owner: String!, $repo: String!, $ref: String!) {
  repository(owner: $owner, name: $repo) {
    ref(qualifiedName: $ref) {
      target { ... on Commit { messageHeadline parents(first: 1) { nodes { oid } } } }
    }
  }
}`

interface TipAnswer {
  repository: {
    ref: { target: { messageHeadline: string; parents: { nodes: { oid: string }[] } } } | null
  }
}

/** Whether the branch now ends in our commit, on top of the head that was checked. */
async function isCommitted(octokit: Octokit, pull: PullRequest): Promise<boolean> {
  const variables = { owner: pull.owner, repo: pull.repo, ref: `refs/heads/${pull.headBranch}` }
  const { repository } = await octokit.graphql<TipAnswer>(TIP_QUERY, variables)
  const tip = repository.ref?.target
  return tip?.messageHeadline === HEADLINE && tip.parents.nodes[0]?.oid === pull.headSha
}

/** One commit on top of the head. GitHub refuses it if the branch has moved. */
async function commitToHead(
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
        headline: HEADLINE,
        body: pull.headBranch.startsWith('dependabot/') ? '[dependabot skip]' : '',
      },
      fileChanges: { additions },
    },
    ...ONCE,
  })
}

/** The operation that makes the commit. It may be tried several times. */
export function committing(
  pull: PullRequest,
  changes: readonly FileChange[],
): (octokit: Octokit) => Promise<void> {
  // After a server fault the commit may be there all the same, at once or a little later.
  let wasAnswerLost = false
  return async (octokit) => {
    try {
      await commitToHead(octokit, pull, changes)
    } catch (thrown) {
      wasAnswerLost ||= ((thrown as ApiFailure).status ?? 0) >= 500
      if (!wasAnswerLost || !(await isCommitted(octokit, pull))) throw thrown
    }
  }
}
