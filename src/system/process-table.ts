// What Linux tells about processes. On other systems, the answers are empty.
import { groupBy } from '../collections/collections.js'
import { files } from './files.js'

interface ProcessEntry {
  readonly pid: number
  readonly parent: number
  readonly session: number
}

function allProcesses(): ProcessEntry[] {
  return files
    .list('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => {
      const stat = files.read(`/proc/${name}/stat`) ?? ''
      // The fields follow the program's name, which is in parentheses and may contain anything.
      const [, parent, , session] = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
      return { pid: Number(name), parent: Number(parent), session: Number(session) }
    })
}

/** The processes of the session that `leader` has begun, and all their descendants. */
export function familyOf(leader: number): number[] {
  const all = allProcesses()
  const childrenOf = groupBy(all, ({ parent }) => parent)
  const family = new Set(all.filter(({ session }) => session === leader))
  for (const { pid } of family) for (const child of childrenOf.get(pid) ?? []) family.add(child)
  return [...family].map(({ pid }) => pid)
}

/** The numbers of the processors that we may run on. */
export function allowedProcessors(): number[] {
  const list = /^Cpus_allowed_list:(.*)/m.exec(files.read('/proc/self/status') ?? '')?.[1] ?? ''
  return [...list.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, first, last = first]) =>
    Array.from({ length: Number(last) - Number(first) + 1 }, (_, step) => Number(first) + step),
  )
}
