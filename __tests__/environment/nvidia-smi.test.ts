// Every state of a card, as the real nvidia-smi reports it from a stand-in driver.
import fs from 'node:fs'
import path from 'node:path'
import { lazy } from '../../src/collections/collections.js'
import { expect } from '@jest/globals'
import { Folder } from '../support/folder.js'
import { needing, ROOT, tool } from '../support/programs.js'
import { probes, Suite } from '../support/suites.js'

const SMI = tool('nvidia-smi', 'nvidia-smi')
const test = needing(SMI, 'cc', 'ctest')

const driver = lazy(() => {
  const names = new Set(fs.readFileSync(SMI, 'latin1').match(/(?<=\0)nvml[A-Z]\w+(?=\0)/g))
  const rest = [...names].map((name) => `__attribute__((weak)) int ${name}() { return 3; }\n`)
  const folder = new Folder({ 'not-supported.c': rest.join('') })
  const sources = ['not-supported.c', path.join(ROOT, '__tests__/stand-ins/nvml.c')]
  folder.must('cc', ['-w', '-shared', '-fPIC', ...sources, '-o', 'libnvidia-ml.so.1'])
  return folder.path
})

function withCards(cards, folder = new Folder()) {
  const log = `echo "$*" >> ${folder.at('calls')}`
  return folder.withProgram(
    'nvidia-smi',
    `${log}; CARDS='${cards}' LD_LIBRARY_PATH=${driver()} exec ${SMI} "$@"`,
  )
}

const uuidsOf = ({ environment }) => environment.gpu.devices.map(({ uuid }) => uuid)

test.each([
  ['lost', /cannot reach it.*GPU is lost/],
  ['unknown', /cannot reach it.*Unknown Error/],
  ['silent', /cannot reach it/],
  ['reset', /needs a reset/],
  ['waiting', /fabric manager/],
  ['prohibited', /Prohibited/],
  ['empty', /has no instance/],
])('a card in the state "%s" is left out, and the others count', async (state, reason) => {
  const report = await withCards(`ok ${state} ok`).report('env')
  expect(uuidsOf(report)).toEqual(['GPU-0', 'GPU-2'])
  expect(report.diagnostics).toMatchObject([{ message: expect.stringMatching(reason) }])
})

test('healthy cards are asked no more than is needed', async () => {
  const folder = withCards('ok exclusive')
  const report = await folder.report('env')
  expect(report.diagnostics).toEqual([])
  expect(report.environment.gpu).toMatchObject({ count: 2, archs: '80', driver: '580.1' })
  expect(folder.read('calls')).not.toContain(' -i ')
})

test('each MIG instance is a GPU', async () =>
  expect(uuidsOf(await withCards('split ok').report('env'))).toEqual([
    'MIG-0-1',
    'MIG-0-2',
    'GPU-1',
  ]))

test.each([
  ['lost lost', /GPU is lost/],
  ['mismatch', /version mismatch/],
])('the cards "%s" are an error', async (cards, cause) =>
  expect((await withCards(cards).report('env')).errors).toMatchObject([
    { message: expect.stringMatching(cause) },
  ]),
)

// CUDA does not count a card that it may not open, so the index 2 would mean no card.
test.each(['lost', 'denied', 'busy'])('tests avoid a card that is %s', async (state) => {
  const suite = withCards(`ok ${state} ok`, new Suite(probes('ab', 'meet 2')))
  const { status, starts } = await suite.test('--gpus-per-test', '1')
  const expected = state === 'busy' ? ['0', '2'] : ['GPU-0', 'GPU-2']
  expect({ status, masks: starts.map(({ cuda }) => cuda).sort() }).toEqual({
    status: 0,
    masks: expected,
  })
})
