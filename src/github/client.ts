// GitHub's API, within a time budget. Whatever it does, the verdict stays the same.
import { getOctokit } from '@actions/github'
import { defaults } from '@actions/github/lib/utils'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'

export type Octokit = ReturnType<typeof getOctokit>

/** What Octokit's errors may carry. */
export interface ApiFailure {
  message: string
  status?: number
  request?: { method?: string }
  response?: { headers?: Record<string, string | undefined> }
  errors?: { type?: string }[]
}

const BUDGET_MS = 40_000
const REQUEST_MS = 10_000
const RETRIES = 2

/** A create that timed out may have worked, so it is never simply sent again. */
export const ONCE = { request: { retries: 0 } }

export class Client {
  readonly octokit: Octokit
  private readonly deadline = Date.now() + BUDGET_MS

  constructor(token: string) {
    const { fetch: proxied } = defaults.request as { fetch: typeof fetch }
    const timed: typeof fetch = (url, init) => {
      // Tests can speed up the clock of `setTimeout`, but not that of `AbortSignal.timeout`.
      const controller = new AbortController()
      const giveUp = (): void => {
        controller.abort(new Error('the time was up'))
      }
      setTimeout(giveUp, Math.max(0, Math.min(REQUEST_MS, this.deadline - Date.now()))).unref()
      return proxied(url, { ...init, signal: controller.signal })
    }
    const onLimit = (
      seconds: number,
      _options: unknown,
      _octokit: unknown,
      retries: number,
    ): boolean => retries < RETRIES && this.canWait(seconds)
    const options = {
      // The library reads this variable only once, when it is loaded.
      baseUrl: process.env.GITHUB_API_URL || defaults.baseUrl,
      request: { ...defaults.request, fetch: timed },
      retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 409, 410, 422, 429, 451] },
      throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    }
    this.octokit = getOctokit(token, options, retry, throttling)
  }

  get hasTime(): boolean {
    return this.canWait(0)
  }

  /**
   * Runs a whole operation, again if that may help. Each looks before it writes, so a second try
   * finds what a failed request did after all.
   */
  async attempt(
    operation: (octokit: Octokit) => Promise<unknown>,
  ): Promise<ApiFailure | undefined> {
    for (let retries = 0; ; retries++) {
      try {
        await operation(this.octokit)
        return undefined
      } catch (thrown) {
        const failure = thrown as ApiFailure
        const isLostCreate = failure.request?.method === 'POST' && (failure.status ?? 0) >= 500
        const seconds = Number(
          failure.response?.headers?.['retry-after'] ?? (isLostCreate ? 1 : NaN),
        )
        if (retries >= RETRIES || !this.canWait(seconds)) return failure
        await new Promise((resolve) => setTimeout(resolve, seconds * 1000))
      }
    }
  }

  private canWait(seconds: number): boolean {
    return Date.now() + seconds * 1000 < this.deadline - 1000
  }
}
