// How tests are split into shards.
import { expect, test as always } from '@jest/globals'
import fc from 'fast-check'
import { parseListing } from '../../src/run/suite/listing.js'
import { planNeeds } from '../../src/run/schedule/needs.js'
import {
  estimateGpuSeconds,
  estimateSeconds,
  splitIntoShards,
} from '../../src/run/schedule/shards.js'
import { Dependencies } from '../../src/run/schedule/dependencies.js'
import { readTimings, secondsIn } from '../../src/run/results/timings.js'
import { Folder } from '../support/folder.js'
import { needing, runs } from '../support/programs.js'
import { probe, probes, rules, Suite } from '../support/suites.js'

const test = needing('ctest')

const junit = (times) =>
  `<testsuite>${Object.entries(times)
    .map(([name, time]) => `<testcase name="${name}" time="${time}"/>`)
    .join('')}</testsuite>`

/** What each shard ran, in order. */
async function ranInShards(suite, count, ...args) {
  const shards = []
  for (let index = 1; index <= count; index++) {
    const { errors, ran } = await suite.test('--shard', `${index}/${count}`, ...args)
    expect(errors).toEqual([])
    shards.push(ran.join(' '))
  }
  return shards
}

test('DEPENDS keeps tests together, and a fixture is repeated where it is needed', async () => {
  const suite = new Suite([
    probe('up', '', { FIXTURES_SETUP: 'data' }),
    probe('down', '', { FIXTURES_CLEANUP: 'data' }),
    probes('ab', '', { FIXTURES_REQUIRED: 'data' }),
    probe('after', '', { DEPENDS: 'before' }),
    probe('before'),
  ])
  expect((await ranInShards(suite, 4)).sort()).toEqual([
    '',
    'before after',
    'up a down',
    'up b down',
  ])
})

test("a cleanup's own DEPENDS holds in each shard", async () => {
  const suite = new Suite([
    probe('write', 'touch out', { FIXTURES_REQUIRED: 'data' }),
    probes('ab', '', { FIXTURES_REQUIRED: 'data' }),
    probe('clean', 'rm out', { FIXTURES_CLEANUP: 'data', DEPENDS: 'write' }),
  ])
  expect(await ranInShards(suite, 2)).toEqual(['write a clean', 'write b clean'])
})

test('a fixture that the filter leaves out is not awaited for a disabled test', async () => {
  const suite = new Suite([
    probe('up', '', { FIXTURES_SETUP: 'data' }),
    probe('test_on', '', { FIXTURES_REQUIRED: 'data' }),
    probe('test_off', '', { FIXTURES_REQUIRED: 'data', DISABLED: 'ON' }),
  ])
  expect((await ranInShards(suite, 2, '--ctest-args=-R test_')).sort()).toEqual(['', 'up test_on'])
})

test('shards are balanced by seconds times GPUs', async () => {
  const files = { 'old.xml': junit({ a: 3, b: 4, c: 4, d: 4 }), ...rules({ name: 'a', gpus: 4 }) }
  const suite = new Suite(probes('abcd'), { gpus: 4, files })
  const shards = await ranInShards(suite, 2, '--timings', 'old.xml', '--gpus-per-test', '1')
  expect(shards.map((ran) => ran.split(' ').sort().join(''))).toEqual(['a', 'bcd'])
})

test('reports that this run overwrites do not count as timings', async () => {
  const suite = new Suite([probe('a', 'sleep 0.2'), probes('bcdef')])
  const shards = await ranInShards(suite, 3, '--timings', 'build/junit')
  expect(shards.join(' ').split(' ').sort().join('')).toBe('abcdef')
  expect((await suite.report('report')).status).toBe(0)
})

test('its own reports serve as timings', async () => {
  const suite = new Suite([probes('abc'), probe('d', 'sleep 0.1')])
  await suite.test('--junit-file', 'old.xml')
  const { timings } = await readTimings(suite.path, ['old.xml'], undefined)
  expect([...timings.seconds.keys()].sort()).toEqual([...'abcd'])
  expect(timings.seconds.get('d')).toBeGreaterThanOrEqual(0.1)
})

always('timings come from files, folders and globs, as any tool writes them', async () => {
  const folder = new Folder({
    'work/release-1.0.xml': `<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shard-1-of-2" tests="2" failures="1" skipped="1">
  <testcase name="a &amp; b" classname="x" time="2.5"><failure message="no"/></testcase>
  <testcase name="skipped" classname="x" time="0"><skipped/></testcase>
</testsuite>`,
    'old [1]/.hidden/ctest.xml': `<testsuite><testcase name="c" time="3" status="run"/>
<testcase name="off" time="0" status="disabled"/></testsuite>`,
    'old [1]/notes.txt': '',
    'temp/pytest-1.xml': `<testsuites>${junit({ d: 4, e: 'NaN', f: -1, g: '1e999' })}</testsuites>`,
    'temp/pytest-2.xml': junit({ d: 1 }),
    'temp/pytest-3.xml': '<testsuite><testcase name="cut" time="1"/>',
  })
  const typed = ['release-1.0.xml', '../old [1]', '../temp/*.xml', 'nowhere']
  const { timings, diagnostics } = await readTimings(folder.at('work'), typed, undefined)
  const known = ['a & b', 'skipped', 'off', ...'cdefg'].map((id) => [
    id,
    secondsIn(timings, { id }),
  ])
  expect(Object.fromEntries(known)).toEqual({ 'a & b': 2.5, c: 3, d: 4 })
  expect(diagnostics).toMatchObject([
    { severity: 'notice', message: expect.stringContaining('nowhere') },
    { severity: 'warning', message: expect.stringMatching(/pytest-1.xml has 3 tests whose time/) },
    { severity: 'warning', message: expect.stringContaining('pytest-3.xml') },
  ])
})

always('any suite is split whole and evenly, in whichever order it is listed', () => {
  const anyTest = fc.record({
    TIMEOUT: fc.nat(999),
    DEPENDS: fc.array(fc.nat(99).map(String), { maxLength: 1 }),
    position: fc.nat(),
  })
  function split(tests, count) {
    const all = planNeeds(parseListing(JSON.stringify({ tests })), {
      rules: [],
      usual: 1,
      maskNames: [],
    })
    const sets = new Dependencies(all, new Map()).sets()
    const weigh = estimateGpuSeconds(all, estimateSeconds(all, { seconds: new Map(), gpus: 0 }), 0)
    const shards = splitIntoShards(sets, count, weigh)
    const weight = (some) => some.reduce((sum, each) => sum + weigh(each), 0)
    return {
      names: shards.map((shard) => shard.map(({ id }) => id).sort()),
      spread: Math.max(...shards.map(weight)) - Math.min(...shards.map(weight)),
      heaviest: Math.max(...sets.map(weight)),
    }
  }
  const anySuite = fc.array(anyTest, { minLength: 1, maxLength: 40, size: 'max' })
  const property = fc.property(anySuite, fc.integer({ min: 1, max: 9 }), (specs, count) => {
    const tests = specs.map(({ position, ...values }, index) => ({
      name: String(index),
      position,
      properties: Object.entries(values).map(([name, value]) => ({ name, value })),
    }))
    const result = split(tests, count)
    const shardOf = (name) => result.names.findIndex((names) => names.includes(name))
    expect(result.names.flat().sort()).toEqual(tests.map(({ name }) => name).sort())
    for (const [index, { DEPENDS }] of specs.entries())
      for (const other of DEPENDS) expect([-1, shardOf(String(index))]).toContain(shardOf(other))
    expect(result.spread).toBeLessThanOrEqual(result.heaviest)
    expect(
      split(
        tests.toSorted((a, b) => a.position - b.position),
        count,
      ),
    ).toEqual(result)
  })
  fc.assert(property, runs(200))
})
