// Cards that fail tests, are busy, or go away.
import { expect } from '@jest/globals'
import { needing } from '../support/programs.js'
import { gpusOf, numbered, probe, probes, rules, Suite } from '../support/suites.js'
import { answerAsNvidiaSmi } from '../../scripts/stand-in-gpus.js'

const test = needing('ctest')
const ONE_EACH = ['--gpus-per-test', '1']
const RETRY = [...ONE_EACH, '--retries', '1']
const failsOn = (cards) => `case $CUDA_VISIBLE_DEVICES in *[${cards}]*) exit 1 ;; esac; sleep 0.2`
const messageOf = ({ diagnostics }, code) =>
  diagnostics
    .filter((each) => each.code === code)
    .map(({ message }) => message)
    .join('\n')
const cardsOf = ({ starts }, name) =>
  starts.filter((each) => each.name === name).map((each) => gpusOf(each, 4).join())

/** Each card is the fields in which it differs from the usual one. */
function withCards(suite, ...cards) {
  const all = cards.map((card) => ({ 'memory.total': 1000, ...card }))
  return suite.withProgram('nvidia-smi', answerAsNvidiaSmi(all))
}

test.each(['0', '12'])(
  'cards that fail everything (%s) are set aside, and their tests are not flaky',
  async (bad) => {
    const report = await new Suite(probes(numbered('t', 14), failsOn(bad)), { gpus: 4 }).test(
      ...RETRY,
    )
    expect(report.status).toBe(0)
    expect(report.codes).toEqual([...bad].map(() => 'gpu-faulty'))
    for (const gpu of bad) {
      expect(messageOf(report, 'gpu-faulty')).toContain(`GPU ${gpu} failed 3 tests`)
      expect(report.starts.filter(({ cuda }) => cuda === gpu)).toHaveLength(3)
    }
  },
)

test('a fixture stays for the tests that run again, and a later test for all GPUs does without the card', async () => {
  const tests = [
    probe('setup', '', { FIXTURES_SETUP: 'f' }),
    probes(numbered('t', 5), failsOn(1), { FIXTURES_REQUIRED: 'f' }),
    probe('cleanup', '', { FIXTURES_CLEANUP: 'f' }),
  ]
  const files = rules({ name: 'setup', gpus: 0 }, { name: 'cleanup', gpus: 'all' })
  const { status, ran, seen } = await new Suite(tests, { gpus: 2, files }).test(...RETRY)
  expect(status).toBe(0)
  expect(ran.length).toBe(10)
  expect(ran.at(-1)).toBe('cleanup')
  expect(seen.cleanup.cuda).toBe('0')
})

test('the run fails if fewer than min-gpus work', async () => {
  const report = await new Suite(probes(numbered('t', 5), failsOn(1)), { gpus: 2 }).test(
    ...RETRY,
    '--min-gpus',
    '2',
  )
  expect(report.status).toBe(1)
  expect(messageOf(report, 'too-few-gpus')).toContain('only 1')
})

test('without retries nothing runs again, and the card is named', async () => {
  const report = await new Suite(probes(numbered('t', 6), failsOn(1)), { gpus: 2 }).test(
    ...ONE_EACH,
  )
  expect(report.status).toBe(1)
  expect(report.ran.length).toBe(6)
  expect(messageOf(report, 'gpu-faulty')).toContain('GPU 1')
})

test('broken tests blame no card, and get no more retries than were asked for', async () => {
  const tests = [probe('a_slow', 'sleep 0.3'), probes(numbered('t', 8), 'exit 1')]
  const { status, codes, ran } = await new Suite(tests, { gpus: 2 }).test(...RETRY)
  expect(status).toBe(1)
  expect(codes.includes('gpu-faulty')).toBe(false)
  expect(ran.length).toBe(17)
})

test('each retry goes to another card of the same model, and never to another model', async () => {
  const suite = withCards(new Suite(probe('a', 'exit 1')), {}, { name: 'Newer' }, {}, {})
  expect(cardsOf(await suite.test(...ONE_EACH, '--retries', '3'), 'a')).toEqual([
    '0',
    '2',
    '3',
    '0',
  ])
})

test.each([
  ['is left out', [], '1'],
  ['is used all the same', ['--min-gpus', '2'], 'all'],
])('a card whose memory is taken %s', async (words, args, mask) => {
  const report = await withCards(
    new Suite(probe('a')),
    { 'memory.used': 501 },
    { 'memory.used': 500 },
  ).test(...args)
  expect(report.status).toBe(0)
  expect(report.seen.a.cuda).toEqual(mask)
  expect(messageOf(report, 'gpu-busy')).toMatch(`GPU 0. It ${words}`)
})

test('a card that has gone is an error, even if its tests only skipped themselves', async () => {
  const suite = new Suite(
    probe('a', 'sed -i /GPU-1/d ../bin/nvidia-smi; exit 77', { SKIP_RETURN_CODE: 77 }),
    { gpus: 2 },
  )
  const report = await suite.test()
  expect(report.status).toBe(1)
  expect(messageOf(report, 'gpu-faulty')).toMatch(/^GPU 1 has gone[^\n]*$/)
})

test('an AMD card is set aside in the same way', async () => {
  const agents = [1, 2].map((n) => `Agent ${n}\n  Name: gfx942\n  Uuid: GPU-a${n}\n`).join('')
  const code = '[ "$ROCR_VISIBLE_DEVICES" != 1 ] && sleep 0.2'
  const suite = new Suite(probes(numbered('t', 5), code)).withProgram(
    'rocminfo',
    `echo '${agents}'`,
  )
  const report = await suite.test(...RETRY)
  expect(report.status).toBe(0)
  expect(messageOf(report, 'gpu-faulty')).toContain('GPU 1')
})
