// The order in which tests start, on two GPUs that take four tests each.
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Capacity } from '../../src/run/schedule/capacity.js'
import { planNeeds } from '../../src/run/schedule/needs.js'
import { jobsInOrder } from '../../src/run/schedule/order.js'
import { parseListing } from '../../src/run/suite/listing.js'
import { runs } from '../support/programs.js'
import { numbered } from '../support/suites.js'

const PLACES = 8
const masks = { ids: ['0', '1'], labels: ['0', '1'], canShare: true, together: 2 }

/** `times` has the seconds of each test, by its name. `depends` has names too. */
function orderOf(times, { depends = {}, ...settings } = {}) {
  const tests = Object.keys(times).map((name) => ({
    name,
    properties: name in depends ? [{ name: 'DEPENDS', value: depends[name] }] : [],
  }))
  const all = planNeeds(parseListing(JSON.stringify({ tests })), {
    rules: [],
    usual: 0.25,
    maskNames: [],
  })
  const hardware = { masks, cores: 2, processors: [] }
  return jobsInOrder(all, {
    capacity: new Capacity(all, { hardware, args: {}, hasUsualNeed: true }),
    seconds: ({ id }) => times[id],
    first: new Set(),
    ...settings,
  }).map(({ test }) => test.name)
}

const LONG = numbered('long', 12)
const TIMES = Object.fromEntries([
  ...['a', 'b', 'c', 'd', 'e', 'f'].map((name, n) => [name, 0.07 - n / 100]),
  ...LONG.map((name, n) => [name, 20 - n]),
])
const afterFirstStarts = (settings) => orderOf(TIMES, settings).slice(PLACES).join(' ')

test('the longest tests fill all places, and then most brief ones start between the others', () => {
  expect(orderOf(TIMES).slice(0, PLACES)).toEqual(LONG.slice(0, PLACES))
  expect(afterFirstStarts()).toBe('f long8 e long9 c long10 b long11 a d')
})

test('a brief test that waits for another stays at the end', () =>
  expect(afterFirstStarts({ depends: { f: ['long11'] } })).toBe(
    'e long8 c long9 b long10 long11 a d f',
  ))

test('batches get their cases from the longest to the shortest', () =>
  expect(orderOf(TIMES, { isBatched: true })).toEqual([...LONG, ...'abcdef']))

test('the tests that failed last time start before all others', () =>
  expect(orderOf(TIMES, { first: new Set(['d', 'long9']) }).slice(0, 3)).toEqual([
    'long9',
    'd',
    'long0',
  ]))

test('every test starts once, and each longer one lets at most one brief test pass', () => {
  const anySeconds = fc.oneof(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 9, max: 9999 }))
  const property = fc.property(fc.array(anySeconds, { minLength: 1, size: 'medium' }), (all) => {
    const times = Object.fromEntries(all.map((time, n) => [`t${n}`, time / 100]))
    const order = orderOf(times)
    expect(order.toSorted()).toEqual(Object.keys(times).sort())
    const longer = order.map((name) => times[name]).filter((seconds) => seconds > 0.08)
    expect(longer).toEqual(longer.toSorted((a, b) => b - a))
    const kinds = order.map((name) => (times[name] > 0.08 ? 'L' : 'b')).join('')
    expect(kinds).not.toMatch(/^b+L|bbL/)
  })
  fc.assert(property, runs(100))
})
