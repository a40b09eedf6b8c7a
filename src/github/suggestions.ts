// Offers corrections for cells as review comments.
import { parsePatch } from 'diff'
import { fullMessage, type Diagnostic } from '../diagnostics/diagnostic.js'
import { groupBy } from '../collections/collections.js'
import type { PullRequest } from './event.js'
import { fenced, prose } from '../report/markdown.js'
import { digestOf } from '../system/digest.js'
import { ONCE, type Octokit } from './client.js'

export interface Suggestion {
  path: string
  line: number
  /** The line as it was checked. */
  original: string
  /** Names the correction wherever its line moves. */
  marker: string
  body: string
}

/** A review with more comments than this can be blocked as abuse. */
const MOST_SUGGESTIONS = 30

/** One suggestion a line, with all of that line's corrections. */
export function suggestionsFor(diagnostics: readonly Diagnostic[]): Suggestion[] {
  const correctable = diagnostics.filter(
    ({ severity, replacement }) => severity === 'error' && replacement !== undefined,
  )
  return [...groupBy(correctable, ({ file, line }) => [file, line].join(':')).values()].flatMap(
    (findings) => {
      const { file: path, line, excerpt: original } = findings[0] ?? {}
      if (!path || !line || !original) return []
      const corrected = findings
        .toSorted((a, b) => (b.column ?? 0) - (a.column ?? 0))
        .reduce(
          (text, { column = 1, endColumn = 1, replacement = '' }) =>
            text.slice(0, column - 1) + replacement + text.slice(endColumn - 1),
          original,
        )
      const digest = digestOf(`${path}\n${original}`, 16)
      const marker = `<!-- cmake-rig suggestion ${digest} -->`
      const reasons = findings.map((finding) => prose(fullMessage(finding)))
      return {
        path,
        line,
        original,
        marker,
        body: [marker, ...reasons, fenced(corrected, 'suggestion')].join('\n\n'),
      }
    },
  )
}

/** The lines that a review may comment on: those of the new side, by number. */
function linesInDiff(patch: string): Map<number, string> {
  const hunks = parsePatch(patch).flatMap((each) => each.hunks)
  return new Map(
    hunks.flatMap(({ newStart, lines }) =>
      lines
        .filter((line) => /^[ +]/.test(line))
        .map((line, index) => [newStart + index, line.slice(1)] as const),
    ),
  )
}

export async function suggest(
  octokit: Octokit,
  pull: PullRequest,
  suggestions: readonly Suggestion[],
): Promise<void> {
  const request = { owner: pull.owner, repo: pull.repo, pull_number: pull.number }
  const paths = new Set(suggestions.map(({ path }) => path))
  const files = await octokit.paginate(octokit.rest.pulls.listFiles, { ...request, per_page: 100 })
  const diffs = new Map(
    files
      .filter(({ filename }) => paths.has(filename))
      .map(({ filename, patch = '' }) => [filename, linesInDiff(patch)]),
  )
  // One line outside the diff would have the whole review refused.
  const placeable = suggestions.filter(
    ({ path, line, original }) =>
      diffs
        .get(path)
        ?.get(line)
        ?.replace(/^\ufeff|\r$/g, '') === original,
  )
  if (placeable.length === 0) return

  const earlier = await octokit.paginate(octokit.rest.pulls.listReviewComments, {
    ...request,
    per_page: 100,
  })
  const made = new Set(earlier.map(({ body }) => body.split(/\r?\n/, 1)[0]))
  const comments = placeable
    .filter(({ marker }) => !made.has(marker))
    .slice(0, MOST_SUGGESTIONS)
    .map(({ path, line, body }) => ({ path, line, side: 'RIGHT', body }))
  if (comments.length === 0) return
  const body = 'cmake-rig suggests corrections for these cells.'
  await octokit.rest.pulls.createReview({
    ...request,
    commit_id: pull.headSha,
    event: 'COMMENT',
    body,
    comments,
    ...ONCE,
  })
}
