// What the system tells about processes. Only Linux has /proc, so elsewhere most answers are empty.
import { groupBy } from '../collections/collections.js'
import { Failure } from '../diagnostics/failure.js'
import { catchSystemError, files } from './files.js'

export interface ProcessEntry {
  readonly pid: number
  /** The start of its program's name. */
  readonly name: string
  readonly parent: number
  readonly session: number
  /** False if it has ended, and only waits for its parent to notice. */
  readonly isAlive: boolean
}

/** Whether no process has this id. One that belongs to another user refuses the question, and so is there. */
export function hasEnded(pid: number): boolean {
  if (!Number.isInteger(pid) || pid >= 2 ** 31) return true
  const answer = catchSystemError(() => process.kill(pid, 0))
  return answer instanceof Failure && answer.reason.includes('ESRCH')
}

export function processIds(): number[] {
  return files.list('/proc').map(Number).filter(Boolean)
}

/** Undefined if there is no such process. */
export function readProcess(pid: number): ProcessEntry | undefined {
  // The program's name is in parentheses, and may contain anything.
  const fields = /^\d+ \((.*)\) (\S) (\d+) \d+ (\d+)/s.exec(files.read(`/proc/${pid}/stat`) ?? '')
  if (!fields) return undefined
  const [, name = '', state, parent, session] = fields
  return { pid, name, parent: Number(parent), session: Number(session), isAlive: state !== 'Z' }
}

/** The value that a variable had when the process started its program. */
export function variableOf(pid: number, name: string): string | undefined {
  const entries = files.read(`/proc/${pid}/environ`)?.split('\0')
  return entries?.find((entry) => entry.startsWith(`${name}=`))?.slice(name.length + 1)
}

export function fileLockLimitOf(pid: number): string | undefined {
  return /^Max file locks +(\S+)/m.exec(files.read(`/proc/${pid}/limits`) ?? '')?.[1]
}

/** The processes of the session that `leader` has begun, and all their descendants. */
export function familyOf(leader: number): number[] {
  const all = processIds().flatMap((pid) => readProcess(pid) ?? [])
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
