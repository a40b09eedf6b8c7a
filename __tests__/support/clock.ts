// These two stay real, because jest replaces only the global ones.
import { clearInterval, setInterval } from 'node:timers'
import { afterAll, beforeAll, jest } from '@jest/globals'

/** Gives a test file one fake clock. It never goes back, as Octokit remembers when it last wrote. */
export function useFakeClock() {
  beforeAll(() => {
    jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'setImmediate'] })
  })
  afterAll(() => {
    jest.useRealTimers()
  })
}

/**
 * Does the work while the fake clock runs. From the first request that `github` gets, the clock runs
 * fast. Before that the work waits for real programs, which a fast clock would leave too little time.
 */
export async function withFastClock(github, work) {
  const earlierRequests = github.requests.length
  // Octokit leaves a few seconds between writes, also between those of two runs.
  jest.advanceTimersByTime(10_000)
  const tick = () => jest.advanceTimersByTime(github.requests.length > earlierRequests ? 50 : 1)
  const ticker = setInterval(tick, 1)
  try {
    return await work()
  } finally {
    clearInterval(ticker)
  }
}
