// Tells a bad card from broken tests, and chooses the GPUs for a retry. It does no input or output.
//
// When three tests in a row fail on one GPU, that GPU is on trial: it gets no more tests, and the
// three run again elsewhere. If they all pass there, it is faulty. If one fails, it is used again.
import { error, warning, type Diagnostic } from '../../diagnostics/diagnostic.js'
import { counted, listed } from '../../diagnostics/wording.js'
import type { DeviceMasks } from '../../environment/device-masks.js'
import type { Execution } from '../results/events.js'
import type { Attempt } from '../results/results.js'
import type { ListedTest } from '../suite/listing.js'
import { POOLS } from './capacity.js'
import type { Job } from './jobs.js'

const FAILURES_IN_A_ROW = 3
/** When more tests than this fail, the build is broken, and running them again only holds the GPUs. */
export const MOST_RETRIED = 100

interface CardRecord {
  readonly gpu: number
  /** Cards of one model give the same results. */
  readonly model: string
  state: 'in use' | 'busy' | 'on trial' | 'faulty'
  /** The tests that have failed on it alone, since one last passed. */
  streak: Job[]
  hasPassedAny: boolean
  /** During its trial, the tests that still have to pass elsewhere. */
  witnesses: Set<ListedTest>
}

/** Starts `again` at once, in place of `job`. Returns false if it is too late for that. */
export type RunAgain = (job: Job, again: Job) => boolean

export interface HealthSettings {
  readonly masks: DeviceMasks
  readonly retries: number
  readonly minGpus: number
  /** The most GPUs that one test needs. */
  readonly largestNeed: number
  readonly busy: readonly number[]
}

export class GpuHealth {
  private readonly cards: CardRecord[]
  /** For each test, its failures with the GPUs that each had. */
  private readonly failures = new Map<ListedTest, Map<Attempt, readonly number[]>>()
  /** The tests that have used one of their retries in a trial. */
  readonly retriedAtOnce = new Set<ListedTest>()

  constructor(private readonly settings: HealthSettings) {
    this.cards = settings.masks.devices.map(({ name, arch = '' }, gpu) => ({
      gpu,
      model: `${name} ${arch}`,
      state: settings.busy.includes(gpu) ? 'busy' : 'in use',
      streak: [],
      hasPassedAny: false,
      witnesses: new Set(),
    }))
  }

  /** The GPUs that get no tests now. None is kept back that the largest test could not do without. */
  setAside(): Set<number> {
    const out = this.cards
      .filter(({ state }) => state !== 'in use')
      .sort((a, b) => Number(b.state === 'faulty') - Number(a.state === 'faulty'))
    const spare = this.cards.length - Math.max(1, this.settings.largestNeed)
    return new Set(out.slice(0, Math.max(0, spare)).map(({ gpu }) => gpu))
  }

  /** Learns from a test's turn. */
  record(job: Job, gpus: readonly number[], execution: Execution, runAgain: RunAgain): void {
    const { test } = job
    const hasPassed = execution.outcome === 'passed'
    const hasFailed = execution.outcome === 'failed' && execution.hasRun
    if (hasFailed && gpus.length > 0) {
      this.failures.set(
        test,
        (this.failures.get(test) ?? new Map<Attempt, readonly number[]>()).set(execution, gpus),
      )
    }
    const tried = this.cards.find(({ witnesses }) => witnesses.has(test))
    if (tried) this.hear(tried, test, hasPassed)
    if (hasFailed && this.failures.get(test)?.size !== 1) this.clearOthers(test, gpus)
    const card = gpus.length === 1 ? this.cards[gpus[0] ?? -1] : undefined
    if (card && hasPassed) {
      card.hasPassedAny = true
      if (card.state === 'in use') card.streak = []
    }
    // A test that has failed before says nothing new about a card.
    if (card?.state !== 'in use' || !hasFailed || this.failures.get(test)?.size !== 1) return
    if (card.streak.push(job) >= FAILURES_IN_A_ROW) this.beginTrial(card, runAgain)
  }

  /** The job, for GPUs of the model that it has failed on. If there are enough, it has not failed on them. */
  retryOf(job: Job): Job {
    const attempts = [...(this.failures.get(job.test)?.values() ?? [])]
    const [first] = attempts
    if (!first || job.planned.need === 'all') return job
    const models = new Set(first.map((gpu) => this.cards[gpu]?.model))
    const alike = this.cards.filter(
      ({ model, state }) => models.size === 1 && models.has(model) && state === 'in use',
    )
    const untried = alike.filter(({ gpu }) => !attempts.flat().includes(gpu))
    const choices = [untried.filter(({ streak }) => streak.length === 0), untried, alike]
    const chosen = choices.find((cards) => cards.length >= first.length)
    return onlyOn(job, chosen?.map(({ gpu }) => gpu) ?? first)
  }

  /** Whether a failed attempt had a faulty card. */
  isExcused(test: ListedTest, attempt: Attempt): boolean {
    return (
      this.failures
        .get(test)
        ?.get(attempt)
        ?.some((gpu) => this.cards[gpu]?.state === 'faulty') ?? false
    )
  }

  findings(): Diagnostic[] {
    const { masks, minGpus, retries } = this.settings
    const describe = ({ gpu, streak }: CardRecord): string =>
      `GPU ${masks.labels[gpu] ?? gpu} failed ${counted(streak.length, 'test')} in a row (${listed(
        streak.map(({ test }) => test.name),
        3,
      )})`
    const faulty = this.cards.filter(({ state }) => state === 'faulty')
    const findings = faulty.map((card) =>
      warning(
        'gpu-faulty',
        `${describe(card)}, which then passed on other GPUs. It was set aside.`,
      ),
    )
    const remaining = this.cards.length - faulty.length
    if (faulty.length > 0 && remaining < minGpus) {
      findings.push(
        error('too-few-gpus', `min-gpus is ${minGpus}, but only ${remaining} of the GPUs work.`),
      )
    }
    const [suspect, ...others] = this.cards.filter(
      ({ state, streak }) => state !== 'faulty' && streak.length >= FAILURES_IN_A_ROW,
    )
    if (
      suspect &&
      others.length === 0 &&
      this.cards.some((card) => card !== suspect && card.hasPassedAny)
    ) {
      const hint =
        retries === 0
          ? 'The card may be faulty. With retries, such tests run again on another one.'
          : 'The card may be faulty.'
      findings.push(
        warning('gpu-faulty', `${describe(suspect)}, while tests passed on other GPUs.`, { hint }),
      )
    }
    return findings
  }

  private beginTrial(card: CardRecord, runAgain: RunAgain): void {
    if (this.settings.retries === 0 || this.retriedAtOnce.size >= MOST_RETRIED) return
    const sound = this.cards.filter(
      ({ model, state, streak }) =>
        model === card.model && state === 'in use' && streak.length === 0,
    )
    if (sound.length === 0) return
    for (const job of card.streak.slice(-FAILURES_IN_A_ROW)) {
      if (
        !runAgain(
          job,
          onlyOn(
            job,
            sound.map(({ gpu }) => gpu),
          ),
        )
      ) {
        continue
      }
      card.state = 'on trial'
      card.witnesses.add(job.test)
      this.retriedAtOnce.add(job.test)
    }
  }

  /** A test that fails here too says nothing against the card on which it failed before. */
  private clearOthers(test: ListedTest, gpus: readonly number[]): void {
    for (const card of this.cards) {
      if (card.state !== 'in use' || gpus.includes(card.gpu)) continue
      card.streak = card.streak.filter((job) => job.test !== test)
    }
  }

  private hear(card: CardRecord, test: ListedTest, hasPassed: boolean): void {
    card.witnesses.delete(test)
    if (!hasPassed) Object.assign(card, { state: 'in use', streak: [], witnesses: new Set() })
    else if (card.witnesses.size === 0) card.state = 'faulty'
  }
}

function onlyOn(job: Job, gpus: readonly number[]): Job {
  return {
    ...job,
    requests: job.requests.map((each) =>
      each.pool === POOLS.gpus ? { ...each, only: gpus } : each,
    ),
  }
}
