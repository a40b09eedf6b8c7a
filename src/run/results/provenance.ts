// What a run has tested. A result counts only for those sources, built in that way.
import fs from 'node:fs'
import path from 'node:path'
import { unique } from '../../collections/collections.js'
import { readCache } from '../../cmake/cache.js'
import { warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { Failure } from '../../diagnostics/failure.js'
import { commitOf, uncommittedIn } from '../../system/checkout.js'
import { digestOf } from '../../system/digest.js'
import { attempt, files, leadsOutside } from '../../system/files.js'
import type { CtestArguments } from '../suite/ctest-args.js'
import type { Suite } from '../suite/suite.js'

export interface Provenance {
  /** It is empty where git does not know one. */
  readonly commit: string
  /** A digest of the uncommitted changes to the files that git tracks. It is empty if there are none. */
  readonly changes: string
  /** A digest of the files that git neither tracks nor ignores. Without a commit, of the test programs. */
  readonly files: string
  /** Such as `Release`. */
  readonly configuration: string
  /** A digest of the build's options, the arguments that every test got, and the sanitizer. */
  readonly options: string
  /** The flags that selected the tests. */
  readonly filters: string
}

/** The part that git can tell. */
export interface Checkout extends Pick<Provenance, 'commit' | 'changes' | 'files'> {
  readonly diagnostics: readonly Diagnostic[]
}

const MOST_READ = { bytes: 1024 * 1024, files: 2000 }
const NO_CHECKOUT: Checkout = { commit: '', changes: '', files: '', diagnostics: [] }

/** Files are known by their content. If that would take long, they are known by their size and time. */
function digestOfFiles(folder: string, names: readonly string[]): string {
  const states = names.map((name) => {
    const file = path.resolve(folder, name)
    const status = files.isFile(file) ? attempt(() => fs.statSync(file)) : undefined
    if (!status) return ''
    const isRead = status.size <= MOST_READ.bytes && names.length <= MOST_READ.files
    const content = isRead ? attempt(() => fs.readFileSync(file)) : undefined
    return `${name} ${content ? digestOf(content, 16) : `${status.size} ${status.mtimeMs}`}\n`
  })
  return digestOf(states.join(''), 16)
}

export function warnOfGit(failure: Failure): Diagnostic {
  return warning('bad-report', failure.about('Git cannot tell which commit this is'), {
    hint: 'So reports are not checked against the commit.',
  })
}

/** `outputs` are the files and folders that runs read and write, and that are no sources. */
export async function readCheckout(root: string, outputs: readonly string[]): Promise<Checkout> {
  const unknown = (failure: Failure): Checkout => ({
    ...NO_CHECKOUT,
    diagnostics: [warnOfGit(failure)],
  })
  const commit = await commitOf(root)
  if (commit instanceof Failure) return unknown(commit)
  if (commit === '') return NO_CHECKOUT
  const inside = outputs
    .map((each) => path.relative(root, each))
    .filter((each) => each && !leadsOutside(each))
  const state = await uncommittedIn(root, inside)
  if (state instanceof Failure) return unknown(state)
  return {
    commit,
    changes: state.diff.length > 0 ? digestOf(state.diff, 16) : '',
    files: digestOfFiles(root, state.untracked),
    diagnostics: [],
  }
}

/** Each test's program, and the files that its arguments name, such as a script. */
function digestOfPrograms({ tests }: Suite, build: string): string {
  const named = tests.flatMap(({ command = [], properties: { WORKING_DIRECTORY: folder = '' } }) =>
    command
      .filter((word) => !word.startsWith('-'))
      .map((word) => path.resolve(build, folder, word)),
  )
  return digestOfFiles(build, unique(named).sort())
}

/** It has to be taken before the tests run, since they may write files. */
export function provenanceOf(
  { commit, changes, files: untracked }: Checkout,
  build: string,
  suite: Suite,
  { forTests, filterText }: CtestArguments,
  sanitizer: string | undefined,
): Provenance {
  // Paths and the name of the host differ between runners that build the same thing.
  const options = [...readCache(build, /^(?:BOOL|STRING|UNINITIALIZED)$/)].filter(
    ([name]) => name !== 'SITE',
  )
  return {
    commit,
    changes,
    files: commit ? untracked : digestOfPrograms(suite, build),
    configuration: suite.configuration,
    options: digestOf(JSON.stringify([options, forTests, sanitizer]), 16),
    filters: filterText,
  }
}

/** How an earlier report differs, as words that follow its name. Undefined if it tested the same. */
export function differenceBetween(earlier: Provenance, current: Provenance): string | undefined {
  const differences: [keyof Provenance, string][] = [
    ['commit', 'is of another commit'],
    ['changes', 'was made with other uncommitted changes'],
    ['configuration', 'is of another configuration'],
    ['options', 'was made with other build options, test arguments or another sanitizer'],
    [
      'files',
      current.commit ? 'was made with other untracked files' : 'was made with other test programs',
    ],
  ]
  return differences.find(([key]) => earlier[key] !== current[key])?.[1]
}

/** Such as `commit 0123456789ab with uncommitted changes, configuration Release, all tests` */
export function describe({ commit, changes, configuration, options, filters }: Provenance): string {
  // The reports of release 2.0 have neither options nor filters.
  const withoutFilters = options ? 'no filter' : 'filters that were not recorded'
  return [
    (commit ? `commit ${commit.slice(0, 12)}` : 'an unknown commit') +
      (changes && ' with uncommitted changes'),
    ...(configuration ? [`configuration ${configuration}`] : []),
    filters ? `the tests that ${filters} selects` : withoutFilters,
  ].join(', ')
}
