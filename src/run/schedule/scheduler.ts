// Decides which job starts next. It has no clock and does no input or output: it is only told when
// a job has finished.
import type { Allocation, ResourceRequest, Resources } from './resources.js'

export interface Schedulable {
  readonly requests: readonly ResourceRequest[]
  /** The jobs that have to finish first. Those that are not scheduled do not count. */
  readonly after: readonly Schedulable[]
}

export interface Start<Job> {
  readonly job: Job
  readonly allocation: Allocation
  /** A request that can never be met. The job then has nothing, and should fail. */
  readonly impossible?: ResourceRequest
}

interface Waiting<Job> {
  readonly job: Job
  /** The lowest starts first. */
  readonly rank: number
  /** How many of its `after` have not finished. */
  blockers: number
  readonly followers: Waiting<Job>[]
}

/** Jobs that could start, and that ask for the same. If the first does not fit, none of them does. */
interface Queue<Job> {
  readonly key: string
  readonly impossible: ResourceRequest | undefined
  /** The first to start is at the end. */
  readonly waiting: Waiting<Job>[]
}

const nextRankOf = <Job>({ waiting }: Queue<Job>): number => waiting.at(-1)?.rank ?? Infinity

/** Keeps a list sorted, with the highest rank first. */
function insertByRank<T>(list: T[], item: T, rankOf: (item: T) => number): void {
  let [low, high] = [0, list.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (rankOf(list[middle] as T) > rankOf(item)) low = middle + 1
    else high = middle
  }
  list.splice(low, 0, item)
}

export class Scheduler<Job extends Schedulable> {
  private readonly all = new Map<Schedulable, Waiting<Job>>()
  private readonly queueByKey = new Map<string, Queue<Job>>()
  /** The queues that are not empty. The one whose job comes first is at the end. */
  private readonly queues: Queue<Job>[] = []

  /** `jobs` are in the order in which they should start. One that does not fit lets later ones pass. */
  constructor(
    jobs: readonly Job[],
    private readonly resources: Resources,
  ) {
    jobs.forEach((job, rank) => this.all.set(job, { job, rank, blockers: 0, followers: [] }))
    for (const waiting of this.all.values()) {
      for (const other of new Set(waiting.job.after)) {
        if (this.all.get(other)?.followers.push(waiting)) waiting.blockers++
      }
    }
    this.release([...this.all.values()])
  }

  /** Whether any job waits only for resources. */
  hasReadyJobs(): boolean {
    return this.queues.length > 0
  }

  /** The first job that can start now, with the resources that it has been given. */
  next(): Start<Job> | undefined {
    for (let index = this.queues.length - 1; index >= 0; index--) {
      const queue = this.queues[index]
      const job = queue?.waiting.at(-1)?.job
      const allocation = job && (queue.impossible ? [] : this.resources.take(job.requests))
      if (!job || !allocation) continue
      queue.waiting.pop()
      this.queues.splice(index, 1)
      if (queue.waiting.length > 0) insertByRank(this.queues, queue, nextRankOf)
      else this.queueByKey.delete(queue.key)
      return { job, allocation, impossible: queue.impossible }
    }
    return undefined
  }

  /** Undoes `next`. */
  putBack({ job, allocation }: Start<Job>): void {
    this.resources.giveBack(job.requests, allocation)
    this.release([this.all.get(job) ?? []].flat())
  }

  /** Runs `again` in place of `job`, before all others. False if a job that waits for `job` has been let go. */
  repeat(job: Job, again: Job): boolean {
    const followers = this.all.get(job)?.followers
    if (!followers || followers.some(({ blockers }) => blockers === 0)) return false
    for (const follower of followers) follower.blockers++
    const waiting = { job: again, rank: -1, blockers: 0, followers }
    this.all.set(again, waiting)
    this.release([waiting])
    return true
  }

  finish({ job, allocation }: Start<Job>): void {
    this.resources.giveBack(job.requests, allocation)
    const followers = this.all.get(job)?.followers ?? []
    for (const follower of followers) follower.blockers--
    this.release(followers)
  }

  /** Queues those of the jobs that wait for no other. */
  private release(jobs: readonly Waiting<Job>[]): void {
    const released = jobs.filter(({ blockers }) => blockers === 0)
    // From the last to the first, each one goes to the end of its queue, which is quick.
    for (const waiting of released.reverse()) {
      insertByRank(this.queueFor(waiting.job).waiting, waiting, ({ rank }) => rank)
    }
    if (released.length > 0) this.queues.sort((a, b) => nextRankOf(b) - nextRankOf(a))
  }

  private queueFor({ requests }: Job): Queue<Job> {
    const key = JSON.stringify(requests)
    let queue = this.queueByKey.get(key)
    if (!queue) {
      queue = { key, impossible: this.resources.impossibleOf(requests), waiting: [] }
      this.queueByKey.set(key, queue)
      this.queues.push(queue)
    }
    return queue
  }
}
