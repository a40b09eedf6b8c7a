// The history of some files, from `git log`.

export interface LoggedCommit {
  readonly id: string
  /** The nearest earlier commits that changed one of the files. */
  readonly parents: readonly string[]
  /** The files that differ from a parent, each with the id of its content. A deleted file has none. */
  readonly changed: Map<string, string | undefined>
}

/** The settings and flags leave the user's own git config no say in what is printed. */
export const LOG_COMMAND = [
  ...['--literal-pathspecs', '-c', 'log.diffMerges=separate', '-c', 'log.follow=false'],
  ...['log', '--stdin', '--topo-order', '--parents', '--format=commit %H %P', '-z'],
  ...['--raw', '-m', '--root', '--no-abbrev', '--no-renames', '--no-show-signature', '--no-color'],
]

const ENTRY = /\n?(?:commit ([\w ]+)|:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+))\0/gy

/** The commits, each before its parents. */
export function parseLog(output: string): LoggedCommit[] {
  const commits: LoggedCommit[] = []
  for (const [, ids, mode, content, file = ''] of output.matchAll(ENTRY)) {
    const [id = '', ...parents] = ids?.trim().split(' ') ?? []
    const last = commits.at(-1)
    if (ids === undefined) last?.changed.set(file, mode?.startsWith('100') ? content : undefined)
    // A merge is printed once for each parent.
    else if (id !== last?.id) commits.push({ id, parents, changed: new Map() })
  }
  return commits
}
