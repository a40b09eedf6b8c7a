// The scheduler, driven by a made-up clock.
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Resources } from '../../src/run/schedule/resources.js'
import { Scheduler } from '../../src/run/schedule/scheduler.js'
import { runs } from '../support/programs.js'

/** Runs the jobs, and returns each one's start with its times. `check` sees those that run at each moment. */
function simulate(jobs, pools, check = () => undefined) {
  const resources = new Resources()
  for (const [name, pool] of Object.entries(pools)) resources.add(name, pool)
  const scheduler = new Scheduler(jobs, resources)
  const [running, done] = [[], []]
  for (let time = 0; ;) {
    for (let start = scheduler.next(); start; start = scheduler.next()) {
      running.push({ ...start, began: time, ended: time + start.job.seconds })
    }
    check(running, done)
    const first = running.sort((a, b) => a.ended - b.ended).shift()
    if (!first) return done
    time = first.ended
    done.push(first)
    scheduler.finish(first)
  }
}

const job = (seconds, amounts, after = []) => ({
  seconds,
  requests: [{ pool: 'gpus', amounts }],
  after,
})

test('shares fill one unit before they take the next, so that a whole one stays free', () => {
  const jobs = [job(1, [1]), job(1, [1]), job(1, [4])]
  const starts = simulate(jobs, { gpus: { slots: [4, 4], isPacked: true } })
  expect(starts.map(({ allocation }) => allocation.flat())).toEqual([[0], [0], [1]])
})

test('a job that does not fit lets later ones pass, and starts as soon as it does', () => {
  const jobs = [job(2, [1]), job(1, [1, 1]), job(1, [1])]
  const starts = simulate(jobs, { gpus: { slots: [1, 1] } })
  expect(jobs.map((each) => starts.find((start) => start.job === each).began)).toEqual([0, 2, 0])
})

test('amounts are placed even if the first guess is wrong', () => {
  const [{ allocation }] = simulate([job(1, [3, 4, 3])], { gpus: { slots: [6, 4] } })
  expect(allocation).toEqual([[0, 1, 0]])
})

/** Tries every way to place the amounts. */
const canPlace = ([amount, ...rest], free) =>
  amount === undefined ||
  free.some((slots, unit) => slots >= amount && canPlace(rest, free.with(unit, slots - amount)))

test('every job runs once, after what it depends on, and no slot is given twice or left idle', () => {
  const sizes = (most) =>
    fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: most })
  const anyJob = fc.record({
    seconds: fc.nat(5),
    amounts: fc.dictionary(fc.constantFrom('a', 'b'), sizes(3)),
    after: fc.array(fc.nat(), { maxLength: 2 }),
  })
  const anyPool = fc.record({ slots: sizes(4), isPacked: fc.boolean() })
  const property = fc.property(
    fc.array(anyJob, { maxLength: 25, size: 'max' }),
    anyPool,
    anyPool,
    (specs, a, b) => {
      const pools = { a, b }
      const jobs = []
      for (const { seconds, amounts, after } of specs) {
        const requests = Object.entries(amounts).map(([pool, each]) => ({ pool, amounts: each }))
        jobs.push({
          seconds,
          requests,
          after: after.flatMap((index) => jobs[index % jobs.length] ?? []),
        })
      }
      const fits = ({ requests }, free) =>
        requests.every(({ pool, amounts }) => canPlace(amounts, free[pool]))

      const starts = simulate(jobs, pools, (running, done) => {
        const free = { a: [...a.slots], b: [...b.slots] }
        for (const {
          job: { requests },
          allocation,
        } of running)
          allocation.forEach((units, index) =>
            units.forEach(
              (unit, at) => (free[requests[index].pool][unit] -= requests[index].amounts[at]),
            ),
          )
        expect(Math.min(...free.a, ...free.b)).toBeGreaterThanOrEqual(0)
        const isIn = (list) => (each) => list.some((start) => start.job === each)
        for (const start of running) expect(start.job.after.every(isIn(done))).toBe(true)
        const ready = jobs.filter(
          (each) => !isIn([...running, ...done])(each) && each.after.every(isIn(done)),
        )
        expect(ready.filter((each) => fits(each, free))).toEqual([])
      })
      expect(starts.map((start) => jobs.indexOf(start.job)).sort()).toEqual([...jobs.keys()].sort())
      for (const start of starts)
        expect(!start.impossible).toBe(fits(start.job, { a: a.slots, b: b.slots }))
    },
  )
  fc.assert(property, runs(150))
})
